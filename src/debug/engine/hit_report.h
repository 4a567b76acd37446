/* What `continue` says of the breakpoint that stopped it. */
#ifndef WEASELS_DEBUG_ENGINE_HIT_REPORT_H
#define WEASELS_DEBUG_ENGINE_HIT_REPORT_H

#include "debug/engine/debugger_state.h"
#include "debug/engine/reply.h"

/* The cursor stands at the hit. It selects whom the hit is about, and deletes a temporary one. */
void hit_report(struct debugger *debugger, const struct breakpoint *hit, struct reply *reply);

#endif
