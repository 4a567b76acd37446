/* The mine, which explodes when a weasel comes near. */
#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/tools/explosion.h"
#include "worlds/field/weasel/weasel.h"

/* The box round the circle that a weasel's centre must be in, moved down to its feet. */
static struct box reach(const struct field *field, const struct object *object)
{
    int32_t radius = (int32_t)whole_root((uint64_t)field->tuning.mine_trigger);
    return box_around((struct point){object->at.x, object->at.y + WEASEL_CENTRE}, radius, radius);
}

static void go_off(struct field *field, struct object *mine)
{
    explode(field, mine, field->tuning.mine, "a mine");
}

static void work(struct field *field, struct object *mine)
{
    struct actor_search search = weasels_in(field, object_reach(field, mine));
    for (const struct weasel *weasel; (weasel = weasel_next(&search));)
        if (squared_distance(weasel_centre(weasel), mine->at) < field->tuning.mine_trigger) {
            sim_fact_with(&field->sim, &mine->entity, (struct fact){.other = &weasel->actor.entity},
                          "weasel %" PRId32 " set it off", weasel->actor.entity.id);
            go_off(field, mine);
            return;
        }
}

const struct field_type mine_type = {
    .entity = {"mine", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 5,
    .height = 3,
    .place = object_place,
    .object =
        {
            .falls = true,
            .movable = true,
            .work = work,
            .reach = reach,
            .reach_form = SHAPE_RING,
            .prompts = WEASEL_WAS_THROWN,
            .on_trigger = go_off,
        },
};
