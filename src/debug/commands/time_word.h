/* A TIME among a command's words. */
#ifndef WEASELS_DEBUG_COMMANDS_TIME_WORD_H
#define WEASELS_DEBUG_COMMANDS_TIME_WORD_H

#include "sim/clock.h"
#include "text/words.h"

/* "T.F", or "T" as that tic's frame `bare`. */
frame_count time_parse(struct words *words, enum frame_part bare);

#endif
