/* The blast of a mine or of dynamite. */
#ifndef WEASELS_WORLDS_FIELD_TOOLS_EXPLOSION_H
#define WEASELS_WORLDS_FIELD_TOOLS_EXPLOSION_H

#include "worlds/field/state/field.h"

/* Removes the charge. `what` names it in a sentence: "a mine". */
void explode(struct field *field, struct object *charge, struct blast_tuning blast,
             const char *what);

#endif
