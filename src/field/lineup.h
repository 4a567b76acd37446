/* Finds the nearest of some items, however far, by halving their left-to-right order. */
#ifndef WEASELS_FIELD_LINEUP_H
#define WEASELS_FIELD_LINEUP_H

#include "base/geometry.h"

struct lineup_member {
    struct point at;
    int32_t item;
    int32_t top, bottom, lowest_item; /* of the stretch of members that has this in its middle */
};

struct lineup {
    struct lineup_member *members;
    int32_t count;
};

struct lineup_filter {
    bool (*accepts)(const void *context, int32_t item);
    const void *context;
};

static inline void lineup_add(struct lineup *lineup, int32_t item, struct point at)
{
    lineup->members[lineup->count++] = (struct lineup_member){at, item, at.y, at.y, item};
}

/* Call it after adding and before searching. */
void lineup_sort(struct lineup *lineup);

/* By abs dx + abs dy, and the lowest item on a tie; -1 if there is none. The filter may be NULL. */
int32_t lineup_nearest(const struct lineup *lineup, struct point from,
                       const struct lineup_filter *filter);

#endif
