/* The picture of a field. */
#ifndef WEASELS_VIEW_FIELD_FIELD_PICTURE_H
#define WEASELS_VIEW_FIELD_FIELD_PICTURE_H

#include "worlds/field/state/field.h"
#include "view/paint/painter.h"

void field_picture_draw(const struct painter *painter, const struct field *field);

#endif
