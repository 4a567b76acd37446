/* Reads a .scene file. */
#ifndef WEASELS_FILES_SCENE_FILE_H
#define WEASELS_FILES_SCENE_FILE_H

#include "field/scene.h"
#include "files/document.h"

/* Adds problems for whatever is wrong. Either way the scene is left for scene_free. */
void scene_read(const struct document *document, struct scene *scene);

/* The [actions], once the rest is read. */
void scene_read_actions(const struct document *document, struct scene *scene);

#endif
