/* The [dialogue] section of a grid level. */
#ifndef WEASELS_WORLDS_COMMON_DIALOGUE_SECTION_H
#define WEASELS_WORLDS_COMMON_DIALOGUE_SECTION_H

#include "text/document.h"
#include "worlds/common/dialogue.h"

/* Its row among a world's `struct level_section`s. */
#define DIALOGUE_SECTION                                                                           \
    {                                                                                              \
        "dialogue", .cosmetic = true, .instead_of = "scenes",                                      \
                    .example = "'start = Name: words' or 'area = X Y W H words'"                   \
    }

/* The level's size must be known. */
void dialogue_read(struct dialogue *dialogue, const struct document *document,
                   const struct level *level);

/* Writes nothing if there are no lines. */
void dialogue_put(FILE *stream, const struct dialogue *dialogue);

#endif
