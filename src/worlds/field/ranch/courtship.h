/* From three lunches to an egg. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_COURTSHIP_H
#define WEASELS_WORLDS_FIELD_RANCH_COURTSHIP_H

#include "worlds/field/state/field.h"

/* Full, not sad, and free to court. */
bool is_suitor(const struct field *field, const struct triceratops *triceratops);

/* Makes the nearest suitor that it could reach its partner; NULL if there is none. */
struct triceratops *triceratops_choose_mate(struct field *field, struct triceratops *triceratops);

enum triceratops_cause triceratops_court(struct field *field, struct triceratops *triceratops);
enum triceratops_cause triceratops_run(struct field *field, struct triceratops *triceratops);

#endif
