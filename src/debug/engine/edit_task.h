/* What follows any change of inputs: the way back to the present, and then the run's result. */
#ifndef WEASELS_DEBUG_ENGINE_EDIT_TASK_H
#define WEASELS_DEBUG_ENGINE_EDIT_TASK_H

#include "debug/engine/debugger_state.h"

struct edit_sequel {
    /* An input whose refusal is to be told, counted from 1; or 0. */
    size_t tried;
    /* The most seconds past the present to look for the result; or 0 for the usual. */
    int32_t seconds;
};

/* Gives the timeline the current branch's inputs, and starts the task. The cursor keeps its frame,
 * and within that its event if the frame is unchanged. */
void edit_task_start(struct debugger *debugger, struct edit_sequel sequel);

#endif
