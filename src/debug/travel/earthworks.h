/* What has been built or dug so far in a scan, and by whom. */
#ifndef WEASELS_DEBUG_TRAVEL_EARTHWORKS_H
#define WEASELS_DEBUG_TRAVEL_EARTHWORKS_H

#include "debug/travel/journal.h"

enum { EARTHWORKS_KEPT = 4096 };

struct earthwork {
    struct box box;
    struct party maker;
};

struct earthworks {
    struct sim *former; /* the start; on a grid, the end of the last frame that had edits */
    size_t settled;     /* `count`, when that was taken */
    struct earthwork items[EARTHWORKS_KEPT]; /* a ring of the latest */
    size_t count;                            /* of all that were ever noted */
};

void earthworks_open(struct earthworks *earthworks, const struct level *level);
void earthworks_close(struct earthworks *earthworks);

/* The event is an edit. */
void earthworks_note(struct earthworks *earthworks, const struct sim *sim,
                     const struct event *event);

/* At the end of each frame. */
void earthworks_settle(struct earthworks *earthworks, const struct sim *sim);

/* The terrain that was there formerly, or NULL if it is the same now. */
const char *earthworks_former_terrain(const struct earthworks *earthworks, const struct sim *sim,
                                      struct point point);

/* Who last edited it, if that is remembered. */
struct party earthworks_maker(const struct earthworks *earthworks, struct point point);

#endif
