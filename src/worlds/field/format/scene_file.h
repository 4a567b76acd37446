/* Reads a .scene file. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_SCENE_FILE_H
#define WEASELS_WORLDS_FIELD_FORMAT_SCENE_FILE_H

#include "text/document.h"
#include "worlds/field/level/scene.h"

/* Adds problems for whatever is wrong. Either way the scene is left for scene_free. */
void scene_read(const struct document *document, struct scene *scene);

/* The [actions], once the rest is read. */
void scene_read_actions(const struct document *document, struct scene *scene);

/* What [cast] and [actions] call it: its kind, or "initiator". */
const char *role_name(struct role role);

#endif
