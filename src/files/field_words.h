/* Values that field levels, scenes and variants files share. */
#ifndef WEASELS_FILES_FIELD_WORDS_H
#define WEASELS_FILES_FIELD_WORDS_H

#include "base/geometry.h"
#include "field/variants.h"
#include "files/words.h"

enum { FARTHEST_SHAPE = 16384 };

/* X Y, anywhere near the level. */
struct point words_point(struct words *words);

/* X Y WIDTH HEIGHT */
struct box words_box(struct words *words);
int32_t words_variant(struct words *words, const struct variants *variants);

#endif
