/* How weasels come into a field, and how they get out of it. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_DOORS_H
#define WEASELS_WORLDS_FIELD_WEASEL_DOORS_H

#include "worlds/field/state/field.h"

void entrance_work(struct field *field, struct object *entrance);
void exit_work(struct field *field, struct object *exit);

/* An egg lets one weasel out, and goes with it. If none comes, it hatches. */
void egg_work(struct field *field, struct object *egg);

#endif
