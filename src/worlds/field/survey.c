#include "worlds/field/survey.h"

#include "worlds/field/ranch/courtship.h"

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
    struct spatial_index *index = field->spatial_index;
    index->exits.count = 0;
    grid_clear(index->flames);
    grid_clear(index->fruit);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (!object_is_at_work(object))
            continue;
        switch (object_rules(object_kind(object))->lure) {
        case LURE_EXIT:
            nearest_add(&index->exits, i, object->at);
            break;
        case LURE_FLAME:
            grid_insert(index->flames, i, flame_middle(object));
            break;
        case LURE_FRUIT:
            grid_insert(index->fruit, i, object->at);
            break;
        case LURE_NONE:
            break;
        }
    }
    nearest_sort(&index->exits);
    if (field->has_ranch)
        survey_suitors(field);
}
