/* Who would court whom, and why not. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_SUITORS_H
#define WEASELS_WORLDS_FIELD_RANCH_SUITORS_H

#include "worlds/field/state/field.h"

/* Nearer than two can be with a wall between them. */
enum { MEETING_REACH = 12 };

/* Grown, full and not sad. */
bool is_ready_to_breed(const struct field *field, const struct triceratops *triceratops);

/* Ready, and free to court. */
bool is_suitor(const struct field *field, const struct triceratops *triceratops);

/* Makes the nearest suitor that it could reach its partner; NULL if there is none. */
struct triceratops *triceratops_choose_mate(struct field *field, struct triceratops *triceratops);

/* Reports who its mate is, as a fact. */
void triceratops_note_mate(const struct field *field, const struct triceratops *triceratops,
                           const struct triceratops *mate);

#endif
