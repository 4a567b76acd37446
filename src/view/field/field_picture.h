/* The picture of a field. */
#ifndef WEASELS_VIEW_FIELD_FIELD_PICTURE_H
#define WEASELS_VIEW_FIELD_FIELD_PICTURE_H

#include "view/paint/world_picture.h"

extern const struct world_picture field_picture;

#endif
