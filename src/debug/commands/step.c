/* step, back, goto, continue and reverse-continue. */
#include "base/table.h"
#include "debug/commands/actions.h"
#include "debug/commands/time_word.h"
#include "debug/engine/seek_task.h"

static const struct step_unit_type *parse_unit(struct words *words)
{
    if (!words_remain(words) || words_number_follows(words))
        return &step_units[UNIT_TIC];
    for (enum step_unit unit = 0; unit < STEP_UNIT_COUNT; unit++)
        if (words_accept(words, step_units[unit].plural))
            return &step_units[unit];
    return &step_units[words_choice(words, "UNIT", ROW_NAMES(step_units))];
}

static void begin_step(struct debugger *debugger, struct words *words,
                       enum time_direction direction)
{
    struct step_request step = {
        .unit = parse_unit(words), .count = 1, .only = NO_SUBJECT, .direction = direction};
    if (words_number_follows(words))
        step.count = words_number(words, "N", 1, LAST_TIC);
    if (step.unit->takes_subject && words_remain(words))
        step.only = subject_parse(words);
    if (words_end(words))
        pending_seek_step(seek_task_start(debugger), &debugger->cursor, step);
}

void act_step(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    begin_step(debugger, words, TIME_FORWARD);
}

void act_back(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    begin_step(debugger, words, TIME_BACKWARD);
}

static void go_to_mark(struct debugger *debugger, struct words *words)
{
    const struct mark *mark = marks_find(&debugger->marks, words_word(words, "TIME"));
    if (!mark)
        words_fail(words, "TIME must be T, T.F or the name of a mark, and there is no mark '%.40s'",
                   words->word);
    if (words_end(words) && mark)
        pending_seek_return(seek_task_start(debugger), mark_position(mark, &debugger->cursor));
}

void act_goto(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    if (!words_number_follows(words)) {
        go_to_mark(debugger, words);
        return;
    }
    frame_count frame = time_parse(words, FRAME_THIRD);
    if (words_end(words))
        pending_seek_goto(seek_task_start(debugger), frame);
}

static void run_to_hit(struct debugger *debugger, struct words *words,
                       enum time_direction direction)
{
    if (words_end(words))
        pending_seek_continue(seek_task_start(debugger), &debugger->cursor,
                              breakpoints_matcher(&debugger->breakpoints), direction,
                              debugger->options.interruptible);
}

void act_continue(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    run_to_hit(debugger, words, TIME_FORWARD);
}

void act_reverse_continue(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    run_to_hit(debugger, words, TIME_BACKWARD);
}
