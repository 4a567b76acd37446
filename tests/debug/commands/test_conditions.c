/* Conditions, and the breakpoints and displays that use them. */
#include "base/array.h"
#include "debug/session.h"

/* At tic 5 of this, weasel 0 is at x = 185 and weasel 1 at 155, and both are walking right. */
#define LEVEL RULE_LEVELS "cliff-block.level"

static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"actor[0].x > actor[1].x", true},
    {"actor[0].x-actor[1].x==30", true},
    {"actor[0].x - (actor[1].x + 10) == 30-10", true},
    {"actor[0].x -30 == actor[1].x", true},
    {"-actor[1].x+actor[0].x == tic+25", true},
    {"tic-1 == 4 and 5 == tic", true},
    {"actor[0].vx + 0.1 + 0.2 == 1.3", true},
    {"actor[0].state == actor[1].state", true},
    {"actor[0].state != actor[1].state", false},
    {"phase == outcome", true},
    {"not tic == 5", false},
    {"not not tic == 5", true},
    {"not tic == 4 and tic == 4", false},
    {"not (tic == 4 and tic == 5)", true},
    {"tic == 5 or tic == 4 and tic == 3", true},
    {"(tic == 5 or tic == 4) and tic == 3", false},
    {"!(tic < 5) && tic <= 5", true},
    {"not actor[0].born_wedged", true},
    {"actor[9].x + 1 != 0", false},
    {"not actor[9].x == 0", true},
    {"actor[*].x == 155", true},
    {"actor[*].x == 156", false},
    {"actor[*].x > 180 and actor[*].x < 160", false},
    {"actor[*].x > 180 and not actor[*].id == 1", true},
    {"not actor[*].x == 155", false},
    {"not actor[*].state == flying", true},
    {"actor[*].x < actor[0].x and object[*].kind == exit", true},
};

START_TEST(conditions_mean_what_they_say)
{
    struct session *session = session_open(LEVEL, NULL);
    session_run(session, "goto 5\nprint %s", conditions[_i].condition);
    assert_field(session, "value", conditions[_i].holds ? "true" : "false");

    /* As it is listed, it means the same. */
    session_run(session, "display %s", conditions[_i].condition);
    session_run(session, "expect %s(%s)", conditions[_i].holds ? "" : "not ",
                session->debugger->displays.items->expression.text);
    session_close(session);
}

static const char *const mistakes[][2] = {
    {"break if (tic > 1", "not closed"},
    {"break if tic > 1)", "not opened"},
    {"break if tic + 1", "OP is missing"},
    {"break if not", "PATH is missing"},
    {"break if tic > 1 +", "PATH is missing"},
    {"break if actor[0].state + 1 > 2", "is a name"},
    {"break if actor[0].state == actor[0].x", "is a name"},
    {"break if (tic > 1) + 1 > 2", "not a condition"},
    {"break if not actor[*].state == flyng", "nearest is 'flying'"},
    {"print actor[*].x + 1", "only alone or in a condition"},
    {"break probe cliff maybe", "ID"},
    {"break cause wrong-wy", "wrong-way"},
    {"ignore 1 1", "no breakpoint 1"},
    {"undisplay 1", "no display 1"},
};

START_TEST(mistakes_are_named)
{
    struct session *session = session_open(LEVEL, NULL);
    assert_contains(session_refuse(session, mistakes[_i][0]), mistakes[_i][1]);
    session_close(session);
}

START_TEST(a_hyphen_within_a_name_does_not_subtract)
{
    struct session *session = session_open(DEBUG_LEVELS "burrow.level", NULL);
    session_run(session,
                "do hold up right\nstep\nexpect phase==end-of-frame and world.held==up-right");
    assert_field(session, "ok", "true");
    session_close(session);
}

START_TEST(a_failed_expect_gives_both_sides)
{
    struct session *session = session_open(LEVEL, NULL);
    debugger_run(session->debugger, "expect tic == 0 and not actor[0].x > actor[1].x",
                 &session->reply);
    assert_field(session, "actual", "{\"actor[0].x\":180,\"actor[1].x\":150}");
    session_close(session);
}

START_TEST(any_actor_is_found_and_selected)
{
    struct session *session = session_open(LEVEL, NULL);
    session_run(session, "break if actor[*].dir == left and actor[*].state == walking\ncontinue");
    assert_field(session, "actor", "1");
    session_run(session, "why");
    assert_field(session, "cause", "blocker");
    session_run(session, "print actor[*].state");
    assert_field(session, "value",
                 "{\"actor[0].state\":\"blocking\",\"actor[1].state\":\"walking\"}");
    session_close(session);
}

START_TEST(causes_and_probes_results_stop_a_run)
{
    struct session *session = session_open(LEVEL, NULL);
    session_run(session, "break probe cliff empty\ncontinue");
    assert_place(session, "22.2 critters");
    session_run(session, "delete 1\nbreak probe cliff actor 0 solid\nreverse-continue");
    assert_place(session, "21.2 critters");
    session_run(session, "delete 2\nbreak cause blocker\ncontinue");
    assert_contains(session_place(session), " blockers");
    session_close(session);
}

START_TEST(temporary_disabled_and_ignored_breakpoints)
{
    struct session *session = session_open(LEVEL, NULL);
    session_run(session, "watch actor[0].x\ntbreak if actor[0].x == 183\nignore 1 4\ncontinue");
    assert_field(session, "id", "2");
    session_run(session, "breaks");
    assert_field(session, "breaks",
                 "[{\"id\":1,\"command\":\"watch actor[0].x\",\"enabled\":true,\"ignore\":1}]");
    session_run(session, "continue");
    assert_field(session, "value", "185");
    session_run(session, "ignore 1 2\nreverse-continue");
    assert_field(session, "value", "182");
    session_run(session, "disable 1\nreverse-continue");
    assert_field(session, "stopped", "start");
    session_run(session, "enable\ncontinue");
    assert_field(session, "value", "181");
    session_close(session);
}

START_TEST(a_watch_can_have_a_condition_or_take_every_field)
{
    struct session *session = session_open(LEVEL, NULL);
    session_run(session, "watch actor[0].x if actor[0].x > 190\ncontinue");
    assert_field(session, "changes", "{\"actor[0].x\":{\"old\":190,\"new\":191}}");
    assert_contains(session_run(session, "delete all\ngoto 21\nwatch actor[0]\ncontinue"),
                    "actor[0].state = blocking, from walking");
    assert_place(session, "22.2 critters");
    session_run(session, "delete all\nwatch actor[*].dir\ncontinue");
    assert_field(session, "changes", "{\"actor[1].dir\":{\"old\":\"right\",\"new\":\"left\"}}");
    session_close(session);
}

START_TEST(a_watch_reports_a_field_that_follows_the_clock)
{
    struct session *session = session_open(SHIPPED("burrows/02-stopgap"), "--solution");
    session_run(session, "goto 29\nwatch actor[0]\ncontinue");
    assert_place(session, "30.0 input");
    assert_field(session, "changes", "{\"actor[0].progress\":{\"old\":1,\"new\":2}}");
    session_close(session);
}

START_TEST(displays_follow_every_move_and_nothing_else)
{
    struct session *session = session_open(LEVEL, NULL);
    ck_assert_str_eq(session_run(session, "display actor[0].x - 100"),
                     "Shown after every move:\n  1: actor[0].x - 100 = 80\n");
    session_run(session, "display actor[7].x");
    assert_contains(session_run(session, "step 2"), "1: actor[0].x - 100 = 82");
    assert_field(session, "displays",
                 "[{\"id\":1,\"path\":\"actor[0].x - 100\",\"value\":82},"
                 "{\"id\":2,\"path\":\"actor[7].x\",\"value\":null}]");
    session_run(session, "hash");
    ck_assert_ptr_null(json_object_get(session->reply.fields, "displays"));
    session_run(session, "undisplay 1\nback");
    assert_field(session, "displays", "[{\"id\":2,\"path\":\"actor[7].x\",\"value\":null}]");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, conditions_mean_what_they_say, 0, COUNT_OF(conditions));
    add_loop_test(suite, mistakes_are_named, 0, COUNT_OF(mistakes));
    add_test(suite, a_hyphen_within_a_name_does_not_subtract);
    add_test(suite, a_failed_expect_gives_both_sides);
    add_test(suite, any_actor_is_found_and_selected);
    add_test(suite, causes_and_probes_results_stop_a_run);
    add_test(suite, temporary_disabled_and_ignored_breakpoints);
    add_test(suite, a_watch_can_have_a_condition_or_take_every_field);
    add_test(suite, a_watch_reports_a_field_that_follows_the_clock);
    add_test(suite, displays_follow_every_move_and_nothing_else);
}
