/* The rest of a command that may take a while. It is done a slice at a time, and may be cut short
 * between any two. */
#ifndef WEASELS_DEBUG_ENGINE_TASK_H
#define WEASELS_DEBUG_ENGINE_TASK_H

#include "debug/engine/reply.h"
#include "sim/clock.h"

struct debugger;

/* The first member of each kind of task. */
struct task {
    const struct task_type *type;
    frame_count reached; /* for showing how it is getting on */
    bool gives_way;      /* what is left is not worth a key: one that stops it is obeyed too */
};

struct task_type {
    const char *doing; /* "Running" */
    /* Does one slice, and says whether the reply is now whole. */
    bool (*advance)(struct task *task, struct debugger *debugger, struct reply *reply);
    /* Makes the reply whole at once. At least one slice has been done. */
    void (*interrupt)(struct task *task, struct debugger *debugger, struct reply *reply);
    void (*close)(struct task *task); /* optional; frees what it holds */
};

/* For `interrupt`: says so, and what came of it. */
PRINTF_LIKE(2) void task_say_interrupted(struct reply *reply, const char *format, ...);

#endif
