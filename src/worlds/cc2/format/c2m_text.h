/* The text of a .c2m: Windows-1252 with CR LF, and a note that holds the clues. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_TEXT_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_TEXT_H

#include "worlds/cc2/format/c2m_chunks.h"
#include "worlds/cc2/state/cc2_level.h"

/* UTF-8 that is safe to print, with `line_end` between its lines. It is to be freed, and NULL if
 * memory runs out. */
char *c2m_read_text(struct c2m_bytes bytes, char line_end);

/* Fills in the level's comment and clues. False if memory runs out. */
bool c2m_read_note(struct c2m_bytes note, struct cc2_level *level);

#endif
