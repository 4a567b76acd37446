/* A weasel's head, feet and outer columns may brush scenery. These keep the rest, its trunk, out
 * of it. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_TRUNK_H
#define WEASELS_WORLDS_FIELD_WEASEL_TRUNK_H

#include "worlds/field/state/field.h"

/* One that is buried already has room anywhere, so that it is not held fast. */
bool weasel_has_trunk_room(const struct field *field, const struct weasel *weasel, struct point to);

/* Moves as far as it can each way, and loses its sideways speed if that way is barred. Says whether
 * it went all the way up or down. */
bool weasel_drift(const struct field *field, struct weasel *weasel, fixed dx, fixed dy);

/* Moves to the nearest place where it touches nothing, facing the way it went. False if its trunk
 * is buried, or there is none within reach. */
bool weasel_wriggle_free(const struct field *field, struct weasel *weasel);

/* Whether sinking a pixel would take it through a thin ledge that its feet are in. If so, it
 * wriggles free of that. */
bool weasel_catches_on_ledge(const struct field *field, struct weasel *weasel);

#endif
