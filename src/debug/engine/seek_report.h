/* The end of a step, a goto or a continue. */
#ifndef WEASELS_DEBUG_ENGINE_SEEK_REPORT_H
#define WEASELS_DEBUG_ENGINE_SEEK_REPORT_H

#include "debug/engine/debugger_state.h"

/* Ends the pending seek where it has reached, and says where that is and why it stopped. */
void seek_finish_and_report(struct debugger *debugger, struct reply *reply);

#endif
