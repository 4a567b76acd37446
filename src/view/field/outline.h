/* How much of the picture one thing takes, which its body in the simulation does not tell. */
#ifndef WEASELS_VIEW_FIELD_OUTLINE_H
#define WEASELS_VIEW_FIELD_OUTLINE_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* The canvas pixel in the middle of its bottom row. */
struct point outline_feet(const struct camera *camera, const struct entity *entity);

/* The canvas pixels that it is drawn in, counted from its feet. Thoughts and flames are no part of
 * it. */
struct box outline_measure(const struct painter *painter, const struct field *field,
                           const struct entity *entity);

#endif
