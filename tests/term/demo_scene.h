/* A picture with a bit of everything that a back end must draw, painted from a few numbers. */
#ifndef WEASELS_TESTS_DEMO_SCENE_H
#define WEASELS_TESTS_DEMO_SCENE_H

#include "screen/cells.h"

/* Paints all but the two bottom rows, and sets the band. */
void demo_scene_paint(struct cells *cells, struct point camera, int32_t tic);

#endif
