/* Shapes, as a level's [scenery] and a scene's actions give them. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_SHAPE_WORDS_H
#define WEASELS_WORLDS_FIELD_FORMAT_SHAPE_WORDS_H

#include "text/words.h"
#include "worlds/field/terrain/landscape.h"

/* Indexed by enum landform, and ends with NULL. */
extern const char *const landform_names[];

/* Its box or its corners, and all the words after those. Its form is already set. */
void words_shape(struct words *words, struct scenery_shape *shape);

#endif
