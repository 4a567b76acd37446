/* Inputs by their numbers, as `inputs` lists them. */
#ifndef WEASELS_DEBUG_COMMANDS_INPUT_RANGE_H
#define WEASELS_DEBUG_COMMANDS_INPUT_RANGE_H

#include "sim/command.h"
#include "text/words.h"

/* Indexes, from 0. */
struct input_range {
    size_t first, count;
};

/* "N" */
size_t input_index_parse(struct words *words, struct input_span inputs);

/* "N", "A-B", or "A-" for all from there on. */
struct input_range input_range_parse(struct words *words, struct input_span inputs);

/* As that would read it, with both its ends. */
struct short_text input_range_format(struct input_range range);

#endif
