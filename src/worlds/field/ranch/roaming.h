/* What a triceratops does when it is left to itself: it looks for fruit or a mate, or wanders. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_ROAMING_H
#define WEASELS_WORLDS_FIELD_RANCH_ROAMING_H

#include "worlds/field/state/field.h"

enum triceratops_cause triceratops_roam(struct field *field, struct triceratops *triceratops);

#endif
