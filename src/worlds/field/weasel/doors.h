/* How weasels come into a field, and how they get out of it. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_DOORS_H
#define WEASELS_WORLDS_FIELD_WEASEL_DOORS_H

#include "worlds/field/state/field.h"

/* For an exit, and for whatever else a weasel takes for one. */
struct box exit_reach(const struct field *field, const struct object *exit);
void exit_let_out(struct field *field, struct weasel *weasel, const struct object *exit);

#endif
