/* The [clues] of a level's text: what its hint cells show. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_TEXT_CLUES_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_TEXT_CLUES_H

#include "text/document.h"
#include "worlds/cc2/state/cc2_level.h"

/* The level has its map already. False if memory runs out. */
bool cc2_read_text_clues(const struct document *document, struct cc2_level *level);

void cc2_put_text_clues(FILE *stream, const struct cc2_level *level);

#endif
