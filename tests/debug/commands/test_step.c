/* step, back, goto and continue. */
#include "base/array.h"
#include "debug/session.h"

START_TEST(phases_are_stepped_in_order_and_back)
{
    static const char *const places[] = {
        "0.2 start",   "1.0 input",  "1.0 advance", "1.0 scenes",   "1.1 input",    "1.1 advance",
        "1.1 scenes",  "1.2 input",  "1.2 advance", "1.2 commands", "1.2 critters", "1.2 blockers",
        "1.2 objects", "1.2 scenes", "1.2 outcome", "2.0 input"};
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    for (size_t i = 1; i < COUNT_OF(places); i++) {
        session_run(session, "step phase");
        assert_place(session, places[i]);
    }
    for (size_t i = COUNT_OF(places) - 1; i-- > 0;) {
        session_run(session, "back phase");
        assert_place(session, places[i]);
    }
    session_run(session,
                "step phase 9\nexpect actor[0].x == 50\nstep phase\nexpect actor[0].x == 51");
    session_close(session);
}

START_TEST(a_step_from_within_a_unit_goes_to_its_edge)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "goto 10\nstep probe\nstep tic");
    assert_place(session, "11.2 outcome");
    session_run(session, "back probe\nback tic");
    assert_place(session, "10.2 outcome");
    session_run(session, "step probe\nback frame");
    assert_place(session, "11.1 scenes");
    session_run(session, "step frame 2");
    assert_place(session, "12.0 scenes");
    session_run(session, "back tic 500");
    assert_place(session, "0.2 start");
    session_close(session);
}

START_TEST(probes_are_listed_as_they_are_made)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "step probe\nprobes");
    assert_place(session, "1.2 critters");
    assert_field(
        session, "probes",
        "[{\"actor\":0,\"name\":\"ground\",\"box\":[47,200,7,1],\"solid\":true,\"hit\":[47,200]}]");
    session_run(session, "step probe 40\nback probe 40\nprobes 0");
    ck_assert_uint_eq(json_array_size(json_object_get(session->reply.fields, "probes")), 1);
    session_run(session, "goto 2.1\nprobes");
    assert_field(session, "probes", "[]");
    session_close(session);
}

START_TEST(the_state_shown_is_that_of_the_probe)
{
    struct session *session = session_open(RULE_LEVELS "umbrella.level", NULL);
    for (int y = 100; y < 108; y++)
        session_run(session, "step probe\nexpect actor[0].y == %d", y);
    session_close(session);
}

START_TEST(nothing_goes_past_the_end)
{
    struct session *session = session_open(RULE_LEVELS "excavate.level", NULL);
    session_run(session, "goto 50000");
    assert_place(session, "109.2 outcome");
    session_run(session, "expect outcome == lost\ngoto 0\ncontinue");
    assert_place(session, "109.2 outcome");
    assert_field(session, "stopped", "end");
    session_run(session, "reverse-continue");
    assert_field(session, "stopped", "start");
    session_close(session);
}

START_TEST(rare_steps_stay_put_when_there_is_none)
{
    struct session *session = session_open(RULE_LEVELS "excavate.level", NULL);
    session_run(session, "step transition 2 actor 0");
    assert_place(session, "70.2 critters");
    assert_contains(session_run(session, "back ending"), "found no such ending");
    assert_place(session, "70.2 critters");
    assert_contains(session_run(session, "step ending"), "walking → exiting");

    session_run(session, "load \"" RULE_LEVELS "dig.level\"\nstep ending\nstep probe 1 actor 0");
    assert_place(session, "98.2 objects");
    session_close(session);
}

START_TEST(continue_is_bounded_and_can_be_interrupted)
{
    struct session *session = session_open(RULE_LEVELS "wedged.level", NULL);
    debugger_begin(session->debugger, "continue", &session->reply);
    debugger_work(session->debugger, &session->reply);
    ck_assert(debugger_is_busy(session->debugger));
    debugger_interrupt(session->debugger, &session->reply);
    assert_field(session, "stopped", "interrupt");
    session_run(session, "expect tic > 0 and tic < 100\ngoto 0\ncontinue");
    assert_field(session, "stopped", "limit");
    assert_place(session, "100000.2 outcome");
    session_close(session);
}

static const char *const starting_points[] = {
    "goto 0",
    "goto 10\nstep phase",
    "continue",
    "continue\nback phase",
    "continue\nstep tic 3",
    "continue\ncontinue",
};

START_TEST(a_goto_lands_in_one_place_from_anywhere)
{
    struct session *session = session_open(DEBUG_LEVELS "victory.level", NULL);
    session_run(session, "%s\ngoto 9999", starting_points[_i]);
    assert_place(session, "25.2 outcome");
    session_run(session, "%s\ngoto 30\nexpect outcome == won", starting_points[_i]);
    assert_place(session, "30.2 outcome");
    session_run(session, "step tic 9999\nexpect tic > 30");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, phases_are_stepped_in_order_and_back);
    add_test(suite, a_step_from_within_a_unit_goes_to_its_edge);
    add_test(suite, probes_are_listed_as_they_are_made);
    add_test(suite, the_state_shown_is_that_of_the_probe);
    add_test(suite, nothing_goes_past_the_end);
    add_test(suite, rare_steps_stay_put_when_there_is_none);
    add_test(suite, continue_is_bounded_and_can_be_interrupted);
    add_loop_test(suite, a_goto_lands_in_one_place_from_anywhere, 0, COUNT_OF(starting_points));
}
