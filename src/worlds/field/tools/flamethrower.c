/* The flamethrower, which burns hottest in the middle of its flame. */
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/weasel/weasel.h"

enum { FLAME_CORE = 5 };

static struct box reach(const struct field *field, const struct object *object)
{
    return box_around(flame_middle(object), field->tuning.flame_reach - 1, FLAME_HALF_HEIGHT - 1);
}

static void work(struct field *field, struct object *thrower)
{
    struct box flame = object_reach(field, thrower);
    struct point middle = flame_middle(thrower);
    struct actor_search search = weasels_in(field, flame);
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        int32_t off_middle = abs32(middle.x - fixed_floor(weasel->actor.x));
        weasel_wound(field, weasel, field->tuning.flame_damage / (FLAME_CORE + off_middle),
                     "a flame", &thrower->entity);
    }
    triceratops_startle(field, flame, middle, thrower);
}

const struct field_type flamethrower_type = {
    .entity = {"flamethrower", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 11,
    .height = 9,
    .place = object_place,
    .object = {.movable = true, .aimed = true, .lure = LURE_FLAME, .work = work, .reach = reach},
};
