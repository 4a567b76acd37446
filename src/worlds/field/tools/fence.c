/* The fence, which pens a triceratops, and holds up weasels until they have gnawed through it. */
#include <inttypes.h>

#include "worlds/field/physics/neighbours.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"

/* How near its middle a weasel is held. */
enum { HOLD = 6 };

static struct box reach(const struct field *field, const struct object *fence)
{
    (void)field;
    return box_around(fence->at, HOLD, object_body(fence).height / 2);
}

static void work(struct field *field, struct object *fence)
{
    struct actor_search search = weasels_in(field, reach(field, fence));
    for (struct weasel *weasel; (weasel = weasel_next(&search));) {
        struct actor *actor = &weasel->actor;
        if (weasel_state(weasel) != WEASEL_WALKING ||
            sign32(fence->at.x - actor_at(actor).x) != actor->dir)
            continue;
        actor->x -= fixed_from(actor->dir);
        fence->gnawed++;
        sim_fact_with(&field->sim, &actor->entity, (struct fact){&fence->entity, .routine = true},
                      "it was gnawing at a fence, object %" PRId32, fence->entity.id);
    }
    if (fence->gnawed < field->tuning.fence_strength)
        return;
    field_add_effect(field, EFFECT_THUD, fence->at, object_body(fence).width);
    sim_fact(&field->sim, &fence->entity, "weasels gnawed through it");
    field_remove(field, &fence->entity);
}

static const char *refuse_taking(const struct object *fence)
{
    return fence->gnawed > 0 ? "it has been gnawed, and would fall apart" : NULL;
}

static const struct attribute attributes[] = {
    OBJECT_ATTRIBUTES,
    OBJECT_ATTRIBUTE("gnawed", gnawed, FORM_NUMBER, .measure = IN_TICS, BLANK_AT(0)),
    {0},
};

const struct field_type fence_type = {
    .entity = {"fence", FAMILY_OBJECT, &object_machine, attributes},
    .width = 5,
    .height = 14,
    .place = object_place,
    .object = {.falls = true,
               .movable = true,
               .work = work,
               .reach = reach,
               .refuse_taking = refuse_taking},
};
