/* Values that field levels, scenes and variants files share. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_FIELD_WORDS_H
#define WEASELS_WORLDS_FIELD_FORMAT_FIELD_WORDS_H

#include "base/geometry.h"
#include "text/words.h"
#include "worlds/field/level/variants.h"

enum { FARTHEST_SHAPE = 16384, LARGEST_FIGURE = 1000000 };

/* X Y, anywhere near the level. */
struct point words_point(struct words *words);

/* X Y WIDTH HEIGHT */
struct box words_box(struct words *words);
/* With no variants, as when their file is at fault, any word passes. */
int32_t words_variant(struct words *words, const struct variants *variants);

/* LEFT or RIGHT. */
int32_t words_facing(struct words *words, const char *what);

#endif
