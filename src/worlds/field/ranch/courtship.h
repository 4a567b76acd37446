/* From choosing a mate to an egg. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_COURTSHIP_H
#define WEASELS_WORLDS_FIELD_RANCH_COURTSHIP_H

#include "worlds/field/state/field.h"

enum triceratops_cause triceratops_court(struct field *field, struct triceratops *triceratops);
enum triceratops_cause triceratops_run(struct field *field, struct triceratops *triceratops);

/* The field has room for it. */
void triceratops_lay_egg(struct field *field, struct triceratops *triceratops,
                         struct triceratops *mate);

#endif
