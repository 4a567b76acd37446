/* The escape sequences that terminals send for keys and the mouse, each without its ESC. */
#ifndef WEASELS_TERM_INPUT_ESCAPE_SEQUENCE_H
#define WEASELS_TERM_INPUT_ESCAPE_SEQUENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "screen/input.h"
#include "term/input/parameters.h"

/* An input method may send several characters in one sequence. */
enum { MOST_DECODED = MOST_PARTS, LONGEST_SEQUENCE = 8 * MOST_DECODED };

/* Whether `last`, the latest of `length` bytes, ends the sequence that begins with `start`. */
bool escape_sequence_is_whole(const char *start, size_t length, uint8_t last);

/* Returns how many events it makes: none, if it means nothing to the game. Every key has its
 * keycap, whether or not the terminal reports releases. It is safe in a signal handler. */
size_t escape_sequence_decode(const char *sequence, struct input_event events[MOST_DECODED]);

#endif
