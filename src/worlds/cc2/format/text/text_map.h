/* The [map] and [legend] of a level's text. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_TEXT_MAP_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_TEXT_MAP_H

#include "text/document.h"
#include "worlds/cc2/state/cc2_level.h"

/* Fills in the level's size, tiles and actors. False if it has added any problem. */
bool cc2_read_text_map(const struct document *document, struct cc2_level *level);

/* The line that a complaint about the map as a whole should name. */
int32_t cc2_text_map_line(const struct document *document);

/* Both sections, with symbols of its own choosing. False if memory runs out. */
bool cc2_put_text_map(FILE *stream, const struct cc2_level *level);

#endif
