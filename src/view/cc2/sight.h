/* What can be seen of a level. Every picture and legend asks here, so none gives a secret away. */
#ifndef WEASELS_VIEW_CC2_SIGHT_H
#define WEASELS_VIEW_CC2_SIGHT_H

#include "worlds/cc2/state/cc2.h"

/* Each sees all that the one before it does. */
enum cc2_sight { CC2_PLAIN_SIGHT, CC2_EYE_SIGHT, CC2_FULL_SIGHT };

/* A cell as it appears. What is hidden has been replaced by what it looks like, so draw all that is
 * here: an invisible or hidden wall as a marked floor, and a fake wall as a marked or open one. */
struct cc2_seen {
    struct cc2_tile tile;  /* `wires` are those to draw, a gate's terminals among them */
    direction_set powered; /* of those wires */
    bool is_dead;          /* a red teleport or a transmogrifier that is off */
    bool is_seen_through;  /* any canopy, dirt block or ice block lets the rest show */
    /* Or NULL. It may be on its way here, and then shows until it has passed under any canopy. */
    const struct cc2_actor *actor;
};

/* The player's: plain, unless the active one has a secret eye. */
enum cc2_sight cc2_sight_of(const struct cc2 *cc2);

static inline bool cc2_is_on_map(const struct cc2 *cc2, struct point cell)
{
    const struct level *level = &cc2->level->common;
    return box_contains((struct box){0, 0, level->width, level->height}, cell);
}

/* The cell is on the map. Whether it is in view is for the caller to ask. */
struct cc2_seen cc2_see(const struct cc2 *cc2, enum cc2_sight sight, struct point cell);

/* The rest measure from the map's top left corner, in units of which a cell has `cell_size`. */

/* An actor's top left corner, part of the way through any move. */
struct point cc2_actor_corner(const struct cc2 *cc2, const struct cc2_actor *actor,
                              struct point cell_size);

/* That of the active player, or of the cell where the last one died or left. */
struct point cc2_watched_corner(const struct cc2 *cc2, struct point cell_size);

/* All that the player may be shown: 10 or 9 cells each way about that. It stays on the map, and is
 * cut to a map that is smaller. */
struct box cc2_view(const struct cc2 *cc2, struct point cell_size);

/* The cells of which that shows any part. */
struct box cc2_cells_in_view(const struct cc2 *cc2);

#endif
