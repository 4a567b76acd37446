/* A tree drops its fruit on a few spots, as they come free. At home the fruit hangs there. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_TREE_H
#define WEASELS_WORLDS_FIELD_RANCH_TREE_H

#include "worlds/field/state/field.h"

/* Gives it so many more at once, as far as it has room. Returns how many. */
int32_t tree_bear(struct field *field, struct object *tree, int32_t count);

/* Lets any number of tics pass. Returns how many fruit have ripened. */
int32_t tree_ripen(struct field *field, struct object *tree, int32_t tics);

/* The fruit that is still on it, or under it. */
int32_t tree_crop(const struct field *field, const struct object *tree);

#endif
