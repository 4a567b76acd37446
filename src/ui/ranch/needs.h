/* A triceratops's needs in words, for the HUD and the card. */
#ifndef WEASELS_UI_RANCH_NEEDS_H
#define WEASELS_UI_RANCH_NEEDS_H

#include "ui/widgets/figures.h"
#include "ui/widgets/strip.h"
#include "worlds/field/state/field.h"

/* "2/3", and a space. */
void needs_paint_lunches(struct strip *strip, const struct field *field,
                         const struct triceratops *triceratops);

/* What it is doing or wants most, in a few words: "wants apples". */
void needs_paint_wish(struct strip *strip, const struct field *field,
                      const struct triceratops *triceratops);

/* Why one that is paired is not yet courting: "Fig is too young". It is itself called `self`.
 * Empty if nothing hinders it. */
struct short_text needs_hindrance(const struct field *field, const struct triceratops *animal,
                                  const char *self);

/* Tics until a tree of that kind bears again, or an egg hatches; INT32_MAX if there is none. */
int32_t needs_next_fruit(const struct field *field, enum fruit_kind kind);
int32_t needs_next_hatching(const struct field *field);

/* "berries" */
const char *fruit_plural(enum fruit_kind fruit);

#endif
