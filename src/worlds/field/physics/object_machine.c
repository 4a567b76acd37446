#include "worlds/field/physics/object_machine.h"

#include "base/array.h"
#include "base/table.h"
#include "worlds/field/physics/probe.h"

const char *const object_state_names[] = {"resting", "falling", "held", "tossed", "hanging", NULL};
NAMES_END(object_state_names, OBJECT_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(OBJECT_CARRIES_ON)] = {0},
    [ROW(OBJECT_LOST_GROUND)] = {"no-ground", "there was no ground under it",
                                 .on_miss = PROBE_BIT(PROBE_BASE),
                                 .probe_says = "there is ground under it",
                                 .unmet = "it does not fall"},
    [ROW(OBJECT_LANDED)] = {"landed", "it landed", .on_hit = PROBE_BIT(PROBE_BASE),
                            .probe_says = "there is no ground under it yet"},
    [ROW(OBJECT_WAS_GRABBED)] = {"grabbed", "the player picked it up",
                                 .unmet = "the player has not picked it up"},
    [ROW(OBJECT_WAS_DROPPED)] = {"dropped", "the player put it down",
                                 .unmet = "the player has not put it down"},
    [ROW(OBJECT_WAS_SPAT_OUT)] = {"spat-out", "a triceratops spat it out",
                                  .unmet = "no triceratops has spat it out"},
};
TABLE_END(causes, OBJECT_CAUSE_COUNT);

#define IN(state) STATE_BIT(OBJECT_##state)

static const struct edge edges[] = {
    {IN(RESTING), OBJECT_LOST_GROUND, OBJECT_FALLING},
    {IN(FALLING) | IN(TOSSED), OBJECT_LANDED, OBJECT_RESTING},
    {IN(RESTING) | IN(FALLING) | IN(TOSSED) | IN(HANGING), OBJECT_WAS_GRABBED, OBJECT_HELD},
    {IN(HELD), OBJECT_WAS_DROPPED, OBJECT_RESTING},
    {IN(RESTING), OBJECT_WAS_SPAT_OUT, OBJECT_TOSSED},
};

const struct machine object_machine = {object_state_names, causes, edges, COUNT_OF(edges)};

const struct attribute object_attributes[] = {OBJECT_ATTRIBUTES, {0}};
