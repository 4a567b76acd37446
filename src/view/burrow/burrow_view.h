/* What the layers of a burrow's picture share. */
#ifndef WEASELS_VIEW_BURROW_BURROW_VIEW_H
#define WEASELS_VIEW_BURROW_BURROW_VIEW_H

#include "view/burrow/burrow_picture.h"
#include "view/paint/noise.h"

/* Cells are drawn at 1:2, 1:3 and 1:4; any other zoom is made from the nearest of these. */
enum { BURROW_CLOSEST_DRAWN = 2 };

struct burrow_view {
    const struct painter *painter;
    const struct burrow *burrow;
    struct box seen; /* the cells that the view touches, on the map or off it */
    int32_t side;    /* of a cell, in canvas pixels */
};

/* A sprite that fills one cell. */
struct cell_sprite {
    const char *name;
    int32_t image;
    enum turn turn;
    bool flip;
};

/* The turn that makes a sprite, which is drawn facing right, face in that direction. */
static inline enum turn turn_to_face(enum direction facing)
{
    return (enum turn)direction_turned(facing, TURN_TO_LEFT);
}

/* The image of an animation that changes every `period` frames. */
static inline int32_t animation_step(const struct burrow_view *view, int32_t period)
{
    return burrow_now(view->burrow) / period;
}

/* A number that is fixed for each cell, so that neighbours differ. */
static inline int32_t cell_scatter(struct point cell)
{
    enum { SCATTER = 60 };
    return noise_below(cell.x, cell.y, SCATTER);
}

/* The canvas pixels of a cell's worth of picture around a world pixel. */
struct box cell_square_around(const struct burrow_view *view, struct point middle);
void paint_cell_around(const struct burrow_view *view, struct point middle,
                       struct cell_sprite sprite);
void paint_cell(const struct burrow_view *view, struct point cell, struct cell_sprite sprite);

/* The layers, from the bottom up. */
void burrow_ground_draw(const struct burrow_view *view, struct point cell);
void burrow_wires_draw(const struct burrow_view *view);
void burrow_fixture_draw(const struct burrow_view *view, struct point cell);
void burrow_movers_draw(const struct burrow_view *view);
void burrow_effects_draw(const struct burrow_view *view, struct point cell);

#endif
