/* Fruit trees. */
#ifndef WEASELS_VIEW_RANCH_TREE_H
#define WEASELS_VIEW_RANCH_TREE_H

#include "view/mesh/tree_rig.h"
#include "worlds/field/state/field.h"

/* `cursor` is in world pixels, or NULL. */
struct sway tree_sway(const struct field *field, const struct object *tree,
                      const struct point *cursor);

#endif
