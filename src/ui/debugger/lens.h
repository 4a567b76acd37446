/* A camera that can also enlarge, so that single pixels can be told apart. */
#ifndef WEASELS_UI_DEBUGGER_LENS_H
#define WEASELS_UI_DEBUGGER_LENS_H

#include "sim/sim.h"
#include "view/paint/camera.h"

/* Power 0 is 1:1. Each step up enlarges once more, and each step down reduces. */
enum { LEAST_POWER = 1 - ZOOM_FURTHEST, MOST_POWER = 7 };

struct lens {
    struct camera camera;
    int32_t magnification;
    int32_t unit; /* world pixels along one of the world's own units */
};

/* Centred on a world pixel, for a picture of that size. */
struct lens lens_make(const struct sim *sim, struct extent size, int32_t power,
                      struct point centre);

/* A body, and the room round it where its probes fall. */
struct box lens_surroundings(const struct sim *sim, struct box body);

/* The power at which a box of the world's units is best seen. */
int32_t lens_fitting_power(const struct sim *sim, struct extent size, struct box units);

/* The world pixel in the middle of a box of the world's units. */
struct point lens_middle_of(const struct sim *sim, struct box units);

/* Where a box of the world's units is in the picture. */
struct box lens_box(const struct lens *lens, struct box units);

/* Where a point is in the picture, given in `parts` of a world pixel. */
struct point lens_point(const struct lens *lens, struct point point, int32_t parts);

/* The unit that a pixel of the picture shows. */
struct point lens_unit_at(const struct lens *lens, struct point pixel);

#endif
