/* The depth buffer: which triangle is nearest at each of several samples to a pixel. */
#ifndef WEASELS_VIEW_MESH_SAMPLES_H
#define WEASELS_VIEW_MESH_SAMPLES_H

#include "base/geometry.h"
#include "view/mesh/vector.h"

enum { SAMPLES_ACROSS = 3, NO_TRIANGLE = -1 };

struct sample {
    float nearness;
    int32_t triangle;
};

struct samples {
    int32_t width, height;
    struct sample *at; /* row by row */
};

/* Empty samples for so many pixels. Free `at`. */
struct samples samples_make(int32_t pixels_wide, int32_t pixels_high);

/* Corners are in samples, with y down and z growing toward the eye. A triangle that faces away is
 * left out. */
void samples_fill(const struct samples *samples, const struct vector corners[3], int32_t triangle);

#endif
