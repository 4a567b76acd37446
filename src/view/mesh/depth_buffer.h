/* The depth buffer: which triangle is nearest at each of several samples to a pixel. */
#ifndef WEASELS_VIEW_MESH_DEPTH_BUFFER_H
#define WEASELS_VIEW_MESH_DEPTH_BUFFER_H

#include "base/geometry.h"
#include "view/mesh/vector.h"

enum { SAMPLES_ACROSS = 3, NO_TRIANGLE = -1 };

/* How many times over a buffer may be covered, which bounds what a stranger's mesh can cost. */
enum { MOST_LAYERS = 16 };

struct depth_sample {
    float nearness;
    int32_t triangle;
};

struct depth_buffer {
    int32_t width, height;
    struct depth_sample *at; /* row by row */
    int64_t fills_left;
};

/* An empty buffer for so many pixels. Free `at`. */
struct depth_buffer depth_buffer_make(int32_t pixels_wide, int32_t pixels_high);

/* Corners are in samples, with y down and z growing toward the eye. A triangle that faces away is
 * left out, as are all once MOST_LAYERS is reached. */
void depth_buffer_fill(struct depth_buffer *buffer, const struct vector corners[3],
                       int32_t triangle);

#endif
