/* Fruit trees. */
#ifndef WEASELS_VIEW_RANCH_TREE_H
#define WEASELS_VIEW_RANCH_TREE_H

#include "view/mesh/raster.h"
#include "view/mesh/tree_rig.h"
#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* `cursor` is in world pixels, or NULL. */
struct sway tree_sway(const struct field *field, const struct object *tree,
                      const struct point *cursor);

void tree_draw(const struct painter *painter, const struct field *field, const struct object *tree);

#endif
