/* The names by which level and scene files choose art. None of them changes how a level plays. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_ART_NAMES_H
#define WEASELS_WORLDS_FIELD_LEVEL_ART_NAMES_H

#include <stdint.h>

/* Each list ends with NULL, and a level holds an index into it. The first theme is the default. */
extern const char *const theme_names[];
extern const char *const prop_names[];
extern const char *const scene_sprite_names[];

/* How many images each of those has. */
extern const uint8_t scene_sprite_images[];

#endif
