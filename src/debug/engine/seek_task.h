/* A step, a goto or a continue, which ends by saying where it stopped and why. */
#ifndef WEASELS_DEBUG_ENGINE_SEEK_TASK_H
#define WEASELS_DEBUG_ENGINE_SEEK_TASK_H

#include "debug/engine/debugger_state.h"

/* Gives the seek for the caller to begin. */
struct pending_seek *seek_task_start(struct debugger *debugger);

#endif
