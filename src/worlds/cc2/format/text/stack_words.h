/* A cell in words, as a legend gives it: "dirt_block up, red_key, floor wires lr". */
#ifndef WEASELS_WORLDS_CC2_FORMAT_TEXT_STACK_WORDS_H
#define WEASELS_WORLDS_CC2_FORMAT_TEXT_STACK_WORDS_H

#include "text/words.h"
#include "worlds/cc2/state/stack.h"

/* Takes all the words; their complaint says what is wrong. Either way, the stack's `actors` are the
 * caller's to free. Each is at cell 0. */
struct cc2_stack cc2_stack_parse(struct words *words);

/* From the top layer down. Stacks that are alike give the same words, and no others do. */
void cc2_stack_put_words(FILE *stream, const struct cc2_stack *stack);

#endif
