#include "worlds/field/debug_shapes.h"

#include "worlds/field/physics/object.h"

static void draw_reach(const struct field *field, const struct object *object,
                       const struct shape_sink *sink)
{
    enum shape_form form = object_rules(object_kind(object))->reach_form;
    shape_sink_draw(sink, (struct shape){LAYER_RANGES, form, object_reach(field, object),
                                         &object->entity, false});
}

void field_debug_shapes(const struct sim *sim, const struct shape_sink *sink)
{
    const struct field *field = field_of(sim);
    const struct field_state *state = field->state;
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (!field->actors[i].entity.removed)
            actor_rules(&field->actors[i].actor)->debug_shapes(field, &field->actors[i], sink);
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_is_at_work(&field->objects[i]))
            draw_reach(field, &field->objects[i], sink);
    for (int32_t i = 0; i < state->stair_requests.count; i++)
        if (state->stair_requests.items[i].open)
            shape_sink_draw(sink, (struct shape){LAYER_RANGES, SHAPE_BOX,
                                                 box_around(state->stair_requests.items[i].spot,
                                                            REQUEST_REACH_X, REQUEST_REACH_Y),
                                                 NULL, true});
    for (int32_t i = 0; i < field->level->area_count; i++)
        shape_sink_draw(sink, (struct shape){LAYER_ZONES, SHAPE_BOX, field->level->areas[i].box,
                                             NULL, !state->areas_entered[i]});
}
