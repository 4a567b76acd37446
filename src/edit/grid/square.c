#include "edit/grid/square.h"

#include <string.h>

_Static_assert(_Alignof(struct square) == 1, "squares are compared as bytes, so have no padding");

bool squares_same(const struct square *a, const struct square *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool square_is_bare(const struct square *square)
{
    return squares_same(square, &(struct square){0});
}

enum square_layer square_layer_from(const struct square *square, enum square_layer layer)
{
    for (; layer < LAYER_TERRAIN; layer++) {
        struct grid_brush part = brush_from(square, layer);
        if (!square_is_bare(&part.square))
            break;
    }
    return layer;
}

static void copy_terrain(struct cc2_tile *tile, const struct cc2_tile *other)
{
    struct cc2_tile above = *tile;
    *tile = *other;
    tile->item = above.item;
    tile->thin_walls = above.thin_walls;
    tile->canopy = above.canopy;
    tile->no_sign = above.no_sign;
}

void square_copy_layer(struct square *square, const struct square *other, enum square_layer layer)
{
    switch (layer) {
    case LAYER_CANOPY:
        square->tile.canopy = other->tile.canopy;
        break;
    case LAYER_THIN_WALLS:
        square->tile.thin_walls = other->tile.thin_walls;
        break;
    case LAYER_ACTOR:
        square->piece_count = other->piece_count;
        memcpy(square->pieces, other->pieces, sizeof square->pieces);
        break;
    case LAYER_SIGN:
        square->tile.no_sign = other->tile.no_sign;
        break;
    case LAYER_ITEM:
        square->tile.item = other->tile.item;
        break;
    case LAYER_TERRAIN:
        copy_terrain(&square->tile, &other->tile);
        break;
    case LAYER_WHOLE:
        *square = *other;
    }
}

void square_peel(struct square *square)
{
    enum square_layer top = square_layer_from(square, LAYER_CANOPY);
    struct square left = {.tile.wires = square->tile.terrain ? square->tile.wires : 0};
    square_copy_layer(square, &left, top);
}

struct grid_brush brush_from(const struct square *square, enum square_layer layer)
{
    struct grid_brush brush = {.layer = layer};
    square_copy_layer(&brush.square, square, layer);
    return brush;
}

bool brushes_same(const struct grid_brush *a, const struct grid_brush *b)
{
    return a->layer == b->layer && squares_same(&a->square, &b->square);
}
