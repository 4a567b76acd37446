/* print and expect. */
#include "base/array.h"
#include "debug/session.h"

START_TEST(print_gives_typed_values)
{
    struct session *session = session_open(RULE_LEVELS "cliff-block.level", NULL);
    session_run(session, "goto 9\nprint actor[1]");
    assert_contains(session_field(session, "value"), "\"x\":159,\"y\":99,\"dir\":\"right\"");
    session_run(session, "PRINT Object[0].Y");
    assert_field(session, "value", "99");
    session_run(session, "print world.killed");
    assert_field(session, "value", "0");
    session_run(session, "print pixel[5, 100]");
    assert_field(session, "value", "solid");
    session_close(session);
}

static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"actor[0].x==59", true},
    {"actor[0].x>=-1\tAND tic<=9 # so it is", true},
    {"actor[0].x = 59 ; likewise", true},
    {"actor[0].x < 59", false},
    {"actor[0].x != 59", false},
    {"actor[0].vx > 0.5", true},
    {"actor[0].state == \"Walking\"", true},
    {"actor[0].state != walking", false},
    {"tic == 9 or tic == 1 and frame == 0", true},
    {"tic == 1 and frame == 2 or phase == outcome", true},
    {"tic == 1 or tic == 9 and frame == 0", false},
    {"actor[5].x != 0", false},
    {"actor[5] == gone and outcome == playing", true},
};

START_TEST(conditions_read_as_people_type_them)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "goto 9");
    char line[200] = "";
    text_append(line, sizeof line, "expect %s", conditions[_i].condition);
    debugger_run(session->debugger, line, &session->reply);
    ck_assert_int_eq(session->reply.status, conditions[_i].holds ? REPLY_MET : REPLY_UNMET);
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, print_gives_typed_values);
    add_loop_test(suite, conditions_read_as_people_type_them, 0, COUNT_OF(conditions));
}
