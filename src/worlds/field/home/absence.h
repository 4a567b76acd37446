/* What happens while the player is away. A year takes no more work than a minute. */
#ifndef WEASELS_WORLDS_FIELD_HOME_ABSENCE_H
#define WEASELS_WORLDS_FIELD_HOME_ABSENCE_H

#include "worlds/field/level/verbs.h"
#include "worlds/field/state/field.h"

const char *absence_pass(struct field *field, struct field_order order, int32_t tic);

#endif
