#include "worlds/field/weasel/doors.h"

#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/weasel/weasel.h"

static void release(struct field *field, struct object *entrance)
{
    if (field->state->waiting == 0 || !field_has_room(field, FAMILY_ACTOR))
        return;
    field->state->waiting--;
    weasel_create(field, entrance->at, entrance->dir);
}

static void entrance_work(struct field *field, struct object *entrance)
{
    if (field_tic(field) % field->level->interval == 0)
        release(field, entrance);
}

struct box exit_reach(const struct field *field, const struct object *exit)
{
    (void)field;
    return box_around(exit->at, 1, 7);
}

void exit_let_out(struct field *field, struct weasel *weasel, const struct object *exit)
{
    sim_fact_with(&field->sim, &weasel->actor.entity, (struct fact){.other = &exit->entity},
                  "the %s was object %" PRId32 ", at %" PRId32 ",%" PRId32,
                  field_types[exit->entity.kind]->name, exit->entity.id, exit->at.x, exit->at.y);
    weasel_cause(field, weasel, WEASEL_REACHED_EXIT);
}

static void exit_work(struct field *field, struct object *exit)
{
    struct actor_search search = weasels_in(field, exit_reach(field, exit));
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        if (weasel_heeds(weasel, WEASEL_REACHED_EXIT))
            exit_let_out(field, weasel, exit);
}

const struct field_type entrance_type = {
    .entity = {"entrance", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 15,
    .height = 16,
    .place = object_place,
    .object = {.work = entrance_work, .on_trigger = release},
};

const struct field_type exit_type = {
    .entity = {"exit", FAMILY_OBJECT, &object_machine, object_attributes},
    .width = 7,
    .height = 16,
    .place = object_place,
    .object = {.falls = true,
               .lure = LURE_EXIT,
               .work = exit_work,
               .reach = exit_reach,
               .prompts = WEASEL_REACHED_EXIT},
};
