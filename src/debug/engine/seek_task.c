#include "debug/engine/seek_task.h"

#include <inttypes.h>

#include "base/table.h"

TABLE_BEGIN(stop_names);
static const char *const stop_names[] = {
    [ROW(SEARCH_RUNNING)] = "interrupt", [ROW(SEARCH_FOUND)] = "breakpoint",
    [ROW(SEARCH_AT_START)] = "start",    [ROW(SEARCH_AT_END)] = "end",
    [ROW(SEARCH_AT_LIMIT)] = "limit",
};
TABLE_END(stop_names, SEARCH_STATE_COUNT);

static void report_hit(struct debugger *debugger, const struct match *match, struct reply *reply)
{
    const struct breakpoint *hit = breakpoints_find(&debugger->breakpoints, match->tag);
    reply_set(reply, "id", json_integer(hit->id));
    reply_say(reply, "  hit %" PRId32 ": %s", hit->id, breakpoint_format(hit).text);
    if (hit->trigger != ON_CHANGE)
        return;
    struct value value = {VALUE_NAME, 0, "gone"};
    bool present = path_read(&hit->watched, &debugger->cursor.now, &value);
    reply_set(reply, "value", present ? value_to_json(value) : json_null());
    reply_say(reply, "  %s = %s", path_format_name(&hit->watched).text, value_format(value).text);
    if (hit->watched.subject.id != NOBODY)
        debugger->selection = hit->watched.subject;
}

static void report_match(struct debugger *debugger, const struct pending_seek *seek,
                         struct reply *reply)
{
    const struct match *match = &seek->search.found;
    if (seek->kind == PENDING_CONTINUE)
        report_hit(debugger, match, reply);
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

/* Ends it where it has reached. */
static void finish(struct task *task, struct debugger *debugger, struct reply *reply)
{
    const struct pending_seek *seek = &((struct seek_task *)task)->seek;
    enum search_state state = pending_seek_state(seek);
    pending_seek_move_cursor(seek, &debugger->cursor);

    const struct moment *now = &debugger->cursor.now;
    reply_say(reply, "at %s %s", clock_format(now->at.frame).text, moment_phase_name(now));
    if (seek->kind == PENDING_CONTINUE || state != SEARCH_FOUND)
        reply_set(reply, "stopped", json_string(stop_names[state]));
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

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct pending_seek *seek = &((struct seek_task *)task)->seek;
    bool ready = pending_seek_advance(seek, &debugger->cursor);
    task->reached = pending_seek_progress(seek, &debugger->cursor);
    if (ready)
        finish(task, debugger, reply);
    return ready;
}

static void close_seek(struct task *task)
{
    pending_seek_close(&((struct seek_task *)task)->seek);
}

struct pending_seek *seek_task_start(struct debugger *debugger)
{
    static const struct task_type type = {"Running", advance, finish, close_seek};
    struct seek_task *task = debugger_start_task(debugger, &type, sizeof *task);
    return &task->seek;
}
