/* What goes amiss in a script without failing it: a replay that no longer fits its level, and
 * commands that the game refuses. */
#ifndef WEASELS_DEBUG_SCRIPT_WARNINGS_H
#define WEASELS_DEBUG_SCRIPT_WARNINGS_H

#include "debug/script.h"

/* Start it zeroed. */
struct script_warnings {
    json_t *told; /* the set of this run's refusals so far */
    int32_t run;
    uint64_t edition;
    int32_t checked_tic; /* the inputs of this edition have been tried up to here */
};

/* Adds what the script's last command has brought to light. A refusal is told once: at its `do`, or
 * else at the first `expect` after it. */
void script_warnings_gather(struct script_warnings *state, const struct script *script,
                            const struct debugger *debugger, const struct reply *reply,
                            struct problems *warnings);
void script_warnings_free(struct script_warnings *state);

#endif
