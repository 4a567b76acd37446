/* The editor asks the solver. */
#include "ui/edit/editing.h"

#define CORRIDOR(row, par)                                                                         \
    "[level]\nkind = burrow\npar = " par "\n[map]\nrow = " row "\n[objects]\nkeeper = 0 0 right\n"

START_TEST(a_win_under_par_can_be_watched_and_kept)
{
    edit(FIELD "mine = 3\nshotgun = 0\n[level]\npar = 2\nrefunds = no\n");
    driver_type(driver, "V");
    driver_await(driver, "More cheaply than its par of 2 tools?");
    driver_await_end_of(driver, "Searching");
    assert_shows(driver, "Yes, with 1 tool, by 1 input.");

    driver_click(driver, driver_find(driver, "Watch the cheapest win"));
    assert_hides(driver, "The solver");
    driver_type(driver, "q");
    driver_click(driver, driver_find(driver, "Keep it as the replay"));
    assert_shows(driver, "make par 1");
    keys("y");
    assert_text_has("par = 1");
    assert_shows(driver, "Solution wins");
}
END_TEST

START_TEST(a_grid_gets_certain_answers)
{
    edit(_i ? CORRIDOR("......E", "2") : CORRIDOR("...~..E", "2"));
    driver_type(driver, "V");
    driver_await(driver, "No, and that is certain.");
    if (_i)
        assert_shows(driver, "Yes, in 2 seconds");
    else
        assert_hides(driver, "Watch");
}
END_TEST

START_TEST(a_search_can_be_left_while_it_goes_on)
{
    edit(FIELD_HEAD FIELD_OBJECTS);
    driver_type(driver, "V");
    driver_await(driver, "0 of 1 killed");
    keys("\033");
    assert_hides(driver, "The solver");
    assert_text(FIELD_HEAD FIELD_OBJECTS);
}
END_TEST

START_TEST(a_level_that_nothing_could_win_is_not_searched)
{
    edit(_i ? FIELD "[level]\ngoal = none\n" : FIELD "mime = 1\n");
    keys(_i ? "V" : "\033V");
    assert_shows(driver, _i ? "It has no goal" : "until its mistakes are mended");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_test(suite, a_win_under_par_can_be_watched_and_kept);
    add_loop_test(suite, a_grid_gets_certain_answers, 0, 2);
    add_test(suite, a_search_can_be_left_while_it_goes_on);
    add_loop_test(suite, a_level_that_nothing_could_win_is_not_searched, 0, 2);
}
