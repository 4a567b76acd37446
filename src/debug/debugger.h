/* The debugger: lines of text in, replies out. The prompt, batches and tests all use this. */
#ifndef WEASELS_DEBUG_DEBUGGER_H
#define WEASELS_DEBUG_DEBUGGER_H

#include "debug/engine/debugger_state.h"

/* Carries out a line as people type it, and fills in a cleared reply. */
void debugger_run(struct debugger *debugger, const char *line, struct reply *reply);

/* The same in slices. The reply is whole once the debugger is no longer busy. */
void debugger_begin(struct debugger *debugger, const char *line, struct reply *reply);
/* While a file is being sourced: begins its next line, or at its end answers the `source`. */
void debugger_begin_sourced(struct debugger *debugger, struct reply *reply);
void debugger_work(struct debugger *debugger, struct reply *reply);
void debugger_finish(struct debugger *debugger, struct reply *reply);
void debugger_interrupt(struct debugger *debugger, struct reply *reply);

#endif
