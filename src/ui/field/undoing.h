/* What undo takes back in a field, and what the player is told of it. */
#ifndef WEASELS_UI_FIELD_UNDOING_H
#define WEASELS_UI_FIELD_UNDOING_H

#include "ui/field/controls.h"

/* Time away is no deed of the player's. */
bool undoing_passes_over(const struct command *command);

/* "feeding Pickle", read from the field as it was before. False unless the herd is tended. */
bool undoing_describe(const struct field *field, const struct command *command,
                      struct short_text *words);

#endif
