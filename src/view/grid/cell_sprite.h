/* Sprites that go in one cell of a grid. */
#ifndef WEASELS_VIEW_GRID_CELL_SPRITE_H
#define WEASELS_VIEW_GRID_CELL_SPRITE_H

#include "view/grid/grid_view.h"

enum { CELL_SHADES = 5 };

/* A drawing that is smaller than the cell goes in the middle. */
struct cell_sprite {
    const char *name;
    int32_t image;
    enum turn turn;
    bool flip;             /* before it is turned */
    bool outlined;         /* bright ground darkens around it, within the cell */
    const uint8_t *shades; /* if any, they replace the darkest CELL_SHADES greys */
    /* Optional: the colour that a pixel comes out as, given what it covers. */
    uint8_t (*blend)(uint8_t colour, uint8_t behind);
};

/* The turn that makes a sprite, which is drawn facing right, face in that direction. */
static inline enum turn turn_to_face(enum direction facing)
{
    return (enum turn)direction_turned(facing, TURN_TO_LEFT);
}

/* One of the shades, if the colour is a grey that stands for one. */
static inline uint8_t colour_among(const uint8_t *shades, uint8_t colour)
{
    bool is_shade = shades && colour >= GREY(0) && colour < GREY(CELL_SHADES);
    return is_shade ? shades[colour - GREY(0)] : colour;
}

void paint_cell(const struct grid_view *view, struct point cell, struct cell_sprite sprite);
/* The same around a world pixel, for what moves. */
void paint_cell_around(const struct grid_view *view, struct point middle,
                       struct cell_sprite sprite);
/* And for a figure, which with few colours blots out the ground that it would be lost against. */
void paint_figure(const struct grid_view *view, struct point middle, struct cell_sprite sprite);

#endif
