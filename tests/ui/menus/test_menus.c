/* The title screen, the level list, the settings screen and help. */
#include "base/array.h"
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
    click_on("Turn-based grids");
    driver_press(driver, PRESS_PAGE_DOWN);
    click_on("Place or fire");
    driver_type(driver, "g");
    assert_shows(driver, "which now has no key");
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

static const char *inputs_on_top(void)
{
    return inputs_text((const struct play *)driver->app->top);
}

START_TEST(a_started_level_is_marked_and_offers_to_resume)
{
    click_on("Your levels");
    assert_hides(driver, "»");
    driver_type(driver, "\r.\rq");
    ck_assert_int_eq(driver_find(driver, "»").y, driver_find(driver, " 1 Warm").y);
    driver_type(driver, "\r");
    click_on("Resume after 1 action");
    driver_type(driver, "L\r");
    ck_assert_str_eq(inputs_on_top(), "2 place flamethrower 44 59; 2 place flamethrower 60 59");
    driver_type(driver, "q\r");
    click_on("Start again");
    ck_assert_str_eq(inputs_on_top(), "");
    driver_type(driver, "q\rx");
    assert_hides(driver, "»");
}
END_TEST

static void win_chosen_level(void)
{
    driver_type(driver, "\r\r ");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "You won!");
}

START_TEST(the_next_level_offers_to_resume_too)
{
    put_file("data/weasels/levels/b.level", FLAME_LEVEL);
    put_file("data/weasels/runs/1.replay", "[replay]\nlevel = own/b\n[input]\n4 = shoot 1 1\n");
    click_on("Your levels");
    win_chosen_level();
    driver_type(driver, "\r\r");
    ck_assert_str_eq(inputs_on_top(), "4 shoot 1 1");
    driver_type(driver, "q");
    assert_shows(driver, "1 of 3 won");
}
END_TEST

START_TEST(any_number_of_runs_can_be_resumed)
{
    enum { RUNS = 30, ON_TITLE = 3 };
    for (int32_t i = 0; i < RUNS; i++) {
        char name[64], text[64];
        snprintf(name, sizeof name, "data/weasels/runs/%d.replay", i + 1);
        snprintf(text, sizeof text, "[replay]\nlevel = own/c\nend = %d\n", i + 1);
        put_file(name, text);
    }
    restart_game();
    uint32_t resumed = 0;
    for (int32_t i = 0; i < RUNS - ON_TITLE; i++) {
        click_on("All runs");
        driver_press(driver, PRESS_END);
        driver_type(driver, "\r");
        resumed |= 1U << (sim_tic(play_sim((const struct play *)driver->app->top)) - 1);
        struct play *play = (struct play *)driver->app->top;
        run_discard(&play->saving.slot);
        driver_type(driver, "q");
    }
    ck_assert_int_eq(__builtin_popcount(resumed), RUNS - ON_TITLE);
    assert_hides(driver, "All runs");
}
END_TEST

#define OWN "data/weasels/levels/"
#define SCENE(time)                                                                                \
    "[scene]\n[animation]\nsprite = sparkle\nsequence = 0 1\nframe-time = " time "\n"
#define VARIANTS(fruit)                                                                            \
    "[variants]\n[variant a]\nfruit = " fruit "\ncolours = 1 2 3 4\n[names]\nnames = Bo\n"
#define STAGED_LEVEL "[level]\nvariants = a.variants\n[scenes]\nwon = a.scene\n" FLAME_LEVEL

static const struct {
    const char *file, *text;
} revisions[] = {
    {OWN "a.level", STAGED_LEVEL "[tuning]\nmine-radius = 10\n"},
    {OWN "a.scene", SCENE("0.2")},
    {OWN "a.variants", VARIANTS("plum")},
};

START_TEST(a_changed_level_was_won_on_an_earlier_version_until_it_is_won_again)
{
    put_file(OWN "a.level", STAGED_LEVEL);
    put_file(OWN "a.scene", SCENE("0.1"));
    put_file(OWN "a.variants", VARIANTS("apple"));
    click_on("Your levels");
    assert_shows(driver, "Not won yet");
    win_chosen_level();
    put_file(revisions[_i].file, revisions[_i].text);
    driver_type(driver, "q");
    assert_shows(driver, "Won on an earlier version");
    assert_hides(driver, "★ │");
    driver_type(driver, "r");
    assert_shows(driver, "The level has changed");
    driver_type(driver, "q\r\rL\r ");
    driver_wait(driver, 20 * SECOND);
    driver_type(driver, "q");
    assert_hides(driver, "earlier version");
    assert_shows(driver, "Best 2 tools");
}
END_TEST

static const char *const odd_names[] = {"a ;b",  "a=b",      "trailing ", "two\nlines", "\xff\xfe",
                                        "#hash", "[bracket", "100%41",    "\"quoted\"", "tab\t,"};

START_TEST(a_level_of_any_name_is_resumed_won_and_watched)
{
    char file[64];
    snprintf(file, sizeof file, OWN "0/%s.level", odd_names[_i]);
    put_file(file, FLAME_LEVEL);
    click_on("Your levels");
    driver_type(driver, "\r\r");
    restart_game();
    driver_type(driver, "\r ");
    driver_wait(driver, 20 * SECOND);
    restart_game();
    assert_hides(driver, "Resume");
    click_on("Your levels");
    driver_type(driver, "kr");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "The replay won");
}
END_TEST

/* Each puts a file of a later format in the way of one kind of save, and then makes that save. */
static const struct {
    const char *obstacle, *item, *keys;
} failures[] = {
    {"config/weasels/settings.ini", "Settings", "\r"},
    {"data/weasels/runs", "Your levels", "\r\r"},
    {"data/weasels/best", "Your levels", "\r\r "},
    {"data/weasels/progress.ini", "Your levels", "\r\r "},
};

START_TEST(quit_does_not_say_that_all_is_saved_after_a_failed_save)
{
    driver_press(driver, PRESS_END);
    assert_shows(driver, "Everything is saved");
    put_file(failures[_i].obstacle, "[settings]\nformat = 2\n[progress]\nformat = 2\n");
    click_on(failures[_i].item);
    driver_type(driver, failures[_i].keys);
    driver_wait(driver, 20 * SECOND);
    while (driver->app->top->beneath)
        driver_type(driver, "q");
    driver_press(driver, PRESS_END);
    assert_shows(driver, "Something could not be saved");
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
    add_test(suite, a_started_level_is_marked_and_offers_to_resume);
    add_test(suite, the_next_level_offers_to_resume_too);
    add_test(suite, any_number_of_runs_can_be_resumed);
    add_loop_test(suite, a_changed_level_was_won_on_an_earlier_version_until_it_is_won_again, 0,
                  COUNT_OF(revisions));
    add_loop_test(suite, a_level_of_any_name_is_resumed_won_and_watched, 0, COUNT_OF(odd_names));
    add_loop_test(suite, quit_does_not_say_that_all_is_saved_after_a_failed_save, 0,
                  COUNT_OF(failures));
}
