/* The pixel picture of a Chip's Challenge 2 level: a pure function of its state and the painter. */
#ifndef WEASELS_VIEW_CC2_PIXELS_CC2_PICTURE_H
#define WEASELS_VIEW_CC2_PIXELS_CC2_PICTURE_H

#include "view/paint/world_picture.h"

/* It draws all that the camera covers, so in play the camera must keep to cc2_view. */
extern const struct world_picture cc2_picture;

#endif
