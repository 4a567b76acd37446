/* Tells the player when breeding has to begin again, or can no longer succeed. */
#ifndef WEASELS_UI_RANCH_SETBACKS_H
#define WEASELS_UI_RANCH_SETBACKS_H

#include "ui/play/run/play.h"
#include "worlds/field/prospects.h"

/* Start it zeroed, and zero it after a jump in time. */
struct egg_watch {
    int32_t eggs, animals;
};

/* Says so if an egg has gone without hatching since the last call. */
void setbacks_watch_eggs(struct egg_watch *watch, struct play *play);

/* What was last foreseen. Start it zeroed, and zero it after a jump in time. */
struct foreseen {
    enum prospect prospect;
    int32_t stale_at; /* a tic */
};

/* A banner, for as long as the goal is out of reach. Says whether it painted one. */
bool setbacks_paint(struct foreseen *foreseen, const struct play *play, struct cells *cells);

#endif
