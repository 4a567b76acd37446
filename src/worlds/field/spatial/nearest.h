/* Finds the nearest of some items, however far, by halving their left-to-right order. */
#ifndef WEASELS_WORLDS_FIELD_SPATIAL_NEAREST_H
#define WEASELS_WORLDS_FIELD_SPATIAL_NEAREST_H

#include "base/geometry.h"

struct nearest_member {
    struct point at;
    int32_t item;
    int32_t top, bottom, lowest_item; /* of the stretch of members that has this in its middle */
};

struct nearest_set {
    struct nearest_member *members;
    int32_t count;
};

struct nearest_filter {
    bool (*accepts)(const void *context, int32_t item);
    const void *context;
};

static inline void nearest_add(struct nearest_set *set, int32_t item, struct point at)
{
    set->members[set->count++] = (struct nearest_member){at, item, at.y, at.y, item};
}

/* Call it after adding and before searching. */
void nearest_sort(struct nearest_set *set);

/* By abs dx + abs dy, and the lowest item on a tie; -1 if there is none. The filter may be NULL. */
int32_t nearest_find(const struct nearest_set *set, struct point from,
                     const struct nearest_filter *filter);

#endif
