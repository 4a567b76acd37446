/* The ranch as the player meets it: by keyboard and mouse. */
#include <stdlib.h>

#include "ui/game.h"
#include "ui/play/screen/launch.h"

static struct driver *driver;

static void start(void)
{
    driver = driver_new();
}

static void stop(void)
{
    driver_free(driver);
}

/* One lunch is enough here, and the fruit is on a shelf. */
static struct play *play_paddock(void)
{
    return driver_play(driver, "[level]\nsize = 80 42\nwater = 100\ngoal = breed amber\n"
                               "[scenery]\nrect = 0 38 80 4\nrect = 0 10 20 2\n[objects]\n"
                               "triceratops = 30 37 right moss\ntriceratops = 60 37 left clay\n"
                               "fruit = 5 9 apple\nfruit = 48 37 berry\n[tuning]\nlunches = 1\n");
}

static void assert_amber_hatches_and_is_noted(const struct play *play)
{
    driver_type(driver, "=== ");
    driver_wait(driver, 5 * SECOND);
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_WON);
    app_close(driver->app);
    char *recipes = get_file("data/weasels/recipes.ini");
    ck_assert_pstr_eq(recipes, "[recipes]\nformat = 1\nfound = amber\n");
    free(recipes);
}

START_TEST(fruit_is_carried_by_keyboard)
{
    struct play *play = play_paddock();
    driver_type(driver, "\t\t\t");
    assert_shows(driver, "apple: food for moss");
    driver_type(driver, "g\t");
    assert_shows(driver, "moss 0/1 wants apples");
    driver_type(driver, "g");
    assert_amber_hatches_and_is_noted(play);
}
END_TEST

START_TEST(the_target_key_shuttles_between_the_fruit_and_whoever_wants_it)
{
    struct play *play = launch(
        driver->app, SOURCE_DIR "/levels/.editions/1/ranch/01-windfall.level", NULL, START_PAUSED);
    driver_type(driver, "\t\t\t\tg\tg\tg\tg\tg\tg=== ");
    driver_wait(driver, 6 * SECOND);
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_WON);
}
END_TEST

START_TEST(fruit_is_carried_by_mouse)
{
    struct play *play = play_paddock();
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_LEFT, (struct point){5, 5});
    driver_mouse(driver, INPUT_MOUSE_DRAG, MOUSE_LEFT, (struct point){36, 17});
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_LEFT, (struct point){36, 17});
    assert_amber_hatches_and_is_noted(play);
}
END_TEST

START_TEST(a_click_opens_the_card_and_time_stands_still_meanwhile)
{
    struct play *play = play_paddock();
    driver_type(driver, " ");
    driver_click(driver, (struct point){64, 16});
    assert_shows(driver, "Variant clay");
    int32_t tic = sim_tic(play_sim(play));
    driver_wait(driver, SECOND);
    driver_type(driver, "c");
    assert_hides(driver, "Variant");
    ck_assert_int_le(sim_tic(play_sim(play)), tic + 1);
    driver_type(driver, "b");
    assert_shows(driver, "amber   moss + ?");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_test(suite, fruit_is_carried_by_keyboard);
    add_test(suite, the_target_key_shuttles_between_the_fruit_and_whoever_wants_it);
    add_test(suite, fruit_is_carried_by_mouse);
    add_test(suite, a_click_opens_the_card_and_time_stands_still_meanwhile);
}
