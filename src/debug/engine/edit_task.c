#include "debug/engine/edit_task.h"

#include "base/must.h"
#include "debug/engine/forecast.h"

enum edit_stage { RETURNING, TRYING, FORECASTING };

struct edit_task {
    struct task task;
    struct edit_sequel sequel;
    enum edit_stage stage;
    struct position target;
    struct scan trial;
    struct forecast forecast;
};

struct refusal_watch {
    const struct input *input;
    struct reply *reply;
};

static void note_refusal(void *context, const struct moment *moment, const struct event *event)
{
    (void)moment;
    const struct refusal_watch *watch = context;
    if (event->kind != EVENT_REFUSAL || event->input != watch->input)
        return;
    reply_set(watch->reply, "refused", json_string(event->text));
    reply_say(watch->reply, "  It will be refused: %s", event->text);
}

static const struct input *tried_input(const struct edit_task *edit, const struct cursor *cursor)
{
    return &timeline_inputs(cursor->timeline).items[edit->sequel.tried - 1];
}

static void arrive(struct edit_task *edit, struct cursor *cursor, struct position at)
{
    cursor_go(cursor, at);
    const struct sim *sim = timeline_sim(cursor->timeline);
    struct forecast *forecast = &edit->forecast;
    *forecast = forecast_open(sim, timeline_inputs(cursor->timeline));
    frame_count most = edit->sequel.seconds * sim->world->tics_per_second * FRAMES_PER_TIC;
    if (most > 0)
        forecast->horizon = min32(forecast->horizon, sim->state->frame + most);
    edit->task.gives_way = true;
    edit->stage = FORECASTING;

    frame_count due = edit->sequel.tried ? tried_input(edit, cursor)->frame : INT32_MAX;
    if (due - sim->state->frame > SEARCH_TICS * FRAMES_PER_TIC)
        return;
    edit->trial = scan_aside(cursor->timeline);
    scan_aim(&edit->trial, due, clock_frame(clock_tic(due), FRAME_THIRD));
    edit->stage = TRYING;
}

static void say_result(const struct forecast *forecast, struct reply *reply)
{
    reply_set(reply, "result", forecast_to_json(forecast));
    if (!forecast->sim->level->sandbox)
        reply_say(reply, "  The run is %s.", forecast_format(forecast).text);
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct edit_task *edit = (struct edit_task *)task;
    struct cursor *cursor = &debugger->cursor;
    if (edit->stage == RETURNING) {
        bool is_near = cursor_approach(cursor, edit->target);
        task->reached = timeline_now(cursor->timeline);
        if (is_near)
            arrive(edit, cursor, edit->target);
        return false;
    }
    if (edit->stage == TRYING) {
        struct refusal_watch watch = {tried_input(edit, cursor), reply};
        if (scan_advance(&edit->trial, &(struct scanner){NULL, note_refusal, &watch}))
            edit->stage = FORECASTING;
        return false;
    }
    bool is_known = forecast_advance(&edit->forecast);
    task->reached = edit->forecast.sim->state->frame;
    if (is_known)
        say_result(&edit->forecast, reply);
    return is_known;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct edit_task *edit = (struct edit_task *)task;
    task_say_interrupted(reply, "  interrupted at %s; the edit stands",
                         clock_format(task->reached).text);
    if (edit->stage == RETURNING)
        arrive(edit, &debugger->cursor, position_after(task->reached));
    say_result(&edit->forecast, reply);
}

static void close_edit(struct task *task)
{
    struct edit_task *edit = (struct edit_task *)task;
    scan_close(&edit->trial);
    forecast_close(&edit->forecast);
}

void edit_task_start(struct debugger *debugger, struct edit_sequel sequel)
{
    static const struct task_type type = {"Recomputing", advance, interrupt, close_edit};
    struct timeline *timeline = debugger->cursor.timeline;
    struct edit_task *edit = debugger_start_task(debugger, &type, sizeof *edit);
    edit->sequel = sequel;
    edit->target = debugger->cursor.now.at;

    struct input_span inputs = input_list_span(&debugger->branches.current->log.inputs);
    frame_count parting = inputs_parting(timeline_inputs(timeline), inputs);
    if (parting <= edit->target.frame) {
        /* From before the change, making it costs nothing. */
        edit->target = position_after(edit->target.frame);
        timeline_seek(timeline, timeline_keyframe(timeline, parting - 1)->frame);
    }
    must(timeline_replace(timeline, inputs) ? timeline : NULL);
    debugger->branches.edition = timeline_edition(timeline);
}
