/* When a run in which nothing new is seen may be given up. */
#ifndef WEASELS_SOLVE_FIELD_PATIENCE_H
#define WEASELS_SOLVE_FIELD_PATIENCE_H

#include "worlds/field/state/field.h"

/* In tics: longer than any of the level's rules waits. */
int32_t patience_of(const struct field *field);

/* Whether something that shows no sight has gone on within so many tics: a wound, or a scene. */
bool is_quietly_busy(const struct field *field, int32_t tics);

#endif
