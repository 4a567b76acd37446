/* A camera that can also enlarge, so that single pixels can be told apart. */
#ifndef WEASELS_UI_DEBUGGER_PICTURE_ZOOM_H
#define WEASELS_UI_DEBUGGER_PICTURE_ZOOM_H

#include "sim/sim.h"
#include "view/paint/camera.h"

/* Zoom level 0 is 1:1. Each step up enlarges once more, and each step down reduces. */
enum { LEAST_ZOOM_LEVEL = 1 - ZOOM_FURTHEST, MOST_ZOOM_LEVEL = 7 };

/* One step further still is the picture in glyphs, for a world that has one. */
enum { GLYPH_ZOOM_LEVEL = LEAST_ZOOM_LEVEL - 1 };

struct zoom {
    struct camera camera;
    int32_t magnification;
    int32_t unit; /* world pixels along one of the world's own units */
};

/* A zeroed one is not, and shows nothing. */
static inline bool zoom_is_made(const struct zoom *zoom)
{
    return zoom->magnification > 0;
}

bool zoom_is_in_glyphs(const struct sim *sim, int32_t zoom_level);

/* Centred on a world pixel, for a picture of that size. */
struct zoom zoom_make(const struct sim *sim, struct extent size, int32_t zoom_level,
                      struct point centre);

/* A body, and enough round it to show what it is up against. */
struct box zoom_surroundings(const struct sim *sim, struct box body);

/* The zoom level at which a box of the world's units is best seen. */
int32_t zoom_fitting_level(const struct sim *sim, struct extent size, struct box units);

/* The closest at which all of such a box shows, if there is one. */
int32_t zoom_holding_level(const struct sim *sim, struct extent size, struct box units);

/* The best for the whole level. */
int32_t zoom_whole_level(const struct sim *sim, struct extent size);

/* The world pixel in the middle of a box of the world's units. */
struct point zoom_middle_of(const struct sim *sim, struct box units);

/* Where a box of the world's units is in the picture. */
struct box zoom_box(const struct zoom *zoom, struct box units);

/* The same for the middle of one unit. */
struct point zoom_place(const struct zoom *zoom, struct point unit);

/* Where a point is in the picture, given in `parts` of a world pixel. */
struct point zoom_point(const struct zoom *zoom, struct point point, int32_t parts);

/* The unit that a pixel of the picture shows. */
struct point zoom_unit_at(const struct zoom *zoom, struct point pixel);

#endif
