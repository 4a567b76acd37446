/* Which runs are ranked, and the boards on screen. */
#include <stdio.h>

#include "arcade/ranking.h"
#include "ui/arcade/patron.h"

static size_t count_ranked(void)
{
    struct scoreboard board = {0};
    ranking_overall(patrons_arcade(), &board);
    size_t count = board.count;
    scoreboard_free(&board);
    return count;
}

static struct driver *at_first_level(const char *nickname)
{
    struct driver *driver = patron_called(nickname);
    open_first_level(driver);
    return driver;
}

static void let_it_win(struct driver *driver)
{
    driver_type(driver, "=== ");
    driver_wait(driver, 4 * SECOND);
    assert_shows(driver, "won");
}

START_TEST(a_win_is_ranked_on_the_result_screen_and_in_the_list)
{
    win_with_flame(at_first_level("Ada"));
    struct driver *bea = at_first_level("Bea");
    driver_type(bea, "LL");
    win_with_flame(bea);
    assert_shows(bea, "Ranked 2nd of 2 here, and 2nd of 2 overall");
    assert_shows(bea, " 1  Ada");
    driver_type(bea, "s\t");
    assert_shows(bea, "13 points");
    driver_type(bea, "q");
    assert_shows(bea, "You won!");
    driver_type(bea, "q1");
    assert_shows(bea, " 2  Bea (you)");
    assert_shows(bea, "Overall: 2nd of 2  Ada leads");
}
END_TEST

START_TEST(entries_open_only_to_one_who_has_won)
{
    win_with_flame(at_first_level("Ada"));
    struct driver *bea = patron_called("Bea");
    choose(bea, "Fields");
    driver_type(bea, "s\rd");
    assert_shows(bea, "Win this level yourself");
    driver_type(bea, "q\r\033LL");
    win_with_flame(bea);

    driver_type(bea, "s\r");
    assert_shows(bea, "This is Ada's run");
    ck_assert_str_eq(inputs_text((struct play *)bea->app->top), "1 place flamethrower 44 59");
    driver_wait(bea, 20 * SECOND);
    assert_shows(bea, "The replay won");
    driver_type(bea, "q");
    assert_shows(bea, "You are 2nd of 2");
    driver_type(bea, "d7");
    assert_shows(bea, "1.0 place flamethr");
}
END_TEST

START_TEST(a_run_that_has_seen_the_solution_is_not_ranked_until_it_restarts)
{
    struct driver *ada = at_first_level("Ada");
    driver_type(ada, "i");
    choose(ada, "Watch the solution (unranks run)");
    driver_wait(ada, 20 * SECOND);
    driver_type(ada, "q");
    assert_shows(ada, "unranked");
    win_with_flame(ada);
    assert_shows(ada, "Not ranked");
    ck_assert_uint_eq(count_ranked(), 0);

    driver_type(ada, "ru<");
    driver_type(ada, " ");
    driver_wait(ada, 4 * SECOND);
    assert_shows(ada, "Not ranked");
    driver_type(ada, "r\033");
    win_with_flame(ada);
    assert_shows(ada, "Ranked 1st of 1");
}
END_TEST

START_TEST(a_solution_that_is_taken_over_is_not_ranked_by_way_of_undo)
{
    struct driver *ada = at_first_level("Ada");
    driver_type(ada, "i");
    choose(ada, "Watch the solution");
    driver_wait(ada, SECOND);
    driver_type(ada, " LLL\rru");
    let_it_win(ada);
    assert_shows(ada, "Not ranked");
    ck_assert_uint_eq(count_ranked(), 0);
    ck_assert_uint_eq(count_files("arcade/players", "progress.ini"), 0);
}
END_TEST

START_TEST(the_solvers_help_outlasts_a_hangup)
{
    struct driver *ada = at_first_level("Ada");
    driver_type(ada, "ii");
    driver_await_end_of(ada, "Stop looking");
    choose(ada, "Make that move for me");
    patron_leave(ada);
    ada = patron_called("Ada");
    choose(ada, "Resume");
    let_it_win(ada);
    assert_shows(ada, "Not ranked");
    ck_assert_uint_eq(count_ranked(), 0);
}
END_TEST

START_TEST(a_win_under_a_lock_is_ranked_when_that_ends)
{
    struct driver *ada = at_first_level("Ada");
    struct database *lock = sample_arcade_lock();
    win_with_flame(ada);
    assert_shows(ada, "Saved, and ranked as soon as");
    if (_i)
        patron_leave(ada);
    ck_assert_uint_eq(count_ranked(), 0);
    database_close(lock);
    as(_i ? patron_arrive(NULL) : ada);
    ck_assert_uint_eq(count_ranked(), 1);
}
END_TEST

START_TEST(a_win_that_cannot_be_posted_is_kept_as_a_run)
{
    struct driver *ada = at_first_level("Ada");
    put_file("arcade/pending", "in the way");
    win_with_flame(ada);
    assert_shows(ada, "Could not save the win");
    patron_leave(ada);
    remove(scratch_path("arcade/pending"));
    ada = patron_called("Ada");
    choose(ada, "Resume");
    assert_shows(ada, "Ranked 1st of 1");
}
END_TEST

START_TEST(two_logins_by_one_key_keep_both_wins)
{
    struct driver *one = at_first_level("Ada"), *other = patron_called("Ada");
    choose(other, "Fields");
    driver_type(other, "2\r\033");
    win_with_flame(other);
    win_with_flame(as(one));
    driver_type(one, "s\t");
    assert_shows(one, "2 levels, 2 firsts");
    assert_shows(patron_called("Ada"), "2/2");
}
END_TEST

START_TEST(a_win_that_is_bettered_in_the_debugger_is_entered)
{
    win_with_flame(at_first_level("Ada"));
    struct driver *bea = at_first_level("Bea");
    driver_type(bea, "LL");
    win_with_flame(bea);
    assert_shows(bea, "Ranked 2nd");
    driver_type(bea, "d:change 1 place flamethrower 30 59\r");
    driver_wait(bea, SECOND);
    driver_type(bea, "d");
    assert_shows(bea, "Ranked 1st");
    assert_shows(bea, "Your best yet");
}
END_TEST

START_TEST(neither_an_old_win_nor_a_helped_one_opens_entries)
{
    struct driver *ada = at_first_level("Ada");
    win_with_flame(ada);
    put_file("levels/" FIRST_LEVEL ".level", FLAME_LEVEL "mine = 0\n");
    win_with_flame(at_first_level("Bea"));
    driver_type(as(ada), "q1s\r");
    assert_shows(ada, "Win this level yourself");

    struct driver *guest = patron_arrive(NULL);
    open_first_level(guest);
    driver_type(guest, "i");
    choose(guest, "Watch the solution");
    driver_type(guest, "q");
    win_with_flame(guest);
    driver_type(guest, "s\r");
    assert_shows(guest, "Win this level yourself");
    driver_type(guest, "qr\033");
    win_with_flame(guest);
    driver_type(guest, "s\r");
    assert_shows(guest, "This is Bea's run");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, patrons_open, patrons_close);
    add_test(suite, a_win_is_ranked_on_the_result_screen_and_in_the_list);
    add_test(suite, entries_open_only_to_one_who_has_won);
    add_test(suite, a_run_that_has_seen_the_solution_is_not_ranked_until_it_restarts);
    add_test(suite, a_solution_that_is_taken_over_is_not_ranked_by_way_of_undo);
    add_test(suite, the_solvers_help_outlasts_a_hangup);
    add_loop_test(suite, a_win_under_a_lock_is_ranked_when_that_ends, 0, 2);
    add_test(suite, a_win_that_cannot_be_posted_is_kept_as_a_run);
    add_test(suite, two_logins_by_one_key_keep_both_wins);
    add_test(suite, a_win_that_is_bettered_in_the_debugger_is_entered);
    add_test(suite, neither_an_old_win_nor_a_helped_one_opens_entries);
}
