#include "debug/engine/seek_task.h"

#include <inttypes.h>

#include "base/table.h"
#include "debug/engine/hit_report.h"

TABLE_BEGIN(stop_names);
static const char *const stop_names[] = {
    [ROW(SEARCH_RUNNING)] = "interrupt", [ROW(SEARCH_FOUND)] = "breakpoint",
    [ROW(SEARCH_AT_START)] = "start",    [ROW(SEARCH_AT_END)] = "end",
    [ROW(SEARCH_AT_LIMIT)] = "limit",
};
TABLE_END(stop_names, SEARCH_STATE_COUNT);

static void report_match(struct debugger *debugger, const struct pending_seek *seek,
                         struct reply *reply)
{
    const struct match *match = &seek->search.found;
    if (match->event.type) {
        reply_say(
            reply, "  %s: %s", subject_format(match->event.who, match->event.type).text,
            recorded_event_format(cursor_event(&debugger->cursor), debugger_world(debugger)).text);
        debugger->selection = match->event.who;
    }
}

struct seek_task {
    struct task task;
    struct pending_seek seek;
};

/* The cursor has been moved. `hit` is the breakpoint that stopped it, or NULL. */
static void report(struct debugger *debugger, const struct pending_seek *seek,
                   const struct breakpoint *hit, struct reply *reply)
{
    enum search_state state = pending_seek_state(seek);

    const struct moment *now = &debugger->cursor.now;
    reply_say(reply, "at %s %s", clock_format(now->at.frame).text, moment_phase_name(now));
    if (seek->kind == PENDING_CONTINUE || state != SEARCH_FOUND)
        reply_set(reply, "stopped", json_string(stop_names[state]));
    if (hit)
        hit_report(debugger, hit, reply);
    if (state == SEARCH_FOUND && seek->kind != PENDING_GOTO)
        report_match(debugger, seek, reply);
    if (state == SEARCH_RUNNING)
        reply_say(reply, "  interrupted");
    else if (pending_seek_is_fruitless(seek))
        reply_say(reply, "  found no such %s", seek->step.unit->name);
    else if (state == SEARCH_AT_LIMIT)
        reply_say(reply, "  nothing stopped it in %d tics", SEARCH_TICS);
    if (sim_has_ended(now->sim))
        reply_say(reply, "  %s at %s: %s", outcome_names[now->sim->state->outcome],
                  clock_format(now->sim->state->ended_at).text, now->sim->world->verdict(now->sim));
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    const struct pending_seek *seek = &((struct seek_task *)task)->seek;
    pending_seek_move_cursor(seek, &debugger->cursor);
    report(debugger, seek, NULL, reply);
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct pending_seek *seek = &((struct seek_task *)task)->seek;
    bool ready = pending_seek_advance(seek, &debugger->cursor);
    task->reached = pending_seek_progress(seek, &debugger->cursor);
    if (!ready)
        return false;
    pending_seek_move_cursor(seek, &debugger->cursor);
    const struct breakpoint *hit = NULL;
    if (seek->kind == PENDING_CONTINUE && pending_seek_state(seek) == SEARCH_FOUND) {
        hit = breakpoints_heed(&debugger->breakpoints, &debugger->cursor);
        if (!hit) {
            pending_seek_go_on(seek, &debugger->cursor);
            return false;
        }
    }
    report(debugger, seek, hit, reply);
    return true;
}

static void close_seek(struct task *task)
{
    pending_seek_close(&((struct seek_task *)task)->seek);
}

struct pending_seek *seek_task_start(struct debugger *debugger)
{
    static const struct task_type type = {"Running", advance, interrupt, close_seek};
    struct seek_task *task = debugger_start_task(debugger, &type, sizeof *task);
    return &task->seek;
}
