/* Long commands come in short slices, and may be cut short after any of them. */
#include <stdlib.h>

#include "base/array.h"
#include "debug/session.h"
#include "formats/recording.h"
#include "sim/digest.h"
#include "text/whole_file.h"

#define LEVEL RULE_LEVELS "walk-and-turn.level"

enum { TICS = 20000, FEW_SLICES = 20 };

/* Far into a run that has room for few keyframes, so that any seek back may be a long one. */
static struct session *open_long_run(void)
{
    struct session *session = session_open(LEVEL, NULL);
    struct loaded_run *run = &session->debugger->loaded;
    timeline_free(run->timeline);
    run->timeline = timeline_new(run->level, (struct input_span){0},
                                 8 * session->debugger->cursor.now.sim->state_size);
    cursor_close(&session->debugger->cursor);
    cursor_open(&session->debugger->cursor, run->timeline);
    session_run(session, "do point 5 5\ngoto %d\nbreak state drowning", TICS);
    return session;
}

static void interrupt(struct session *session, const char *line)
{
    debugger_begin(session->debugger, line, &session->reply);
    for (int32_t i = 0; i < FEW_SLICES; i++) {
        ck_assert_msg(debugger_is_busy(session->debugger), "'%s' was not done in slices", line);
        debugger_work(session->debugger, &session->reply);
    }
    debugger_interrupt(session->debugger, &session->reply);
    ck_assert(!debugger_is_busy(session->debugger));
    assert_field(session, "stopped", "interrupt");
}

static const char *const questions[] = {
    "why 9",       "route 0",     "history 0", "blame 3 3", "expect actor[9].x == 1",
    "step ending", "back ending",
};

START_TEST(a_question_that_is_cut_short_has_moved_nothing)
{
    struct session *session = open_long_run();
    struct debugger *debugger = session->debugger;
    interrupt(session, questions[_i]);
    assert_place(session, "20000.2 outcome");

    /* Play saves the timeline's present, at any time. */
    debugger_begin(debugger, questions[_i], &session->reply);
    ck_assert_int_eq(timeline_now(debugger->cursor.timeline), TICS * FRAMES_PER_TIC);
    session_close(session);
}

static const char *const moves[] = {
    "goto 9000",         "goto 90000", "continue", "reverse-continue",
    "back phase 900000", "shift 1 5",  "remove 1",
};

START_TEST(a_move_that_is_cut_short_stands_on_the_true_run)
{
    struct session *session = open_long_run();
    interrupt(session, moves[_i]);
    const struct cursor *cursor = &session->debugger->cursor;
    struct sim *fresh = sim_start(cursor->now.sim->level);
    fresh->inputs = timeline_inputs(cursor->timeline);
    sim_run_until(fresh, cursor->now.at.frame);
    ck_assert_uint_eq(sim_hash(cursor->now.sim), sim_hash(fresh));
    ck_assert_int_eq(timeline_now(cursor->timeline), cursor->now.at.frame);
    sim_free(fresh);
    session_close(session);
}

START_TEST(a_save_or_a_load_that_is_cut_short_keeps_the_run)
{
    struct session *session = open_long_run();
    char line[1000] = "";
    text_append(line, sizeof line, "save %s", scratch_path("a.replay"));
    interrupt(session, line);
    line[0] = '\0';
    text_append(line, sizeof line, "load \"" LEVEL "\" %s", scratch_path("a.replay"));
    interrupt(session, line);
    ck_assert_uint_eq(timeline_inputs(session->debugger->cursor.timeline).count, 1);
    session_run(session, "%s", line);
    assert_field(session, "warnings", "[]");
    session_close(session);
}

static const char *const saved_runs[][2] = {
    {LEVEL, "goto 500"},
    {LEVEL, "goto 777.1"},
    {DEBUG_LEVELS "victory.level", "continue"},
    {DEBUG_LEVELS "victory.level", "goto 30"},
};

START_TEST(saving_in_slices_writes_what_saving_at_once_does)
{
    struct session *session = session_open(saved_runs[_i][0], NULL);
    const struct debugger *debugger = session->debugger;
    session_run(session, "%s\nsave %s", saved_runs[_i][1], scratch_path("sliced"));
    struct recording recording = {.sim = timeline_sim(debugger->cursor.timeline),
                                  .level_name = debugger->level_name};
    ck_assert(recording_save(&recording, scratch_path("whole")));
    struct problems problems = {0};
    size_t sizes[2];
    char *sliced = file_read(scratch_path("sliced"), 1, &sizes[0], &problems);
    char *whole = file_read(scratch_path("whole"), 1, &sizes[1], &problems);
    ck_assert_uint_eq(sizes[0], sizes[1]);
    ck_assert_mem_eq(sliced, whole, sizes[0]);
    free(sliced);
    free(whole);
    session_close(session);
}

START_TEST(a_long_step_back_retraces_the_step_on)
{
    struct session *session = open_long_run();
    session_run(session, "goto 7000\nstep transition");
    struct position from = session->debugger->cursor.now.at;
    session_run(session, "step transition 90\nback transition 90");
    ck_assert(position_same(session->debugger->cursor.now.at, from));
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_question_that_is_cut_short_has_moved_nothing, 0, COUNT_OF(questions));
    add_loop_test(suite, a_move_that_is_cut_short_stands_on_the_true_run, 0, COUNT_OF(moves));
    add_test(suite, a_save_or_a_load_that_is_cut_short_keeps_the_run);
    add_loop_test(suite, saving_in_slices_writes_what_saving_at_once_does, 0, COUNT_OF(saved_runs));
    add_test(suite, a_long_step_back_retraces_the_step_on);
}
