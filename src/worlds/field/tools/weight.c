/* The weight, which crushes what it falls on and then becomes scenery. */
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/weasel/weasel.h"

static void crush(struct field *field, const struct object *weight)
{
    struct box underside = box_standing(weight->at, object_body(weight).width, 1);
    struct actor_search search = weasels_touching(field, underside);
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        weasel_kill(field, weasel, "a falling weight", &weight->entity);
}

static void work(struct field *field, struct object *weight)
{
    if (weight->entity.state != OBJECT_RESTING)
        return;
    struct box body = object_body(weight);
    field_fill(field, &weight->entity, body, ADDITION_WEIGHT);
    field_add_effect(field, EFFECT_THUD, weight->at, body.width);
    sim_fact(&field->sim, &weight->entity, "it became scenery");
    field_remove(field, &weight->entity);
}

const struct field_type weight_type = {
    .entity = {"weight", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 11,
    .height = 9,
    .place = object_place,
    .object = {.falls = true, .work = work, .on_pixel_fallen = crush},
};
