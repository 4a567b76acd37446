/* do, inputs, shift and remove. */
#include <inttypes.h>

#include "debug/commands/actions.h"
#include "debug/commands/json.h"
#include "debug/travel/scan.h"
#include "formats/command_text.h"

static void list_inputs(const struct debugger *debugger, struct reply *reply)
{
    struct input_span inputs = timeline_inputs(debugger->cursor.timeline);
    json_t *list = json_array();
    for (size_t i = 0; i < inputs.count; i++)
        json_array_append_new(list, json_pack("{si so ss}", "n", (int)i + 1, "at",
                                              time_to_json(inputs.items[i].frame), "command",
                                              command_format(&inputs.items[i].command).text));
    reply_set(reply, "inputs", list);
}

void act_inputs(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (!words_end(words))
        return;
    list_inputs(debugger, reply);
    struct input_span inputs = timeline_inputs(debugger->cursor.timeline);
    reply_say(reply, inputs.count ? "The run's inputs:" : "The run has no inputs.");
    for (size_t i = 0; i < inputs.count; i++)
        reply_say(reply, "  %3zu  %8s  %s%s", i + 1, clock_format(inputs.items[i].frame).text,
                  command_format(&inputs.items[i].command).text,
                  inputs.items[i].frame > debugger->cursor.now.at.frame ? "  (to come)" : "");
}

struct edit_task {
    struct task task;
    struct position target;
};

static void stand_after_edit(struct cursor *cursor, struct position at, struct reply *reply)
{
    cursor_go(cursor, at);
    const struct sim *sim = cursor->now.sim;
    if (sim_has_ended(sim))
        reply_say(reply, "  The level is now %s at %s.", outcome_names[sim->state->outcome],
                  clock_format(sim->state->ended_at).text);
}

static bool recompute(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct position target = ((struct edit_task *)task)->target;
    bool ready = cursor_approach(&debugger->cursor, target);
    task->reached = timeline_now(debugger->cursor.timeline);
    if (ready)
        stand_after_edit(&debugger->cursor, target, reply);
    return ready;
}

static void stop_recomputing(struct task *task, struct debugger *debugger, struct reply *reply)
{
    task_say_interrupted(reply, "  interrupted at %s; the edit stands",
                         clock_format(task->reached).text);
    stand_after_edit(&debugger->cursor, position_after(task->reached), reply);
}

/* Takes the timeline back to before the edit, where making it costs nothing, and starts the task of
 * returning. The cursor keeps its frame, and within that its event if the frame is unchanged. */
static void prepare_for_edit(struct debugger *debugger, frame_count first_changed)
{
    static const struct task_type type = {"Recomputing", recompute, stop_recomputing, NULL};
    struct timeline *timeline = debugger->cursor.timeline;
    struct edit_task *edit = debugger_start_task(debugger, &type, sizeof *edit);
    edit->target = debugger->cursor.now.at;
    if (first_changed > edit->target.frame)
        return;
    edit->target = position_after(edit->target.frame);
    timeline_seek(timeline, timeline_keyframe(timeline, first_changed - 1)->frame);
}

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

void act_do(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct timeline *timeline = debugger->cursor.timeline;
    struct command command;
    if (!command_parse(words, debugger_world(debugger), &command))
        return;
    frame_count due = timeline_now(timeline) + 1;
    size_t count_before = timeline_inputs(timeline).count;
    if (sim_has_ended(timeline_sim(timeline))) {
        reply_fail(reply, "the level has ended; go back before giving a command");
        return;
    }
    if (!debugger->cursor.giving)
        timeline_cut(timeline, due - 1);
    if (!timeline_give(timeline, command)) {
        reply_fail(reply, "the run is full: the limit is %d inputs", MOST_INPUTS);
        return;
    }
    debugger->cursor.giving = true;
    struct input_span inputs = timeline_inputs(timeline);
    reply_set(reply, "at", time_to_json(due));
    reply_say(reply, "Input %zu is '%s', at %s.", inputs.count, command_format(&command).text,
              clock_format(due).text);
    if (inputs.count <= count_before)
        reply_say(reply, "  Later inputs dropped: %zu.", count_before + 1 - inputs.count);
    struct refusal_watch watch = {&inputs.items[inputs.count - 1], reply};
    scan_frames(timeline, due, clock_frame(clock_tic(due), FRAME_THIRD),
                &(struct scanner){NULL, note_refusal, &watch});
    stand_after_edit(&debugger->cursor, debugger->cursor.now.at, reply);
}

static size_t parse_input_index(const struct debugger *debugger, struct words *words)
{
    size_t count = timeline_inputs(debugger->cursor.timeline).count;
    if (count == 0)
        words_fail(words, "the run has no inputs");
    return (size_t)words_number(words, "N", 1, (int32_t)count) - 1;
}

static frame_count parse_delta(struct words *words)
{
    const char *word = words_word(words, "DELTA");
    struct words number;
    words_start(&number, word);
    int32_t tenths = words_decimal(&number, "DELTA", 10, -LAST_TIC, LAST_TIC);
    if (words_failed(&number) || abs32(tenths) % 10 >= FRAMES_PER_TIC)
        words_fail(words, "DELTA must be a number of tics such as 5 or -12, or T.F, not '%.40s'",
                   word);
    return tenths / 10 * FRAMES_PER_TIC + tenths % 10;
}

void act_shift(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct timeline *timeline = debugger->cursor.timeline;
    size_t index = parse_input_index(debugger, words);
    frame_count delta = parse_delta(words);
    if (!words_end(words))
        return;
    struct input input = timeline_inputs(timeline).items[index];
    frame_count frame = input.frame + delta;
    if (frame < 1 || frame > LAST_FRAME) {
        reply_fail(reply, "input %zu is at %s, and must stay between 1.0 and %s", index + 1,
                   clock_format(input.frame).text, clock_format(LAST_FRAME).text);
        return;
    }
    prepare_for_edit(debugger, min32(frame, input.frame));
    timeline_retime(timeline, index, frame);
    reply_say(reply, "Moved '%s' from %s to %s.", command_format(&input.command).text,
              clock_format(input.frame).text, clock_format(frame).text);
    list_inputs(debugger, reply);
}

void act_remove(struct debugger *debugger, struct words *words, struct reply *reply)
{
    size_t index = parse_input_index(debugger, words);
    if (!words_end(words))
        return;
    struct input input = timeline_inputs(debugger->cursor.timeline).items[index];
    prepare_for_edit(debugger, input.frame);
    timeline_remove(debugger->cursor.timeline, index);
    reply_say(reply, "Removed '%s' from %s.", command_format(&input.command).text,
              clock_format(input.frame).text);
    list_inputs(debugger, reply);
}
