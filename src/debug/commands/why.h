/* The answer to `why`, which a failed `expect` also gives. */
#ifndef WEASELS_DEBUG_COMMANDS_WHY_H
#define WEASELS_DEBUG_COMMANDS_WHY_H

#include "debug/engine/debugger_state.h"

/* Puts an answer into the command's reply. It is NULL if there has never been such an entity. */
typedef void answer_taker(struct debugger *debugger, struct subject subject,
                          const struct reply *answer, struct reply *reply);

/* Starts the task of finding it. */
void why_start(struct debugger *debugger, struct subject subject, answer_taker *take);

#endif
