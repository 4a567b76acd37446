/* do, shift and remove. */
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

void add_tests(struct suite *suite)
{
    add_test(suite, edits_recompute_the_present);
    add_test(suite, a_command_drops_the_future_and_foresees_refusal);
}
