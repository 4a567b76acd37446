/* Areas that start a scene when an actor enters. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_AREAS_H
#define WEASELS_WORLDS_FIELD_SCENE_AREAS_H

#include "worlds/field/state/field.h"

void areas_start_scenes(struct field *field);

/* One that a scene has made within a repeating area has not entered it. */
void areas_overlook(const struct field *field, struct actor *actor);

#endif
