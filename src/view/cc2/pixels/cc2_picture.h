/* The pixel picture of a Chip's Challenge 2 level: a pure function of its state and the painter. */
#ifndef WEASELS_VIEW_CC2_PIXELS_CC2_PICTURE_H
#define WEASELS_VIEW_CC2_PIXELS_CC2_PICTURE_H

#include "view/cc2/sight.h"
#include "view/paint/world_picture.h"

/* It draws all that the camera covers, so in play the camera must keep to cc2_view. */
extern const struct world_picture cc2_picture;

/* One cell on its own, for a legend or an inventory. The painter needs no camera, and its canvas is
 * sized to the cell. */
void cc2_picture_sample(struct painter painter, const struct cc2 *cc2, int32_t zoom,
                        const struct cc2_seen *seen);

#endif
