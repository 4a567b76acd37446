/* The cat's row: how it starts, what the debugger draws round it, and how it answers a scene. */
#include "worlds/field/cat/cat.h"

static void place(struct field *field, const struct placement *placement)
{
    struct cat cat = {.actor = actor_make(KIND_CAT, placement->at, placement->dir),
                      .home = placement->at};
    field_add(field, &cat.actor.entity, sizeof cat);
}

static void debug_shapes(const struct field *field, const union actor_slot *slot,
                         const struct shape_sink *sink)
{
    const struct cat *cat = &slot->cat;
    const struct entity *owner = &cat->actor.entity;
    for (int32_t side = -1; side <= 1; side++) {
        int32_t radius = field->tuning.cat_range + side * field->tuning.cat_buffer;
        if (side < 0 && field->tuning.cat_keen)
            radius = cat_nearest_dot(field);
        shape_sink_draw(sink, (struct shape){LAYER_RINGS, SHAPE_RING,
                                             box_around(cat_centre(cat), radius, radius), owner,
                                             side == 0});
    }
    bool leaping = cat_state(cat) == CAT_LEAPING;
    if (leaping || field->state->dot.on)
        shape_sink_draw(
            sink, (struct shape){LAYER_RINGS, SHAPE_CROSS,
                                 box_around(leaping ? cat->target : field->state->dot.at, 3, 3),
                                 owner, leaping});
}

static bool is_alive(const union actor_slot *slot)
{
    return !slot->entity.removed;
}

static void follow(struct field *field, union actor_slot *slot, int32_t cause)
{
    cat_cause(field, &slot->cat, (enum cat_cause)cause);
}

static void slay(struct field *field, union actor_slot *slot)
{
    if (!slot->entity.removed)
        field_remove(field, &slot->entity);
}

/* It leaves the scene's hold, since it could not fly while acting. */
static void launch(struct field *field, union actor_slot *slot, struct flight flight)
{
    cat_cause(field, &slot->cat, CAT_WAS_FREED);
    slot->cat.flight = flight;
}

const struct field_type cat_type = {
    .entity = {"cat", FAMILY_ACTOR, &cat_machine, cat_attributes},
    .width = CAT_WIDTH,
    .height = CAT_HEIGHT,
    .place = place,
    .actor =
        {
            .each_frame = cat_take_turn,
            .build = {CAT_WIDTH / 2, .climb = 4},
            .debug_shapes = debug_shapes,
            .acting_state = CAT_ACTING,
            .cast_cause = CAT_WAS_CAST,
            .freed_cause = CAT_WAS_FREED,
            .gathering_pace = FIXED_ONE,
            .is_alive = is_alive,
            .follow = follow,
            .kill = slay,
            .launch = launch,
        },
};
