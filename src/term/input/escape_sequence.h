/* The escape sequences that terminals send for keys and the mouse, each without its ESC. */
#ifndef WEASELS_TERM_INPUT_ESCAPE_SEQUENCE_H
#define WEASELS_TERM_INPUT_ESCAPE_SEQUENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "screen/input.h"

/* Whether `last`, the latest of `length` bytes, ends the sequence that begins with `start`. */
bool escape_sequence_is_whole(const char *start, size_t length, uint8_t last);

/* False for a sequence that means nothing to the game. */
bool escape_sequence_decode(const char *sequence, struct input_event *event);

#endif
