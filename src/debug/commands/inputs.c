/* inputs, do, insert, change, shift, remove, undo, redo and result. */
#include <stdlib.h>

#include "debug/commands/actions.h"
#include "debug/commands/input_range.h"
#include "debug/commands/json.h"
#include "debug/commands/time_word.h"
#include "debug/engine/edit_task.h"
#include "formats/command_text.h"

/* A program that plays through a pipe gives a `do` for every move, so its result must be quick. */
enum { DO_FORECAST_SECONDS = 60 };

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

/* A copy of the inputs, for an edit to work on. */
static struct input_list draft_of(const struct debugger *debugger)
{
    struct input_list draft = {0};
    input_list_splice(&draft, 0, 0, timeline_inputs(debugger->cursor.timeline));
    return draft;
}

/* Makes the draft the run, and frees it. False, and the reply has failed, if it is too long. */
static bool commit(struct debugger *debugger, struct input_list *draft, const char *name,
                   struct edit_sequel sequel, struct reply *reply)
{
    bool fits = draft->count <= MOST_INPUTS;
    if (fits) {
        struct edit_log *log = branches_catch_up(&debugger->branches, debugger->cursor.timeline);
        edit_log_add(log, input_list_span(draft), name, debugger->cursor.giving);
        edit_task_start(debugger, sequel);
    } else {
        reply_fail(reply, "the run is full: the limit is %d inputs", MOST_INPUTS);
    }
    free(draft->items);
    return fits;
}

static size_t count_through(const struct input_list *inputs, frame_count frame)
{
    return inputs_between(input_list_span(inputs), 0, frame).count;
}

/* Puts it in place of that range, which may be empty. */
static bool put_input(struct debugger *debugger, struct input_list *draft, struct input_range place,
                      struct input input, struct edit_sequel sequel, struct reply *reply)
{
    input_list_splice(draft, place.first, place.count, (struct input_span){&input, 1});
    sequel.tried = place.first + 1;
    struct command_text command = command_format(&input.command);
    char name[128] = "";
    text_append(name, sizeof name, "'%s' at %s", command.text, clock_format(input.frame).text);
    if (!commit(debugger, draft, name, sequel, reply))
        return false;
    reply_set(reply, "n", json_integer((json_int_t)sequel.tried));
    reply_set(reply, "at", time_to_json(input.frame));
    reply_say(reply, "Input %zu is '%s', at %s.", sequel.tried, command.text,
              clock_format(input.frame).text);
    return true;
}

void act_do(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct cursor *cursor = &debugger->cursor;
    struct input input = {.frame = timeline_now(cursor->timeline) + 1};
    if (!command_parse(words, debugger_world(debugger), &input.command))
        return;
    if (sim_has_ended(timeline_sim(cursor->timeline))) {
        reply_fail(reply, "the level has ended; go back before giving a command");
        return;
    }
    struct input_list draft = draft_of(debugger);
    size_t kept = count_through(&draft, cursor->giving ? input.frame : input.frame - 1);
    struct input_range dropped = {kept, draft.count - kept};
    if (!put_input(debugger, &draft, dropped, input,
                   (struct edit_sequel){.seconds = DO_FORECAST_SECONDS}, reply))
        return;
    cursor->giving = true;
    if (dropped.count > 0)
        reply_say(reply, "  Later inputs dropped: %zu.", dropped.count);
}

void act_insert(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct input input = {.frame = max32(1, time_parse(words, FRAME_FIRST))};
    if (words_failed(words) || !command_parse(words, debugger_world(debugger), &input.command))
        return;
    struct input_list draft = draft_of(debugger);
    struct input_range place = {count_through(&draft, input.frame), 0};
    if (put_input(debugger, &draft, place, input, (struct edit_sequel){0}, reply))
        list_inputs(debugger, reply);
}

void act_change(struct debugger *debugger, struct words *words, struct reply *reply)
{
    size_t index = input_index_parse(words, timeline_inputs(debugger->cursor.timeline));
    struct command command;
    if (words_failed(words) || !command_parse(words, debugger_world(debugger), &command))
        return;
    struct input_list draft = draft_of(debugger);
    put_input(debugger, &draft, (struct input_range){index, 1},
              (struct input){draft.items[index].frame, command}, (struct edit_sequel){0}, reply);
    list_inputs(debugger, reply);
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

/* The moved ones keep their order, and go after any others of their frames. */
static struct input_list shifted(struct input_span inputs, struct input_range range,
                                 frame_count delta)
{
    struct input_list merged = {0};
    size_t moved = range.first;
    size_t end = range.first + range.count;
    for (size_t still = range.first == 0 ? end : 0; still < inputs.count || moved < end;) {
        bool takes_moved =
            moved < end && (still == inputs.count ||
                            inputs.items[moved].frame + delta < inputs.items[still].frame);
        struct input input = inputs.items[takes_moved ? moved++ : still++];
        input.frame += takes_moved ? delta : 0;
        input_list_splice(&merged, merged.count, 0, (struct input_span){&input, 1});
        if (still == range.first)
            still = end;
    }
    return merged;
}

static struct short_text describe(struct input_span inputs, struct input_range range)
{
    struct short_text words = {""};
    if (range.count == 1)
        text_append(words.text, sizeof words.text, "'%s'",
                    command_format(&inputs.items[range.first].command).text);
    else
        text_append(words.text, sizeof words.text, "inputs %s", input_range_format(range).text);
    return words;
}

void act_shift(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct input_span inputs = timeline_inputs(debugger->cursor.timeline);
    struct input_range range = input_range_parse(words, inputs);
    frame_count delta = parse_delta(words);
    if (!words_end(words))
        return;
    size_t leading = delta < 0 ? range.first : range.first + range.count - 1;
    frame_count reached = inputs.items[leading].frame + delta;
    if (reached < 1 || reached > LAST_FRAME) {
        reply_fail(reply, "input %zu is at %s, and must stay between 1.0 and %s", leading + 1,
                   clock_format(inputs.items[leading].frame).text, clock_format(LAST_FRAME).text);
        return;
    }
    frame_count from = inputs.items[range.first].frame;
    char name[128] = "";
    text_append(name, sizeof name, "moving %s", describe(inputs, range).text);
    reply_say(reply, "Moved %s from %s to %s.", describe(inputs, range).text,
              clock_format(from).text, clock_format(from + delta).text);
    struct input_list draft = delta == 0 ? draft_of(debugger) : shifted(inputs, range, delta);
    commit(debugger, &draft, name, (struct edit_sequel){0}, reply);
    list_inputs(debugger, reply);
}

void act_remove(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct input_span inputs = timeline_inputs(debugger->cursor.timeline);
    struct input_range range = input_range_parse(words, inputs);
    if (!words_end(words))
        return;
    char name[128] = "";
    text_append(name, sizeof name, "removing %s", describe(inputs, range).text);
    reply_say(reply, "Removed %s from %s.", describe(inputs, range).text,
              clock_format(inputs.items[range.first].frame).text);
    struct input_list draft = draft_of(debugger);
    input_list_splice(&draft, range.first, range.count, (struct input_span){0});
    commit(debugger, &draft, name, (struct edit_sequel){0}, reply);
    list_inputs(debugger, reply);
}

static void retrace(struct debugger *debugger, struct words *words, bool undoes,
                    struct reply *reply)
{
    if (!words_end(words))
        return;
    struct edit_log *log = branches_catch_up(&debugger->branches, debugger->cursor.timeline);
    const struct edit *edit = undoes ? edit_log_undo(log) : edit_log_redo(log);
    if (!edit) {
        reply_fail(reply, "there is nothing to %s", undoes ? "undo" : "redo");
        return;
    }
    if (undoes)
        debugger->cursor.giving &= edit->was_giving;
    edit_task_start(debugger, (struct edit_sequel){0});
    reply_say(reply, "%s %s.", undoes ? "Undid" : "Redid", edit->name.text);
    list_inputs(debugger, reply);
}

void act_undo(struct debugger *debugger, struct words *words, struct reply *reply)
{
    retrace(debugger, words, true, reply);
}

void act_redo(struct debugger *debugger, struct words *words, struct reply *reply)
{
    retrace(debugger, words, false, reply);
}

void act_result(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (!words_end(words))
        return;
    size_t count = branches_catch_up(&debugger->branches, debugger->cursor.timeline)->inputs.count;
    edit_task_start(debugger, (struct edit_sequel){0});
    reply_say(reply, "Branch '%s' has %zu input%s%s.", debugger->branches.current->name.text, count,
              count == 1 ? "" : "s",
              debugger->cursor.now.sim->level->sandbox ? ", and no end" : "");
}
