/* The text of a .c2m: Windows-1252 with CR LF, and a note that holds the clues. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_TEXT_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_TEXT_H

#include "worlds/cc2/format/c2m/c2m_chunks.h"
#include "worlds/cc2/state/cc2_level.h"

#define C2M_CLUE_TAG "[CLUE]"

/* Whether the text begins with one of the tags that mean something in a note. */
bool c2m_is_note_tag(const char *text);

/* UTF-8 that is safe to print, with `line_end` between its lines. It is to be freed, and NULL if
 * memory runs out. */
char *c2m_read_text(struct c2m_bytes bytes, char line_end);

/* Fills in the level's comment and clues. False if memory runs out. */
bool c2m_read_note(struct c2m_bytes note, struct cc2_level *level);

/* The chunks of all the level's text, with a warning for what they cannot hold. False if memory
 * runs out. */
bool c2m_put_texts(const struct c2m_file *file, FILE *stream, const struct cc2_level *level);

#endif
