/* The ranch's share of a field's picture, in three layers. */
#ifndef WEASELS_VIEW_RANCH_RANCH_PICTURE_H
#define WEASELS_VIEW_RANCH_RANCH_PICTURE_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* Behind the tools. */
void ranch_draw_trees(const struct painter *painter, const struct field *field);

/* Triceratops, zones, eggs and fruit, behind the weasels. */
void ranch_draw_herd(const struct painter *painter, const struct field *field);

/* What each animal wants or feels, above its head and in front of everything. */
void ranch_draw_thoughts(const struct painter *painter, const struct field *field);

#endif
