/* The fan, which blows weasels that hang from an umbrella or a balloon. */
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/weasel/weasel.h"

enum { FAN_THROAT = 10, STREAM_HALF_HEIGHT = 9 };

static struct box reach(const struct field *field, const struct object *object)
{
    struct point middle = {object->at.x + NOZZLE_REACH * object->dir, object->at.y};
    return box_around(middle, field->tuning.fan_reach - 1, STREAM_HALF_HEIGHT);
}

static void work(struct field *field, struct object *fan)
{
    struct actor_search search = weasels_in(field, object_reach(field, fan));
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        if (weasel_state(weasel) != WEASEL_FLOATING && weasel_state(weasel) != WEASEL_BALLOONING)
            continue;
        int64_t distance = abs32(weasel->actor.x - fixed_from(fan->at.x + FAN_THROAT * fan->dir));
        int64_t push = (int64_t)field->tuning.fan_strength * FIXED_ONE / (FIXED_ONE + distance);
        weasel_push(weasel, fan->dir * (fixed)push, 0);
    }
}

const struct field_type fan_type = {
    .entity = {"fan", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 9,
    .height = 11,
    .place = object_place,
    .object = {.movable = true, .aimed = true, .work = work, .reach = reach},
};
