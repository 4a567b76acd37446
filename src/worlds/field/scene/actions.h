/* What each of a scene's actions does. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_ACTIONS_H
#define WEASELS_WORLDS_FIELD_SCENE_ACTIONS_H

#include "worlds/field/state/field.h"

/* Fires the first that has not been fired. */
void scene_fire_next(struct field *field, struct scene_player *player);

#endif
