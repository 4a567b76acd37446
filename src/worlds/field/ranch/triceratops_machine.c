/* The triceratops' tables: its state machine and its attributes. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/ranch/lineage_attributes.h"
#include "worlds/field/ranch/triceratops.h"

static const char *const states[] = {"roaming", "eating",  "spitting", "courting", "running",
                                     "fleeing", "carried", "dying",    "acting",   NULL};
NAMES_END(states, TRICERATOPS_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(TRICERATOPS_CARRIES_ON)] = {0},
    [ROW(TRICERATOPS_TURNED_BACK)] = {"barrier", "it could go no farther that way, and turned"},
    [ROW(TRICERATOPS_FOUND_LUNCH)] = {"lunch", "it met the fruit that it eats"},
    [ROW(TRICERATOPS_FOUND_WRONG_FRUIT)] = {"wrong-fruit", "it met a fruit that it cannot eat"},
    [ROW(TRICERATOPS_FINISHED)] = {"done", "it had finished"},
    [ROW(TRICERATOPS_SAW_MATE)] = {"mate-seen", "it was full, and so was another within its reach"},
    [ROW(TRICERATOPS_LOST_MATE)] = {"mate-lost", "it no longer had a mate within its reach"},
    [ROW(TRICERATOPS_MET_MATE)] = {"mate-met", "it met its mate"},
    [ROW(TRICERATOPS_LEFT_EGG)] = {"egg", "the pair had run together, and left an egg"},
    [ROW(TRICERATOPS_WAS_STARTLED)] = {"startled", "a blast or a flame startled it"},
    [ROW(TRICERATOPS_WAS_GRABBED)] = {"grabbed", "the player picked it up"},
    [ROW(TRICERATOPS_WAS_DROPPED)] = {"dropped", "the player put it down"},
    [ROW(TRICERATOPS_STARVED)] = {"starved", "it had gone unfed too long"},
    [ROW(TRICERATOPS_WAS_KILLED)] = {"killed", "a scene killed it"},
    [ROW(TRICERATOPS_WAS_CAST)] = {"cast", "a scene cast it"},
    [ROW(TRICERATOPS_WAS_FREED)] = {"freed", "its scene let it go"},
};
TABLE_END(causes, TRICERATOPS_CAUSE_COUNT);

#define IN(state) STATE_BIT(TRICERATOPS_##state)
#define BUSY (IN(EATING) | IN(SPITTING) | IN(FLEEING))
#define LOOSE (IN(ROAMING) | IN(COURTING) | IN(RUNNING) | BUSY)

static const struct edge edges[] = {
    {IN(ROAMING), TRICERATOPS_TURNED_BACK, TRICERATOPS_ROAMING},
    {IN(ROAMING), TRICERATOPS_FOUND_LUNCH, TRICERATOPS_EATING},
    {IN(ROAMING), TRICERATOPS_FOUND_WRONG_FRUIT, TRICERATOPS_SPITTING},
    {BUSY, TRICERATOPS_FINISHED, TRICERATOPS_ROAMING},
    {IN(ROAMING), TRICERATOPS_SAW_MATE, TRICERATOPS_COURTING},
    {IN(COURTING), TRICERATOPS_MET_MATE, TRICERATOPS_RUNNING},
    {IN(COURTING) | IN(RUNNING), TRICERATOPS_LOST_MATE, TRICERATOPS_ROAMING},
    {IN(RUNNING), TRICERATOPS_LEFT_EGG, TRICERATOPS_ROAMING},
    {LOOSE & ~IN(FLEEING), TRICERATOPS_WAS_STARTLED, TRICERATOPS_FLEEING},
    {LOOSE, TRICERATOPS_WAS_GRABBED, TRICERATOPS_CARRIED},
    {IN(CARRIED), TRICERATOPS_WAS_DROPPED, TRICERATOPS_ROAMING},
    {IN(ROAMING) | BUSY, TRICERATOPS_STARVED, TRICERATOPS_DYING},
    {LOOSE | IN(CARRIED) | IN(ACTING), TRICERATOPS_WAS_KILLED, TRICERATOPS_DYING},
    {LOOSE, TRICERATOPS_WAS_CAST, TRICERATOPS_ACTING},
    {IN(ACTING), TRICERATOPS_WAS_FREED, TRICERATOPS_ROAMING},
};

const struct machine triceratops_machine = {states, causes, edges, COUNT_OF(edges)};

static int32_t is_sad(const struct sim *sim, const void *triceratops)
{
    return triceratops_is_sad(field_of(sim), triceratops);
}

#define OF(name, member, ...) ATTRIBUTE(name, struct triceratops, member, __VA_ARGS__)

const struct attribute triceratops_attributes[] = {
    ACTOR_ATTRIBUTES(states),
    OF("name", lineage.kin[KIN_SELF].name, FORM_NAME, .name_of = pet_name),
    OF("variant", lineage.kin[KIN_SELF].variant, FORM_NAME, .traced = true,
       .name_of = variant_name),
    OF("lunches", condition.lunches, FORM_NUMBER, .traced = true, .listed = true),
    OF("hunger", condition.hunger, FORM_NUMBER),
    OF("neglect", condition.neglect, FORM_NUMBER),
    {.name = "sad", .form = FORM_FLAG, .compute = is_sad},
    OF("youth", condition.youth, FORM_NUMBER),
    OF("partner", partner, FORM_NUMBER),
    OF("zoned", zoned, FORM_FLAG),
    OF("zone_x", zone.x, FORM_NUMBER),
    OF("zone_y", zone.y, FORM_NUMBER),
    OF("speed", speed, FORM_FRACTION),
    OF("stride", stride, FORM_FRACTION),
    OF("heading", heading, FORM_NUMBER),
    OF("vx", flight.vx, FORM_FRACTION),
    OF("vy", flight.vy, FORM_FRACTION),
    OF("resting", resting, FORM_FLAG),
    OF("whim", rest_timer, FORM_NUMBER),
    OF("meal", meal, FORM_NAME, .names = fruit_names),
    OF("petted_at", petted_at, FORM_NUMBER),
    OF("stood_x", stood.x, FORM_NUMBER),
    OF("stood_y", stood.y, FORM_NUMBER),
    OF("left_barrier", left_barrier.x, FORM_NUMBER),
    OF("left_until", left_barrier.until, FORM_NUMBER),
    OF("right_barrier", right_barrier.x, FORM_NUMBER),
    OF("right_until", right_barrier.until, FORM_NUMBER),
    OF("aloof_until", aloof_until, FORM_NUMBER),
    ANCESTOR_ATTRIBUTES(struct triceratops, lineage),
    {0},
};
