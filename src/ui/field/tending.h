/* The keys of a tended herd. Each acts on the animal that is chosen, whatever else is there. */
#ifndef WEASELS_UI_FIELD_TENDING_H
#define WEASELS_UI_FIELD_TENDING_H

#include "ui/field/controls.h"

/* The target if that is an animal on show, and otherwise any at the cursor; or NULL. */
const struct triceratops *tending_chosen(const struct field_controls *controls);

/* The one for which a mate is being chosen, or NULL. */
const struct triceratops *tending_suitor(const struct field_controls *controls);

/* The one that the animal in the hand would be paired with, were the mouse to let go; or NULL. */
const struct triceratops *tending_match(const struct field_controls *controls);

void tending_pair(struct field_controls *controls, int32_t one, int32_t other);

/* False if the control is left to do what it does in any field. */
bool tending_press(struct field_controls *controls, enum control control);

#endif
