/* The play screen's picture: where it lies, what its camera follows, and the mouse within it. */
#ifndef WEASELS_UI_PLAY_RUN_VIEWPORT_H
#define WEASELS_UI_PLAY_RUN_VIEWPORT_H

#include "screen/cells.h"
#include "screen/input.h"

struct entity;
struct play;

enum { HUD_ROWS_ABOVE = 1, HUD_ROWS_BELOW = 2 };

struct viewport {
    struct canvas canvas;
    int32_t zoom;             /* the player's choice, or 0 for the closest that shows everything */
    bool unsettled;           /* the camera may have further to go */
    bool mouse_leads;         /* the camera pans when the mouse is at an edge, and not otherwise */
    struct input_event mouse; /* its last move */
};

/* Fits the camera to the window and the zoom, if either has changed. */
void viewport_fit(struct play *play);

/* The picture's cells. If the level does not fit, the overview has the row beneath. */
struct box viewport_area(const struct play *play);

/* One step closer (-1) or further (1). Past the closest it `wraps` to the furthest, or stays. */
void viewport_zoom(struct play *play, int32_t step, bool wraps);

/* Moves the camera one picture's worth, and says whether it moved. */
bool viewport_pan(struct play *play);

void viewport_mouse(struct play *play, const struct input_event *event);
void viewport_paint(struct play *play, struct cells *cells);

/* An entity's body in the picture's pixels, which are finer than a tiled world's own units. */
struct box viewport_body(const struct play *play, const struct entity *entity);

#endif
