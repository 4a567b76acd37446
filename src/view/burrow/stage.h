/* What the layers of a burrow's picture share. */
#ifndef WEASELS_VIEW_BURROW_STAGE_H
#define WEASELS_VIEW_BURROW_STAGE_H

#include "view/burrow/burrow_picture.h"

/* Cells are drawn at 1:2, 1:3 and 1:4; any other zoom is made from the nearest of these. */
enum { BURROW_CLOSEST_DRAWN = 2 };

struct stage {
    const struct painter *painter;
    const struct burrow *burrow;
    struct box seen; /* the cells that the view touches, on the map or off it */
    int32_t side;    /* of a cell, in canvas pixels */
};

/* A sprite that fills one cell. */
struct stamp {
    const char *name;
    int32_t image;
    enum turn turn;
    bool flip;
};

/* The turn that makes a sprite, which is drawn facing right, face that way. */
static inline enum turn stamp_turn(enum direction facing)
{
    return (enum turn)direction_turned(facing, TURN_TO_LEFT);
}

/* The image of an animation that changes every `period` frames. */
static inline int32_t stage_beat(const struct stage *stage, int32_t period)
{
    return burrow_now(stage->burrow) / period;
}

/* The canvas pixels of a cell's worth of picture around a world pixel. */
struct box stage_square(const struct stage *stage, struct point middle);
void stage_stamp_around(const struct stage *stage, struct point middle, struct stamp stamp);
void stage_stamp(const struct stage *stage, struct point cell, struct stamp stamp);

/* The layers, from the bottom up. */
void burrow_ground_draw(const struct stage *stage, struct point cell);
void burrow_wires_draw(const struct stage *stage);
void burrow_fixture_draw(const struct stage *stage, struct point cell);
void burrow_movers_draw(const struct stage *stage);
void burrow_effects_draw(const struct stage *stage, struct point cell);

#endif
