#include "worlds/field/debug_shapes.h"

#include "worlds/field/state/field.h"

static void draw(const struct shape_sink *shape_sink, struct shape shape)
{
    if (!box_is_empty(shape.box))
        shape_sink->draw(shape_sink->context, &shape);
}

static void sketch_cat(const struct field *field, const struct cat *cat,
                       const struct shape_sink *shape_sink)
{
    const struct entity *owner = &cat->actor.entity;
    for (int32_t side = -1; side <= 1; side++) {
        int32_t radius = field->tuning.cat_range + side * field->tuning.cat_buffer;
        draw(shape_sink, (struct shape){LAYER_RINGS, SHAPE_RING,
                                      box_around(cat_centre(cat), radius, radius), owner, !side});
    }
    bool leaping = cat_state(cat) == CAT_LEAPING;
    if (leaping || field->state->dot.on)
        draw(shape_sink,
             (struct shape){LAYER_RINGS, SHAPE_CROSS,
                            box_around(leaping ? cat->target : field->state->dot.at, 3, 3), owner,
                            leaping});
}

static void sketch_triceratops(const struct field *field, const struct triceratops *triceratops,
                               const struct shape_sink *shape_sink)
{
    const struct entity *owner = &triceratops->actor.entity;
    int32_t smell = field->tuning.smell_range;
    if (!triceratops_is_full(field, triceratops))
        draw(shape_sink,
             (struct shape){LAYER_RANGES, SHAPE_RING,
                            box_around(actor_at(&triceratops->actor), smell, smell), owner, false});
    if (triceratops->zoned)
        draw(shape_sink,
             (struct shape){LAYER_ZONES, SHAPE_BOX,
                            box_standing(triceratops->zone, 2 * field->tuning.zone_radius + 1,
                                         TRICERATOPS_HEIGHT),
                            owner, true});
}

static void sketch_actor(const struct field *field, const union actor_slot *slot,
                         const struct shape_sink *shape_sink)
{
    int32_t reach = field->tuning.block_reach - 1;
    if (slot->entity.kind == KIND_CAT)
        sketch_cat(field, &slot->cat, shape_sink);
    else if (slot->entity.kind == KIND_TRICERATOPS)
        sketch_triceratops(field, &slot->triceratops, shape_sink);
    else if (weasel_state(&slot->weasel) == WEASEL_BLOCKING)
        draw(shape_sink,
             (struct shape){LAYER_RANGES, SHAPE_BOX,
                            box_around(actor_at(&slot->actor), reach, reach), &slot->entity, true});
}

static void sketch_object(const struct field *field, const struct object *object,
                          const struct shape_sink *shape_sink)
{
    enum field_kind kind = object_kind(object);
    bool round = kind == KIND_MINE || kind == KIND_DYNAMITE || kind == KIND_CANNON;
    draw(shape_sink, (struct shape){LAYER_RANGES, round ? SHAPE_RING : SHAPE_BOX,
                                  object_reach(field, object), &object->entity, false});
}

void field_debug_shapes(const struct sim *sim, const struct shape_sink *shape_sink)
{
    const struct field *field = field_of(sim);
    const struct field_state *state = field->state;
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (!field->actors[i].entity.removed)
            sketch_actor(field, &field->actors[i], shape_sink);
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_is_at_work(&field->objects[i]))
            sketch_object(field, &field->objects[i], shape_sink);
    for (int32_t i = 0; i < state->stair_requests.count; i++)
        if (state->stair_requests.items[i].open)
            draw(shape_sink,
                 (struct shape){LAYER_RANGES, SHAPE_BOX,
                                box_around(state->stair_requests.items[i].spot, REQUEST_REACH_X, REQUEST_REACH_Y),
                                NULL, true});
    for (int32_t i = 0; i < field->level->area_count; i++)
        draw(shape_sink, (struct shape){LAYER_ZONES, SHAPE_BOX, field->level->areas[i].box, NULL,
                                      !state->areas_entered[i]});
}
