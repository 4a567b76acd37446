#include "worlds/field/spatial/spatial_index.h"

#include <stdlib.h>

struct spatial_index *spatial_index_new(int32_t actors, int32_t objects)
{
    struct spatial_index *index = calloc(1, sizeof *index);
    if (!index)
        return NULL;
    index->actors = grid_new(actors);
    index->blockers = grid_new(actors);
    index->flames = grid_new(objects);
    index->fresh_fruit = grid_new(objects);
    index->next_in_pile = calloc((size_t)objects + 1, sizeof *index->next_in_pile);
    bool has_stale_fruit = true;
    for (size_t i = 0; i < MOST_FRUIT_KINDS; i++) {
        index->stale_fruit[i] = grid_new(objects);
        has_stale_fruit = has_stale_fruit && index->stale_fruit[i];
    }
    index->exits.members = calloc((size_t)objects + 1, sizeof(struct nearest_member));
    index->suitors.members = calloc((size_t)actors + 1, sizeof(struct nearest_member));
    if (index->actors && index->blockers && index->flames && index->fresh_fruit &&
        has_stale_fruit && index->next_in_pile && index->exits.members && index->suitors.members)
        return index;
    spatial_index_free(index);
    return NULL;
}

void spatial_index_free(struct spatial_index *index)
{
    if (!index)
        return;
    free(index->actors);
    free(index->blockers);
    free(index->flames);
    free(index->fresh_fruit);
    free(index->next_in_pile);
    for (size_t i = 0; i < MOST_FRUIT_KINDS; i++)
        free(index->stale_fruit[i]);
    free(index->exits.members);
    free(index->suitors.members);
    free(index);
}
