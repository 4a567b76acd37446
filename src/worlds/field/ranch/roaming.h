/* What a triceratops does when it is left to itself: it looks for fruit or a mate, or wanders. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_ROAMING_H
#define WEASELS_WORLDS_FIELD_RANCH_ROAMING_H

#include "worlds/field/state/field.h"

/* Whether it would try the fruit, were it hungry and near. */
bool fruit_is_tempting(const struct field *field, const struct triceratops *triceratops,
                       const struct object *fruit);

enum triceratops_cause triceratops_roam(struct field *field, struct triceratops *triceratops);

#endif
