#include "debug/engine/debugger_state.h"

#include <assert.h>
#include <stdlib.h>

#include "base/must.h"

struct debugger *debugger_new(const struct debugger_options *options)
{
    struct debugger *debugger = must_allocate(1, sizeof *debugger);
    debugger->options = *options;
    debugger->selection = NO_SUBJECT;
    return debugger;
}

void *debugger_start_task(struct debugger *debugger, const struct task_type *type, size_t size)
{
    assert(!debugger->task && size >= sizeof(struct task));
    debugger->task = must_allocate(1, size);
    debugger->task->type = type;
    return debugger->task;
}

void debugger_end_task(struct debugger *debugger)
{
    if (debugger->task && debugger->task->type->close)
        debugger->task->type->close(debugger->task);
    free(debugger->task);
    debugger->task = NULL;
}

static void drop_run(struct debugger *debugger)
{
    debugger_end_task(debugger);
    cursor_close(&debugger->cursor);
    loaded_run_close(&debugger->loaded);
    breakpoints_clear(&debugger->breakpoints);
}

void debugger_free(struct debugger *debugger)
{
    if (debugger)
        drop_run(debugger);
    free(debugger);
}

void debugger_attach(struct debugger *debugger, struct timeline *timeline, const char *level_name)
{
    drop_run(debugger);
    cursor_open(&debugger->cursor, timeline);
    debugger->level_name = level_name;
    debugger->selection = NO_SUBJECT;
    debugger->runs++;
}

void debugger_adopt(struct debugger *debugger, struct loaded_run run)
{
    debugger_attach(debugger, run.timeline, run.level_name);
    debugger->loaded = run;
}
