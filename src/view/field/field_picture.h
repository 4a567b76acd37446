/* The picture of a field. */
#ifndef WEASELS_VIEW_FIELD_FIELD_PICTURE_H
#define WEASELS_VIEW_FIELD_FIELD_PICTURE_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

void field_picture_draw(const struct painter *painter, const struct field *field);

#endif
