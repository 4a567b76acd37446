/* Coming into an arcade, and whose files one then has. */
#include <stdlib.h>

#include "arcade/live/visitor.h"
#include "ui/arcade/patron.h"

START_TEST(a_first_visit_asks_for_a_nickname_and_the_next_does_not)
{
    patron_leave(patron_called("Ada"));
    struct driver *driver = patron_arrive("new key");
    assert_shows(driver, "Mind the weasels.");
    driver_type(driver, "ADA\r");
    assert_shows(driver, "has that nickname already");
    driver_type(driver, "m\r");
    assert_shows(driver, " ADAm ");
    patron_leave(driver);
    driver = patron_arrive("new key");
    assert_shows(driver, " ADAm ");
    assert_hides(driver, "nickname");
}
END_TEST

START_TEST(progress_runs_and_settings_are_each_players_own)
{
    struct driver *ada = patron_called("Ada");
    choose(ada, "Settings");
    choose(ada, setting_types[SETTING_TURN_BASED].label);
    driver_type(ada, "\033");
    open_first_level(ada);
    win_with_flame(ada);
    driver_type(ada, "\r\033\r");
    patron_leave(ada);

    struct driver *bea = patron_called("Bea");
    assert_shows(bea, "0/2");
    assert_hides(bea, "Resume");
    ck_assert(!bea->app->settings.values[SETTING_TURN_BASED]);
    ada = patron_called("Ada");
    assert_shows(ada, "1/2");
    assert_shows(ada, "Resume");
    ck_assert(ada->app->settings.values[SETTING_TURN_BASED]);
}
END_TEST

START_TEST(nothing_of_a_guests_is_kept)
{
    struct driver *guest = patron_arrive(_i ? "a key" : NULL);
    if (_i)
        driver_type(guest, "\033");
    assert_shows(guest, "Guest: nothing is kept");
    open_first_level(guest);
    win_with_flame(guest);
    assert_shows(guest, "A guest's win is not ranked");
    ck_assert_uint_gt(count_files("arcade/guests", ""), 0);
    patron_leave(guest);
    ck_assert_uint_eq(count_files("arcade/guests", ""), 0);
    ck_assert_uint_eq(count_files("arcade/players", ""), 0);
    ck_assert_uint_eq(count_files("arcade/pending", ""), 0);
}
END_TEST

START_TEST(the_code_on_one_screen_joins_the_key_on_another)
{
    struct driver *ada = patron_called("Ada");
    open_first_level(ada);
    win_with_flame(ada);
    driver_type(ada, "qq");
    choose(ada, "Add another key");
    const char *text = strstr(driver_text(ada), "nickname, type");
    ck_assert_ptr_nonnull(text);
    char code[sizeof(struct join_code)];
    snprintf(code, sizeof code, "%s", strchr(text, '-') - 4);

    struct driver *laptop = patron_arrive("laptop");
    driver_paste(laptop, code);
    driver_type(laptop, "\r");
    assert_shows(laptop, " Ada ");
    assert_shows(laptop, "1/2");
}
END_TEST

START_TEST(an_idle_visitor_is_warned_and_then_let_go)
{
    patrons_arcade()->rules.caps[CAP_IDLE_SECONDS] = 200;
    struct driver *ada = patron_called("Ada");
    open_first_level(ada);
    driver_wait(ada, 150 * SECOND);
    assert_shows(ada, "Still there?");
    driver_type(ada, "l");
    driver_wait(ada, 199 * SECOND);
    ck_assert(!ada->status.finished);
    driver_wait(ada, 2 * SECOND);
    ck_assert(ada->status.finished);
}
END_TEST

START_TEST(every_screen_of_the_arcade_fits_any_window)
{
    static const struct point sizes[] = {{40, 12}, {69, 18}, {200, 60}};
    struct driver *ada = patron_called("Ada"), *bea = patron_called("A very long name");
    open_first_level(bea);
    win_with_flame(bea);
    driver_resize(as(ada), sizes[_i]);
    driver_type(ada, "wz\tq\t\r\tqj\r\033j\r\033j\r\rj\rq\t\rs\t\tqq");
    driver_resize(as(bea), sizes[_i]);
    driver_type(bea, "s\rq\tqq");
    driver_resize(as(ada), (struct point){80, 24});
    assert_shows(ada, "Playing now 1");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, patrons_open, patrons_close);
    add_test(suite, a_first_visit_asks_for_a_nickname_and_the_next_does_not);
    add_test(suite, progress_runs_and_settings_are_each_players_own);
    add_loop_test(suite, nothing_of_a_guests_is_kept, 0, 2);
    add_test(suite, the_code_on_one_screen_joins_the_key_on_another);
    add_test(suite, an_idle_visitor_is_warned_and_then_let_go);
    add_loop_test(suite, every_screen_of_the_arcade_fits_any_window, 0, 3);
}
