#include "field/lookout.h"

#include <stdlib.h>

#include "field/courtship.h"
#include "field/traps.h"

struct lookout *lookout_new(const int32_t room[FAMILY_COUNT])
{
    struct lookout *lookout = calloc(1, sizeof *lookout);
    if (!lookout)
        return NULL;
    lookout->actors = grid_new(room[FAMILY_ACTOR]);
    lookout->blockers = grid_new(room[FAMILY_ACTOR]);
    lookout->flames = grid_new(room[FAMILY_OBJECT]);
    lookout->fruit = grid_new(room[FAMILY_OBJECT]);
    lookout->exits.members = calloc((size_t)room[FAMILY_OBJECT] + 1, sizeof(struct lineup_member));
    lookout->suitors.members = calloc((size_t)room[FAMILY_ACTOR] + 1, sizeof(struct lineup_member));
    if (lookout->actors && lookout->blockers && lookout->flames && lookout->fruit &&
        lookout->exits.members && lookout->suitors.members)
        return lookout;
    lookout_free(lookout);
    return NULL;
}

void lookout_free(struct lookout *lookout)
{
    if (!lookout)
        return;
    free(lookout->actors);
    free(lookout->blockers);
    free(lookout->flames);
    free(lookout->fruit);
    free(lookout->exits.members);
    free(lookout->suitors.members);
    free(lookout);
}

static void survey_suitors(struct field *field)
{
    struct lineup *suitors = &field->lookout->suitors;
    suitors->count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind == KIND_TRICERATOPS && is_suitor(field, &slot->triceratops))
            lineup_add(suitors, i, actor_at(&slot->actor));
    }
    lineup_sort(suitors);
}

void lookout_survey(struct field *field)
{
    struct lookout *lookout = field->lookout;
    lookout->exits.count = 0;
    grid_clear(lookout->flames);
    grid_clear(lookout->fruit);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (!object_is_at_work(object))
            continue;
        if (object_is_exit(object))
            lineup_add(&lookout->exits, i, object->at);
        else if (object_kind(object) == KIND_FLAMETHROWER)
            grid_insert(lookout->flames, i, flame_middle(object));
        else if (object_kind(object) == KIND_FRUIT)
            grid_insert(lookout->fruit, i, object->at);
    }
    lineup_sort(&lookout->exits);
    if (field->has_ranch)
        survey_suitors(field);
}

struct actor_search actors_in(struct field *field, enum field_kind kind, struct box box)
{
    struct lookout *lookout = field->lookout;
    if (lookout->actors_seen == 0)
        grid_clear(lookout->actors);
    for (; lookout->actors_seen < field_actor_count(field); lookout->actors_seen++)
        grid_insert(lookout->actors, lookout->actors_seen,
                    actor_at(&field->actors[lookout->actors_seen].actor));
    return (struct actor_search){field, kind, box, grid_search(lookout->actors, box)};
}

union actor_slot *actor_next(struct actor_search *search)
{
    for (int32_t item; (item = grid_next(&search->squares)) != GRID_END;) {
        union actor_slot *slot = &search->field->actors[item];
        if (slot->entity.kind == (int32_t)search->kind && !slot->entity.removed &&
            box_contains(search->box, actor_at(&slot->actor)))
            return slot;
    }
    return NULL;
}

struct weasel *first_weasel(struct actor_search search, enum weasel_cause heeding)
{
    struct weasel *first = NULL;
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        if ((!first || weasel < first) && weasel_heeds(weasel, heeding))
            first = weasel;
    return first;
}
