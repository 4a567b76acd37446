/* Who is near whom in a field. None of it is state: each phase builds what it needs afresh. Items
 * are slots in the field's arrays. */
#ifndef WEASELS_WORLDS_FIELD_SPATIAL_SPATIAL_INDEX_H
#define WEASELS_WORLDS_FIELD_SPATIAL_SPATIAL_INDEX_H

#include "worlds/field/spatial/grid.h"
#include "worlds/field/spatial/nearest.h"

enum { MOST_FRUIT_KINDS = 5 };

struct spatial_index {
    struct grid *actors;
    int32_t actors_seen; /* slots that are in that grid; 0 once they have moved */
    struct grid *blockers;

    /* As the critters phase found them. */
    struct nearest_set exits, suitors;
    struct grid *flames; /* by the middle of the flame */
    /* Resting fruit. What too many have spat out is sought only by those who eat its kind. */
    struct grid *fresh_fruit, *stale_fruit[MOST_FRUIT_KINDS];
    /* Those grids hold only the first of a pile on one spot. This gives the next, or GRID_END. */
    int32_t *next_in_pile;
};

/* For at most so many of each. NULL if memory runs out. */
struct spatial_index *spatial_index_new(int32_t actors, int32_t objects);
void spatial_index_free(struct spatial_index *index);

#endif
