/* Tells the player when breeding has to begin again, or can no longer succeed. */
#ifndef WEASELS_UI_RANCH_SETBACKS_H
#define WEASELS_UI_RANCH_SETBACKS_H

#include "ui/play/run/play.h"
#include "worlds/field/inquest.h"

/* Start it zeroed, and zero it after a jump in time. */
struct herd_watch {
    int32_t eggs, animals;
};

/* Says so if an animal has starved, or an egg has gone without hatching, since the last call. */
void setbacks_watch_herd(struct herd_watch *watch, struct play *play);

/* What was last foreseen. Start it zeroed, and zero it after a jump in time. */
struct foreseen {
    struct inquest finding;
    int32_t stale_at; /* a tic */
};

/* "Gobble ate an apple that Pip needed" */
struct short_text setbacks_reason(const struct field *field, const struct inquest *finding);

/* A banner, for as long as the goal is out of reach. Says whether it painted one. */
bool setbacks_paint(struct foreseen *foreseen, const struct play *play, struct cells *cells);

#endif
