#include "worlds/field/spatial/spatial_index.h"

#include <stdlib.h>

#include "worlds/field/ranch/courtship.h"
#include "worlds/field/tools/traps.h"

struct spatial_index *spatial_index_new(const int32_t room[FAMILY_COUNT])
{
    struct spatial_index *spatial_index = calloc(1, sizeof *spatial_index);
    if (!spatial_index)
        return NULL;
    spatial_index->actors = grid_new(room[FAMILY_ACTOR]);
    spatial_index->blockers = grid_new(room[FAMILY_ACTOR]);
    spatial_index->flames = grid_new(room[FAMILY_OBJECT]);
    spatial_index->fruit = grid_new(room[FAMILY_OBJECT]);
    spatial_index->exits.members = calloc((size_t)room[FAMILY_OBJECT] + 1, sizeof(struct nearest_member));
    spatial_index->suitors.members = calloc((size_t)room[FAMILY_ACTOR] + 1, sizeof(struct nearest_member));
    if (spatial_index->actors && spatial_index->blockers && spatial_index->flames && spatial_index->fruit &&
        spatial_index->exits.members && spatial_index->suitors.members)
        return spatial_index;
    spatial_index_free(spatial_index);
    return NULL;
}

void spatial_index_free(struct spatial_index *spatial_index)
{
    if (!spatial_index)
        return;
    free(spatial_index->actors);
    free(spatial_index->blockers);
    free(spatial_index->flames);
    free(spatial_index->fruit);
    free(spatial_index->exits.members);
    free(spatial_index->suitors.members);
    free(spatial_index);
}

static void survey_suitors(struct field *field)
{
    struct nearest_set *suitors = &field->spatial_index->suitors;
    suitors->count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind == KIND_TRICERATOPS && is_suitor(field, &slot->triceratops))
            nearest_add(suitors, i, actor_at(&slot->actor));
    }
    nearest_sort(suitors);
}

void field_survey(struct field *field)
{
    struct spatial_index *spatial_index = field->spatial_index;
    spatial_index->exits.count = 0;
    grid_clear(spatial_index->flames);
    grid_clear(spatial_index->fruit);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (!object_is_at_work(object))
            continue;
        if (object_is_exit(object))
            nearest_add(&spatial_index->exits, i, object->at);
        else if (object_kind(object) == KIND_FLAMETHROWER)
            grid_insert(spatial_index->flames, i, flame_middle(object));
        else if (object_kind(object) == KIND_FRUIT)
            grid_insert(spatial_index->fruit, i, object->at);
    }
    nearest_sort(&spatial_index->exits);
    if (field->has_ranch)
        survey_suitors(field);
}

struct actor_search actors_in(struct field *field, enum field_kind kind, struct box box)
{
    struct spatial_index *spatial_index = field->spatial_index;
    if (spatial_index->actors_seen == 0)
        grid_clear(spatial_index->actors);
    for (; spatial_index->actors_seen < field_actor_count(field); spatial_index->actors_seen++)
        grid_insert(spatial_index->actors, spatial_index->actors_seen,
                    actor_at(&field->actors[spatial_index->actors_seen].actor));
    return (struct actor_search){field, kind, box, grid_search(spatial_index->actors, box)};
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
