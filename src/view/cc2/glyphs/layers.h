/* The painters of each layer of a cell, whose top left place on the sheet is `corner`. */
#ifndef WEASELS_VIEW_CC2_GLYPHS_LAYERS_H
#define WEASELS_VIEW_CC2_GLYPHS_LAYERS_H

#include "view/cc2/glyphs/face.h"
#include "view/cc2/sight.h"

extern const struct symbol arrow_symbols[DIRECTION_COUNT];

/* What tells one cell of a terrain from the next, and one moment from the next. */
struct ripple {
    bool is_odd; /* the floor is chequered */
    int32_t drift;
};

/* Whether its colour alone is enough to know it by. */
bool terrain_is_told_by_ground(enum cc2_terrain terrain);

/* All that lies under actors: the terrain, and then the next three. */
void stamp_tile(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen,
                struct ripple ripple);
void stamp_tracks(const struct sheet *sheet, struct point corner, const struct cc2_tile *tile);
void stamp_wires(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen);
/* With any sign over it. */
void stamp_item(const struct sheet *sheet, struct point corner, const struct cc2_tile *tile);

/* The corner is the actor's own, part of the way through any move. */
void stamp_actor(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen,
                 bool is_active);

/* What goes over actors: a clone machine's clamps, thin walls and a canopy. */
void stamp_covers(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen);

#endif
