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

static void forget_answers(struct debugger *debugger)
{
    free(debugger->answers.route);
    debugger->answers = (struct answers){.edition = debugger->cursor.edition};
}

struct answers *debugger_answers(struct debugger *debugger)
{
    if (debugger->answers.edition != debugger->cursor.edition)
        forget_answers(debugger);
    return &debugger->answers;
}

const struct sim *debugger_ghost(struct debugger *debugger)
{
    const struct moment *now = &debugger->cursor.now;
    return ghost_approach(&debugger->ghost, &debugger->branches, debugger->cursor.timeline,
                          now->at.frame);
}

bool debugger_ghost_lags(struct debugger *debugger)
{
    return ghost_is_wanted(&debugger->ghost, &debugger->branches) && !debugger_ghost(debugger);
}

/* All that was worked out from the level. */
static void leave_level(struct debugger *debugger)
{
    debugger_end_task(debugger);
    forget_answers(debugger);
    ghost_close(&debugger->ghost);
    cursor_close(&debugger->cursor);
    loaded_run_close(&debugger->loaded);
}

static void drop_run(struct debugger *debugger)
{
    leave_level(debugger);
    breakpoints_clear(&debugger->breakpoints);
    branches_close(&debugger->branches);
    debugger->displays.count = debugger->marks.count = 0;
}

void debugger_stop_sourcing(struct debugger *debugger)
{
    while (debugger->source_count > 0)
        script_file_close(&debugger->sources[--debugger->source_count]);
}

const char *debugger_script(const struct debugger *debugger)
{
    return debugger->source_count ? debugger->sources[debugger->source_count - 1].path
                                  : debugger->options.script;
}

void debugger_free(struct debugger *debugger)
{
    if (debugger) {
        drop_run(debugger);
        debugger_stop_sourcing(debugger);
    }
    free(debugger);
}

static void enter_level(struct debugger *debugger, struct timeline *timeline,
                        const char *level_name)
{
    cursor_open(&debugger->cursor, timeline);
    debugger->level_name = level_name;
    debugger->runs++;
}

void debugger_attach(struct debugger *debugger, struct timeline *timeline, const char *level_name)
{
    drop_run(debugger);
    enter_level(debugger, timeline, level_name);
    branches_open(&debugger->branches, timeline);
    debugger->selection = NO_SUBJECT;
}

void debugger_reattach(struct debugger *debugger, struct timeline *timeline, const char *level_name)
{
    if (debugger->loaded.timeline || timeline_sim(timeline)->world != debugger_world(debugger)) {
        debugger_attach(debugger, timeline, level_name);
        return;
    }
    branches_catch_up(&debugger->branches, debugger->cursor.timeline);
    leave_level(debugger);
    enter_level(debugger, timeline, level_name);
    debugger->branches.edition = timeline_edition(timeline);
    for (size_t i = 0; i < debugger->marks.count; i++)
        debugger->marks.items[i].at.event = WHOLE_FRAME;
}

void debugger_adopt(struct debugger *debugger, struct loaded_run run)
{
    debugger_attach(debugger, run.timeline, run.level_name);
    debugger->loaded = run;
}
