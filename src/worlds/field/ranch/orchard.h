/* Trees and their fruit. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_ORCHARD_H
#define WEASELS_WORLDS_FIELD_RANCH_ORCHARD_H

#include "worlds/field/state/field.h"

void tree_work(struct field *field, struct object *tree);
void fruit_work(struct field *field, struct object *fruit);

/* Whether an actor that cannot eat it would still try it. */
bool fruit_is_untried(const struct object *fruit, int32_t actor);
void fruit_spit_out(struct field *field, struct object *fruit, const struct actor *spitter);

#endif
