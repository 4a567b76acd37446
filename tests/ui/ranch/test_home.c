/* The ranch as the player meets it: by keyboard and mouse, and from one run to the next. */
#include <stdlib.h>

#include "base/array.h"
#include "profile/catalogue.h"
#include "ui/game.h"
#include "ui/play/screen/launch.h"
#include "ui/ranch/home.h"
#include "view/ranch/animals.h"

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
    struct play *play =
        launch(driver->app, SOURCE_DIR "/levels/ranch/01-windfall.level", NULL, START_PAUSED);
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

static const struct field *open_home(void)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(SOURCE_DIR "/levels/ranch/home.level", &problems);
    return field_of(play_sim(
        play_open(driver->app, &(struct play_request){.level = level, .name = HOME_RANCH_LEVEL})));
}

START_TEST(the_home_ranch_goes_on_from_where_it_was_left)
{
    const struct field *field = open_home();
    driver_type(driver, " ");
    driver_wait(driver, SECOND);
    struct triceratops left = *animal_in_slot(field, 2);
    ck_assert_int_gt(left.condition.hunger, 20);
    stop();
    start();

    const struct triceratops *found = animal_in_slot(open_home(), 2);
    ck_assert_mem_eq(&found->lineage, &left.lineage, sizeof left.lineage);
    ck_assert_int_eq(found->condition.hunger, left.condition.hunger);
    ck_assert_int_eq(found->stood.x, left.stood.x);
}
END_TEST

#define HERD "data/weasels/ranch.ini"

static const struct field *hatch_at_home(void)
{
    put_file(HERD, "[ranch]\n[triceratops]\nself = Pickle moss\nat = 70 108 left\n"
                   "[egg]\nself = ? fern\nat = 150 109 left\nage = 220\n");
    const struct field *field = open_home();
    driver_type(driver, "\tp ");
    driver_wait(driver, 3 * SECOND);
    ck_assert_int_eq(field_actor_count(field), 2);
    return field;
}

static const char *const ways_back[] = {"r", "<<<<", "u", "ru", "<<<<>>>>"};

START_TEST(going_back_loses_no_saved_birth)
{
    hatch_at_home();
    driver_type(driver, ways_back[_i]);
    driver_type(driver, "q");
    char *herd = get_file(HERD);
    ck_assert_ptr_null(strstr(herd, "[egg]"));
    free(herd);
    ck_assert_int_eq(field_actor_count(open_home()), 2);
}
END_TEST

START_TEST(a_restart_at_home_begins_with_the_herd_as_it_is)
{
    hatch_at_home();
    driver_type(driver, "r");
    const struct sim *sim = play_sim((struct play *)driver->app->top);
    ck_assert_int_eq(sim_tic(sim), 0);
    ck_assert_int_eq(field_actor_count(field_of(sim)), 2);
    assert_shows(driver, "Nothing in it is lost");
}
END_TEST

START_TEST(a_herd_that_cannot_be_saved_is_not_restarted)
{
    const struct field *field = hatch_at_home();
    put_file(HERD, "[ranch]\nformat = 2\n");
    driver_type(driver, "r");
    assert_shows(driver, "Not restarted");
    ck_assert_int_gt(field_tic(field), 0);
}
END_TEST

START_TEST(rewinding_past_an_egg_says_that_it_is_kept)
{
    put_file(HERD, "[ranch]\n[triceratops]\nself = Pickle moss\nat = 100 109 right\nlunches = 3\n"
                   "[triceratops]\nself = Fig clay\nat = 120 109 left\nlunches = 3\n");
    open_home();
    driver_type(driver, " ");
    driver_wait(driver, 9 * SECOND);
    driver_type(driver, "<<<<<<<<<<");
    driver_wait(driver, 3 * SECOND);
    assert_shows(driver, "keeps the 1 birth that you rewound");
    assert_file_has(HERD, "self = ? amber");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_test(suite, fruit_is_carried_by_keyboard);
    add_test(suite, the_target_key_shuttles_between_the_fruit_and_whoever_wants_it);
    add_test(suite, fruit_is_carried_by_mouse);
    add_test(suite, a_click_opens_the_card_and_time_stands_still_meanwhile);
    add_test(suite, the_home_ranch_goes_on_from_where_it_was_left);
    add_loop_test(suite, going_back_loses_no_saved_birth, 0, COUNT_OF(ways_back));
    add_test(suite, a_restart_at_home_begins_with_the_herd_as_it_is);
    add_test(suite, a_herd_that_cannot_be_saved_is_not_restarted);
    add_test(suite, rewinding_past_an_egg_says_that_it_is_kept);
}
