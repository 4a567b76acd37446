#include "worlds/field/weasel/doors.h"

#include <inttypes.h>

#include "worlds/field/ranch/courtship.h"
#include "worlds/field/spatial/spatial_index.h"

void entrance_work(struct field *field, struct object *entrance)
{
    if (field->state->waiting == 0 || field_tic(field) % field->level->interval != 0 ||
        !field_has_room(field, FAMILY_ACTOR))
        return;
    field->state->waiting--;
    weasel_create(field, entrance->at, entrance->dir);
}

static void let_out(struct field *field, struct weasel *weasel, const struct object *exit)
{
    sim_fact(&field->sim, &weasel->actor.entity,
             "the %s was object %" PRId32 ", at %" PRId32 ",%" PRId32,
             field_types[exit->entity.kind].name, exit->entity.id, exit->at.x, exit->at.y);
    weasel_cause(field, weasel, WEASEL_REACHED_EXIT);
}

void exit_work(struct field *field, struct object *exit)
{
    struct actor_search search = weasels_in(field, object_reach(field, exit));
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        if (weasel_heeds(weasel, WEASEL_REACHED_EXIT))
            let_out(field, weasel, exit);
}

void egg_work(struct field *field, struct object *egg)
{
    struct weasel *thief =
        first_weasel(weasels_in(field, object_reach(field, egg)), WEASEL_REACHED_EXIT);
    if (thief) {
        let_out(field, thief, egg);
        sim_fact(&field->sim, &egg->entity, "actor %" PRId32 " stole it", thief->actor.entity.id);
        field_remove(field, &egg->entity);
    } else if (egg->age >= field->tuning.hatch_time) {
        egg_hatch(field, egg);
    }
}
