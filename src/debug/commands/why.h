/* The answer to `why`, which a failed `expect` also gives. */
#ifndef WEASELS_DEBUG_COMMANDS_WHY_H
#define WEASELS_DEBUG_COMMANDS_WHY_H

#include "debug/engine/debugger_state.h"

/* Fills in a cleared reply. False if there has never been such an entity. */
bool explain(struct debugger *debugger, struct subject subject, struct reply *reply);

#endif
