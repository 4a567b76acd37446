/* A triceratops's needs in words, for the HUD and the card. */
#ifndef WEASELS_UI_RANCH_NEEDS_H
#define WEASELS_UI_RANCH_NEEDS_H

#include "ui/widgets/strip.h"
#include "worlds/field/state/field.h"

/* "2/3", and a space. */
void needs_paint_lunches(struct strip *strip, const struct field *field,
                         const struct triceratops *triceratops);

/* What it is doing or wants most, in a few words: "wants apples". */
void needs_paint_wish(struct strip *strip, const struct field *field,
                      const struct triceratops *triceratops);

/* "berries" */
const char *fruit_plural(enum fruit_kind fruit);

#endif
