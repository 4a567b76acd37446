/* Breakpoints and watches. */
#include "debug/session.h"

START_TEST(a_state_breakpoint_fires_on_entering_only)
{
    struct session *session = session_open(RULE_LEVELS "cliff-block.level", NULL);
    session_run(session, "break state walking actor 1\nbreak state blocking\ncontinue");
    assert_place(session, "22.2 critters");
    assert_field(session, "id", "2");
    session_run(session, "expect actor[0].state == blocking\ngoto 100\nreverse-continue");
    assert_place(session, "22.2 critters");
    session_run(session, "reverse-continue");
    assert_field(session, "stopped", "start");
    session_close(session);
}

START_TEST(a_condition_fires_when_it_turns_true)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "break if actor[0].x >= 70\ncontinue");
    assert_place(session, "20.2 critters");
    session_run(session, "continue");
    assert_place(session, "132.2 critters");
    session_run(session, "goto 50\nreverse-continue");
    assert_place(session, "20.2 critters");
    session_close(session);
}

START_TEST(probe_phase_and_watch_stop_both_ways)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "break probe wall actor 0 if actor[0].x == 60\ncontinue");
    assert_place(session, "11.2 critters");
    session_run(session, "delete 1\nbreak phase blockers\nreverse-continue");
    assert_place(session, "10.2 blockers");
    session_run(session, "delete all\nwatch actor[0].dir\ncontinue");
    assert_place(session, "38.2 critters");
    assert_field(session, "value", "left");
    session_run(session, "continue\nreverse-continue\nbreaks");
    assert_place(session, "38.2 critters");
    assert_field(session, "breaks",
                 "[{\"id\":3,\"command\":\"watch actor[0].dir\",\"enabled\":true,\"ignore\":0}]");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, a_state_breakpoint_fires_on_entering_only);
    add_test(suite, a_condition_fires_when_it_turns_true);
    add_test(suite, probe_phase_and_watch_stop_both_ways);
}
