/* do, shift and remove. */
#include "base/array.h"
#include "debug/session.h"

START_TEST(edits_recompute_the_present)
{
    struct session *session = session_open(RULE_LEVELS "pop-balloon.level", NULL);
    session_run(session, "goto 39\ndo shoot 90 157\ngoto 50\nexpect actor[0].state == walking");
    session_run(session, "shift 1 -20.1");
    assert_field(session, "inputs", "[{\"n\":1,\"at\":\"19.2\",\"command\":\"shoot 90 157\"}]");
    session_run(session, "expect tic == 50 and actor[0].state == ballooning");
    session_run(session, "shift 1 +21\nexpect actor[0].state == walking");
    assert_contains(session_refuse(session, "shift 1 -99"), "must stay between");
    session_run(session, "remove 1\nexpect actor[0].state == ballooning");
    session_close(session);
}

START_TEST(a_command_drops_the_future_and_foresees_refusal)
{
    struct session *session = session_open(RULE_LEVELS "mine-dropped.level", NULL);
    session_run(session, "goto 20\ndo place mine 50 50\ngoto 5");
    assert_contains(session_run(session, "do place mine 100 210"), "dropped: 1");
    assert_contains(reply_text(&session->reply), "will be refused");
    assert_place(session, "5.2 outcome");
    session_close(session);
}

static size_t input_count(const struct session *session)
{
    return timeline_inputs(session->debugger->cursor.timeline).count;
}

static const char *const moves[] = {
    "goto 50\ngoto 10",       "step tic\nback tic", "step frame\nback frame",
    "step phase\nback phase", "back tic\nstep tic", "reverse-continue\ngoto 10",
};

START_TEST(a_command_given_again_after_a_move_replaces_the_first)
{
    struct session *session = session_open(RULE_LEVELS "mine-dropped.level", NULL);
    session_run(session, "goto 10\ndo place mine 40 50\ndo point 9 9\n%s", moves[_i]);
    assert_contains(session_run(session, "do place mine 120 50"), "dropped: 2");
    session_run(session, "goto 50\nexpect world.tools_used == 1\ninputs");
    assert_field(session, "inputs",
                 "[{\"n\":1,\"at\":\"11.0\",\"command\":\"place mine 120 50\"}]");
    session_close(session);
}

static const char *const questions[] = {
    "why 0", "history 0", "blame 5 5", "print tic", "expect tic == 10", "goto 10", "back ending",
};

START_TEST(commands_with_no_move_between_them_all_run)
{
    struct session *session = session_open(RULE_LEVELS "mine-dropped.level", NULL);
    session_run(session, "goto 10\ndo point 9 9\n%s\ndo place mine 40 50\ndo point off",
                questions[_i]);
    ck_assert_uint_eq(input_count(session), 3);
    session_close(session);
}

START_TEST(a_command_replaces_a_replays_on_the_same_frame)
{
    struct session *session =
        session_open(RULE_LEVELS "mine-dropped.level",
                     scratch_file("a.replay", "[replay]\n[input]\n1 = point 9 9\n"));
    session_run(session, "do point 7 7");
    ck_assert_uint_eq(input_count(session), 1);
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, edits_recompute_the_present);
    add_test(suite, a_command_drops_the_future_and_foresees_refusal);
    add_loop_test(suite, a_command_given_again_after_a_move_replaces_the_first, 0, COUNT_OF(moves));
    add_loop_test(suite, commands_with_no_move_between_them_all_run, 0, COUNT_OF(questions));
    add_test(suite, a_command_replaces_a_replays_on_the_same_frame);
}
