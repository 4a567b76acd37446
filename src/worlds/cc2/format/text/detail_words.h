/* The words that follow a name in a cell: sides, a colour, a letter, a gate's facing, tracks. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_DETAIL_WORDS_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_DETAIL_WORDS_H

#include "text/words.h"
#include "worlds/cc2/state/stack.h"

/* Of a custom floor or wall; then NULL. */
extern const char *const cc2_colour_names[];

/* One word: letters of "urdl" in any order, or a direction's name. `owner` is the word before. */
uint8_t cc2_sides_parse(struct words *words, const char *owner);

/* Those of the tile's terrain, but for wires and tunnels. Each is written after a space. */
void cc2_details_parse(struct words *words, struct cc2_tile *tile);
void cc2_details_put(FILE *stream, const struct cc2_tile *tile);

#endif
