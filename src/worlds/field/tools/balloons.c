/* The balloon stand, which gives each weasel that passes one balloon. */
#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/weasel/weasel.h"

static struct box reach(const struct field *field, const struct object *object)
{
    (void)field;
    return box_around(object->at, 1, 4);
}

static void work(struct field *field, struct object *stand)
{
    struct actor_search search = weasels_in(field, object_reach(field, stand));
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (weasel->last_stand == stand->entity.id) {
            WEASEL_HINDER(field, weasel, WEASEL_TOOK_BALLOON,
                          "its last balloon came from this stand, object %" PRId32,
                          stand->entity.id);
            continue;
        }
        if (!weasel_heeds(weasel, WEASEL_TOOK_BALLOON))
            continue;
        weasel->last_stand = stand->entity.id;
        sim_fact_with(&field->sim, &weasel->actor.entity, (struct fact){.other = &stand->entity},
                      "the stand was object %" PRId32, stand->entity.id);
        weasel_cause(field, weasel, WEASEL_TOOK_BALLOON);
    }
}

const struct field_type balloons_type = {
    .entity = {"balloons", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 9,
    .height = 16,
    .place = object_place,
    .object = {.movable = true, .work = work, .reach = reach, .prompts = WEASEL_TOOK_BALLOON},
};
