/* Reads a .scene file. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_SCENE_FILE_H
#define WEASELS_WORLDS_FIELD_FORMAT_SCENE_FILE_H

#include "text/document.h"
#include "worlds/field/level/scene.h"

/* Adds problems for whatever is wrong. Either way the scene is left for scene_free. The gallery
 * keeps its art. */
void scene_read_for(const struct document *document, const struct variants *variants,
                    struct gallery *gallery, struct scene *scene);

/* The same without a level, to check it: any variant passes, and its art is not kept. */
void scene_read(const struct document *document, struct scene *scene);

#endif
