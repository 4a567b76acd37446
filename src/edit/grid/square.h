/* What one cell of a grid holds, in either world, and the brushes that change it. */
#ifndef WEASELS_EDIT_GRID_SQUARE_H
#define WEASELS_EDIT_GRID_SQUARE_H

#include "worlds/cc2/state/tile.h"

enum { MOST_PIECES = 8 };

/* An actor. Its detail is a weasel's habit, or a block's arrows. */
struct piece {
    uint8_t kind, facing, detail;
};

/* Zeroed, it is bare floor, and whatever it does not use stays zero. A burrow uses only the tile's
 * terrain, and one piece. */
struct square {
    struct cc2_tile tile;
    uint8_t piece_count;
    struct piece pieces[MOST_PIECES]; /* the first occupies the cell */
};

/* From the top down. */
enum square_layer {
    LAYER_CANOPY,
    LAYER_THIN_WALLS,
    LAYER_ACTOR,
    LAYER_SIGN,
    LAYER_ITEM,
    LAYER_TERRAIN,
    LAYER_WHOLE, /* all of them */
};

/* Its square holds that layer alone. */
struct grid_brush {
    enum square_layer layer;
    struct square square;
};

bool squares_same(const struct square *a, const struct square *b);
bool square_is_bare(const struct square *square);

/* The first layer from that one down that it has. Every square has the last two. */
enum square_layer square_layer_from(const struct square *square, enum square_layer layer);

/* Gives it that layer of the other. */
void square_copy_layer(struct square *square, const struct square *other, enum square_layer layer);

/* Takes away the top layer. Wires outlast a terrain, and go last. */
void square_peel(struct square *square);

struct grid_brush brush_from(const struct square *square, enum square_layer layer);
bool brushes_same(const struct grid_brush *a, const struct grid_brush *b);

#endif
