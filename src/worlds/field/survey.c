#include "worlds/field/survey.h"

#include "worlds/field/ranch/fruit.h"
#include "worlds/field/ranch/suitors.h"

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

_Static_assert((int)FRUIT_KIND_COUNT <= (int)MOST_FRUIT_KINDS, "each kind of fruit has a grid");

/* The last fruit noted at each of a few spots. One that is displaced only ends its pile. */
enum { PILES_REMEMBERED = 64 };

struct pile_end {
    const struct grid *grid;
    struct point at;
    int32_t slot;
};

static void survey_fruit(struct field *field)
{
    struct spatial_index *index = field->spatial_index;
    grid_clear(index->fresh_fruit);
    for (enum fruit_kind kind = 0; kind < FRUIT_KIND_COUNT; kind++)
        grid_clear(index->stale_fruit[kind]);

    struct pile_end ends[PILES_REMEMBERED] = {0};
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *fruit = &field->objects[i];
        if (object_kind(fruit) != KIND_FRUIT || fruit->entity.removed ||
            fruit->entity.state != OBJECT_RESTING)
            continue;
        struct grid *grid =
            fruit_is_stale(fruit) ? index->stale_fruit[fruit->fruit.kind] : index->fresh_fruit;
        struct pile_end *end = &ends[(uint32_t)(fruit->at.x + fruit->at.y) % PILES_REMEMBERED];
        if (end->grid == grid && points_same(end->at, fruit->at))
            index->next_in_pile[end->slot] = i;
        else
            grid_insert(grid, i, fruit->at);
        index->next_in_pile[i] = GRID_END;
        *end = (struct pile_end){grid, fruit->at, i};
    }
}

void field_survey_flames(struct field *field)
{
    struct grid *flames = field->spatial_index->flames;
    if (flames->count == 0)
        return;
    grid_clear(flames);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object_rules(object_kind(object))->lure == LURE_FLAME && object_is_at_work(object))
            grid_insert(flames, i, flame_middle(object));
    }
}

void field_survey(struct field *field)
{
    struct spatial_index *index = field->spatial_index;
    index->exits.count = 0;
    grid_clear(index->flames);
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
        case LURE_NONE:
            break;
        }
    }
    nearest_sort(&index->exits);
    if (field->has_ranch) {
        survey_fruit(field);
        survey_suitors(field);
    }
}
