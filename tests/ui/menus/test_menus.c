/* The title screen, the level list, the settings screen and help. */
#include "ui/driver.h"
#include "ui/levels.h"
#include "ui/menus/title.h"

static struct driver *driver;

static void start_game(void)
{
    driver = driver_new();
    title_open(driver->app);
    driver_settle(driver);
}

static void set_up(void)
{
    put_file("data/weasels/levels/a.level", FLAME_LEVEL);
    put_file("data/weasels/levels/b.level", "[level]\ntitle = Bad \033[2J one\nsize = big\n");
    put_file("data/weasels/levels/c.level", CAT_LEVEL);
    start_game();
}

static void tear_down(void)
{
    driver_free(driver);
}

static void restart_game(void)
{
    tear_down();
    start_game();
}

static void click_on(const char *text)
{
    driver_click(driver, driver_find(driver, text));
}

START_TEST(a_bad_level_shows_its_fault_and_spares_the_list)
{
    click_on("Your levels");
    assert_shows(driver, "Warm welcome");
    assert_shows(driver, "Bad ?[2J one");
    driver_press(driver, PRESS_DOWN);
    assert_shows(driver, "'big'");
    driver_type(driver, "\rj\r");
    assert_shows(driver, "PAUSED");
}
END_TEST

START_TEST(a_win_shows_in_the_list_and_can_be_watched)
{
    click_on("Your levels");
    assert_shows(driver, "Not won yet");
    driver_type(driver, "\r\r ");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "Next level");
    restart_game();
    assert_shows(driver, "1/3");
    click_on("Your levels");
    driver_press(driver, PRESS_UP);
    assert_shows(driver, "★ Best 1 tool in 0:0");
    click_on("replay your best");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "The replay won");
}
END_TEST

START_TEST(the_list_keeps_answers_back_and_shows_instructions_whole)
{
    put_file("data/weasels/levels/d.level",
             FLAT_FIELD("Wordy",
                        "goal = none\nhint = These instructions go on for so long that they "
                        "need more than the three rows which the list keeps under the "
                        "picture, and here is their finish.\n"));
    click_on("Your levels");
    assert_shows(driver, "Kill 1 weasel.");
    assert_hides(driver, "light it");
    assert_hides(driver, "Space starts");
    driver_type(driver, "jjj");
    assert_shows(driver, "finish.");
}
END_TEST

START_TEST(a_run_that_was_left_is_resumed_where_it_stopped)
{
    click_on("Your levels");
    driver_type(driver, "\r.\r....");
    restart_game();
    click_on("Resume Warm welcome");
    const struct play *play = (const struct play *)driver->app->top;
    ck_assert_int_eq(sim_tic(play_sim(play)), 5);
    ck_assert_str_eq(inputs_text(play), "2 place flamethrower 44 59");
    driver_type(driver, ".qx");
    assert_shows(driver, "Settings");
    assert_hides(driver, "Resume");
}
END_TEST

START_TEST(a_rebound_key_works_and_lasts)
{
    click_on("Settings");
    click_on("Turn-based burrows");
    driver_press(driver, PRESS_PAGE_DOWN);
    click_on("Place or fire");
    driver_type(driver, "g");
    assert_shows(driver, "which now has none");
    restart_game();
    ck_assert_int_eq(driver->app->settings.values[SETTING_TURN_BASED], 1);
    struct play *play = driver_play(driver, FLAME_LEVEL);
    assert_shows(driver, "g place");
    driver_type(driver, "g");
    ck_assert_str_eq(inputs_text(play), "1 place flamethrower 44 59");
}
END_TEST

START_TEST(escape_never_quits)
{
    driver_type(driver, "?");
    assert_shows(driver, "Choose a tool");
    driver_type(driver, "\033\033\033");
    ck_assert(!driver->status.finished);
    driver_type(driver, "q");
    ck_assert(driver->status.finished);
}
END_TEST

START_TEST(every_menu_paints_in_the_smallest_window)
{
    driver_resize(driver, (struct point){40, 12});
    click_on("Your levels");
    assert_shows(driver, "Warm welcome");
    driver_type(driver, "q?");
    assert_shows(driver, "scroll");
    driver_type(driver, "q");
    click_on("Settings");
    assert_shows(driver, "Back end");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, a_bad_level_shows_its_fault_and_spares_the_list);
    add_test(suite, a_win_shows_in_the_list_and_can_be_watched);
    add_test(suite, the_list_keeps_answers_back_and_shows_instructions_whole);
    add_test(suite, a_run_that_was_left_is_resumed_where_it_stopped);
    add_test(suite, a_rebound_key_works_and_lasts);
    add_test(suite, escape_never_quits);
    add_test(suite, every_menu_paints_in_the_smallest_window);
}
