#include "worlds/burrow/attributes.h"

#include "base/table.h"
#include "worlds/burrow/machines.h"
#include "worlds/burrow/rules/rules.h"

static const char *const motive_names[] = {"step",    "turn",     "push", "slide",
                                           "rebound", "override", NULL};
NAMES_END(motive_names, MOTIVE_COUNT);

/* The frames of its move that are behind it. */
static int32_t progress(const struct sim *sim, const void *record)
{
    const struct mover *mover = record;
    return mover_is_at_rest(mover) ? 0 : mover->length - (mover->arrives_at - sim->state->frame);
}

static int32_t is_off_beat(const struct sim *sim, const void *record)
{
    (void)sim;
    return mover_is_off_beat(record);
}

static int32_t is_active(const struct sim *sim, const void *record)
{
    const struct entity *keeper = record;
    return burrow_of(sim)->state->active == keeper->id;
}

static int32_t has_reverse_mark(const struct sim *sim, const void *record)
{
    return tank_has_mark(burrow_of(sim), record);
}

#define MOVER(label, member, ...) ATTRIBUTE(label, struct mover, member, __VA_ARGS__)

/* clang-format off */
#define MOVER_ATTRIBUTES                                                             \
    ENTITY_ATTRIBUTES(mover_state_names, true, IN_FRAMES),                           \
    MOVER("x", cell.x, FORM_NUMBER, .traced = true),                                 \
    MOVER("y", cell.y, FORM_NUMBER, .traced = true),                                 \
    MOVER("dir", facing, FORM_NAME, .traced = true, .names = direction_names),       \
    MOVER("plan", plan, FORM_NAME, .names = way_names, .listed = true),              \
    MOVER("motive", motive, FORM_NAME, .names = motive_names),                       \
    {.name = "progress", .compute = progress, .listed = true, .measure = IN_FRAMES}, \
    MOVER("length", length, FORM_NUMBER, .listed = true, .measure = IN_FRAMES),      \
    {.name = "off_beat", .form = FORM_FLAG, .compute = is_off_beat, .listed = true}, \
    MOVER("owes_slide", owes_slide, FORM_FLAG, .listed = true),                      \
    MOVER("waiting", waiting, FORM_FLAG)
/* clang-format on */

static const struct attribute keeper_attributes[] = {
    MOVER_ATTRIBUTES,
    {.name = "active", .form = FORM_FLAG, .compute = is_active, .listed = true},
    MOVER("momentum", momentum, FORM_FLAG),
    {0},
};

static const struct attribute weasel_attributes[] = {
    MOVER_ATTRIBUTES,
    MOVER("habit", habit, FORM_NAME, .names = habit_names),
    {.name = "reverse_mark", .form = FORM_FLAG, .compute = has_reverse_mark},
    {0},
};

static const struct attribute block_attributes[] = {MOVER_ATTRIBUTES, {0}};

static const struct mover_type keeper_type = {
    {"keeper", FAMILY_ACTOR, &keeper_machine, keeper_attributes},
    ADMITS_KEEPERS,
    .has_facing = true};
static const struct mover_type weasel_type = {
    {"weasel", FAMILY_ACTOR, &burrow_weasel_machine, weasel_attributes},
    ADMITS_WEASELS,
    .has_facing = true,
    .has_habit = true};
static const struct mover_type block_type = {
    {"block", FAMILY_ACTOR, &block_machine, block_attributes}, .admitted_as = ADMITS_BLOCKS};
static const struct mover_type ice_block_type = {
    {"iceblock", FAMILY_ACTOR, &ice_block_machine, block_attributes}, .admitted_as = ADMITS_BLOCKS};

TABLE_BEGIN(mover_types);
const struct entity_type *const mover_types[] = {
    [ROW(MOVER_KEEPER)] = &keeper_type.entity,
    [ROW(MOVER_WEASEL)] = &weasel_type.entity,
    [ROW(MOVER_BLOCK)] = &block_type.entity,
    [ROW(MOVER_ICE_BLOCK)] = &ice_block_type.entity,
};
TABLE_END(mover_types, MOVER_KIND_COUNT);

static int32_t clock_seconds(const struct sim *sim, const void *record)
{
    (void)record;
    return countdown_seconds(burrow_of(sim));
}

#define WORLD(label, member, ...) ATTRIBUTE(label, struct burrow_state, member, __VA_ARGS__)

const struct attribute burrow_attributes[] = {
    {.name = "clock",
     .form = FORM_NUMBER,
     .traced = true,
     .compute = clock_seconds,
     .measure = IN_SECONDS},
    WORLD("clock_tics", countdown.tics, FORM_NUMBER, .measure = IN_TICS),
    WORLD("clock_running", countdown.running, FORM_FLAG),
    WORLD("clock_emptied_at", countdown.emptied_at, FORM_NUMBER, .measure = ON_FRAME, BLANK_AT(-1)),
    WORLD("eggs", eggs, FORM_NUMBER),
    WORLD("exited", exited, FORM_NUMBER),
    WORLD("destroyed", destroyed, FORM_NUMBER),
    WORLD("active", active, FORM_NUMBER),
    WORLD("held", held, FORM_NAME, .names = held_key_names),
    WORLD("swap", swap_requested, FORM_FLAG),
    WORLD("button", button, FORM_FLAG),
    WORLD("next_id", next_id, FORM_NUMBER),
    {0},
};

static int32_t tile_of(const struct sim *sim, const void *record)
{
    (void)sim;
    return ((const struct burrow_cell *)record)->tile;
}

const struct attribute burrow_cell_attributes[] = {
    {"tile", .form = FORM_NAME, .traced = true, .name_of = sim_terrain_name, .compute = tile_of},
    {0},
};
