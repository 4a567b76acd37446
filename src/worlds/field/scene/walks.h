/* Actors that a scene has told to walk. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_WALKS_H
#define WEASELS_WORLDS_FIELD_SCENE_WALKS_H

#include "worlds/field/state/field.h"

/* Takes each a frame's worth on its way, and says whether any has farther to go. */
bool scene_walk_cast(struct field *field, struct scene_player *player);

bool actor_is_being_walked(const struct field *field, const struct actor *actor);

#endif
