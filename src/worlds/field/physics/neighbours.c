#include "worlds/field/physics/neighbours.h"

struct actor_search actors_in(struct field *field, enum field_kind kind, struct box box)
{
    struct spatial_index *index = field->spatial_index;
    if (index->actors_seen == 0)
        grid_clear(index->actors);
    for (; index->actors_seen < field_actor_count(field); index->actors_seen++)
        grid_insert(index->actors, index->actors_seen,
                    actor_at(&field->actors[index->actors_seen].actor));
    return (struct actor_search){field, kind, box, grid_search(index->actors, box)};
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
