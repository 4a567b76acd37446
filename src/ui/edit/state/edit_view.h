/* The editor's picture: its camera, and the way between the screen and the level. */
#ifndef WEASELS_UI_EDIT_STATE_EDIT_VIEW_H
#define WEASELS_UI_EDIT_STATE_EDIT_VIEW_H

#include "edit/live/live.h"
#include "screen/cells.h"
#include "view/paint/camera.h"

struct editor;

enum { EDIT_ROWS_ABOVE = 1, EDIT_ROWS_BELOW = 2 };

/* A grid's furthest zoom: two columns by one row to a cell. */
enum { ZOOM_COMPACT = 12 };

struct edit_view {
    struct camera camera;
    struct canvas canvas;
    struct box area;     /* the picture's cells */
    int32_t unit;        /* world pixels along one of the level's units */
    int32_t zoom;        /* the author's choice, or 0 for one that suits the level */
    bool in_glyphs;      /* the camera is at ZOOM_COMPACT, or the picture_glyph_zoom */
    bool follows_cursor; /* as it does unless the mouse is in use */

    struct point pointer; /* the cell where the mouse was last */
    bool is_dragging;     /* the left button went down on the picture, and is still down */
    /* Of the right or middle button, while it is down. */
    bool is_panning, has_panned;
    struct point pan_from;
};

/* The status row has the same colours, and so is their legend. */
static inline uint8_t route_colour(enum live_run run)
{
    return run == RUN_IDLE ? CUBE(5, 1, 3) : CUBE(5, 5, 0);
}

/* Fits the camera to the window, the level and the zoom, and brings the cursor into view. */
void edit_view_fit(struct editor *editor);

/* One step closer (-1) or further (1), about the cursor. Past the closest it `wraps`, or stays. */
void edit_view_zoom(struct editor *editor, int32_t step, bool wraps);

/* How many units an arrow key moves: what one pixel of the picture shows, or one cell of a grid. */
int32_t edit_view_step(const struct edit_view *view);

/* The unit that a cell of the screen shows, which may be off the level. */
struct point edit_view_unit_at(const struct edit_view *view, struct point cell);

/* Where a box of units is on the canvas, and which cells of the screen show it. */
struct box edit_view_pixels(const struct edit_view *view, struct box units);
struct box edit_view_cells(const struct edit_view *view, struct box units);

/* The canvas pixel in the middle of one unit. */
struct point edit_view_middle(const struct edit_view *view, struct point unit);

#endif
