/* Who is near whom in a field. None of it is state: each phase builds what it needs afresh. Items
 * are slots in the field's arrays. */
#ifndef WEASELS_WORLDS_FIELD_SPATIAL_SPATIAL_INDEX_H
#define WEASELS_WORLDS_FIELD_SPATIAL_SPATIAL_INDEX_H

#include "worlds/field/spatial/grid.h"
#include "worlds/field/spatial/nearest.h"

struct spatial_index {
    struct grid *actors;
    int32_t actors_seen; /* slots that are in that grid; 0 once they have moved */
    struct grid *blockers;

    /* As the critters phase found them. */
    struct nearest_set exits, suitors;
    struct grid *flames; /* by the middle of the flame */
    struct grid *fruit;
};

/* For at most so many of each. NULL if memory runs out. */
struct spatial_index *spatial_index_new(int32_t actors, int32_t objects);
void spatial_index_free(struct spatial_index *index);

#endif
