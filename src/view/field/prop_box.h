/* Where a prop is drawn. */
#ifndef WEASELS_VIEW_FIELD_PROP_BOX_H
#define WEASELS_VIEW_FIELD_PROP_BOX_H

#include "view/paint/art.h"
#include "worlds/field/level/field_level.h"

/* The world pixels that it covers at 1:1, whether it is built in or from a PNG. */
struct box prop_box(const struct art *art, const struct prop *prop);

#endif
