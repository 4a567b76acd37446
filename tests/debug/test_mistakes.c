/* Lines that the debugger refuses. */
#include "base/array.h"
#include "debug/session.h"

static const char *const mistakes[][2] = {
    {"stpe tic", "the nearest is 'step'"},
    {"step sideways", "probe, phase, frame, tic"},
    {"step tic 0", "from 1 to"},
    {"goto 3.7", "F from 0 to 2"},
    {"goto 99999999999999999999", "TIME must be"},
    {"break state flyng", "flying"},
    {"break if actor[0].state == flyng", "the nearest is 'flying'"},
    {"expect actor[0].state != flyng", "the nearest is 'flying'"},
    {"expect actor[0].kind != catt", "the nearest is 'cat'"},
    {"break if object[0].kind == mien", "the nearest is 'mine'"},
    {"expect tic == 9 or actor[0].kind == catt", "the nearest is 'cat'"},
    {"expect actor[0].x != left", "it is a number"},
    {"expect actor[0].dir != lfet", "the nearest is 'left'"},
    {"expect pixel[3,4] != soild", "the nearest is 'solid'"},
    {"break if actor[0].variant != mosy", "is never 'mosy'"},
    {"break if scene[0].scene == victry", "is never 'victry'"},
    {"expect tic != nine", "it is a number"},
    {"expect world.locked != ture", "it is true or false"},
    {"expect actor[0].x ~ 3", "==, !="},
    {"expect tic == 9 but tic == 9", "'and' or 'or', not 'but'"},
    {"expect tic < soon", "needs a number"},
    {"print actor[0].lief", "the nearest is 'life'"},
    {"print actor[9].x", "no actor 9"},
    {"delete 4", "no breakpoint 4"},
    {"shift 1 2", "no inputs"},
    {"do fly", "place"},
    {"blame 9999 0", "from 0 to 511"},
    {"machine ferret", "weasel"},
    {"hash now", "one word too many"},
    {"load nowhere.level", "nowhere.level"},
    {"save /nowhere/at/all.replay", "cannot be written"},
    {"\033[2J", "'?[2J'"},
};

START_TEST(a_mistake_says_what_was_expected_and_changes_nothing)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "goto 9");
    const char *error = session_refuse(session, mistakes[_i][0]);
    assert_contains(error, mistakes[_i][1]);
    assert_place(session, "9.2 outcome");
    session_run(session, "expect actor[0].x == 59\nbreaks");
    assert_field(session, "breaks", "[]");
    session_close(session);
}

START_TEST(a_burrow_knows_its_own_names)
{
    struct session *session = session_open(DEBUG_LEVELS "wired.level", NULL);
    session_run(session, "expect cell[0,0] != water and world.held != all and world.held == none");
    assert_contains(session_refuse(session, "expect cell[0,0] != watr"), "nearest is 'water'");
    assert_contains(session_refuse(session, "expect world.held != rihgt"), "nearest is 'right'");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_mistake_says_what_was_expected_and_changes_nothing, 0,
                  COUNT_OF(mistakes));
    add_test(suite, a_burrow_knows_its_own_names);
}
