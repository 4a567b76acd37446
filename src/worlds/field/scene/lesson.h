/* What a tutorial asks of the player, read from its script, so that it can be said while the clock
 * stands still. Nothing here bears on play. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_LESSON_H
#define WEASELS_WORLDS_FIELD_SCENE_LESSON_H

#include "worlds/field/state/field.h"

/* The narrator's lines between the last await that the player has met and the next, or the scene's
 * end. A scene that awaits nothing has only its opening lines, until it has begun. Returns the
 * scene player whose they are, or NULL if there are none. */
const struct scene_player *lesson_due(const struct field *field, char *text, size_t size);

/* Whether the narrator is asking for what the player has already done. */
bool lesson_is_stale(const struct field *field);

#endif
