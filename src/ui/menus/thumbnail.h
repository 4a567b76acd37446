/* A small picture of a level, as it starts. */
#ifndef WEASELS_UI_MENUS_THUMBNAIL_H
#define WEASELS_UI_MENUS_THUMBNAIL_H

#include "sim/sim.h"
#include "ui/app/app.h"
#include "ui/menus/campaign.h"

/* Start it zeroed. */
struct thumbnail {
    const char *name;
    struct level *level; /* NULL if it cannot be loaded */
    struct problems problems;
};

/* Does nothing if it has that level already. The campaign must outlast it. */
void thumbnail_load(struct thumbnail *thumbnail, const struct campaign *campaign, int32_t index);
void thumbnail_close(struct thumbnail *thumbnail);

/* Paints at the top of the box, and returns the rows that it took. A level whose rules limit the
 * view keeps its secrets until it is won. */
int32_t thumbnail_paint(const struct thumbnail *thumbnail, const struct app *app,
                        struct cells *cells, struct box box, bool is_won);

#endif
