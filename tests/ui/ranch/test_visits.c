/* The home ranch on the play screen, from one run to the next. */
#include <stdlib.h>

#include "base/array.h"
#include "support/ranches.h"
#include "support/visits.h"
#include "ui/at_home.h"
#include "ui/game.h"
#include "ui/play/run/travel.h"
#include "ui/play/screen/launch.h"
#include "ui/ranch/home.h"

static struct driver *driver;

static void start(void)
{
    driver = driver_new_with_calendar();
}

static void stop(void)
{
    driver_free(driver);
}

static struct play *come_back_after(time_t seconds)
{
    app_close(driver->app);
    driver_skip_calendar(seconds);
    return driver_open_home(driver);
}

static const struct field *present(const struct play *play)
{
    return field_of(play_sim(play));
}

START_TEST(time_away_is_the_first_input_of_a_visit)
{
    ck_assert_str_eq(inputs_text(driver_open_home(driver)), "");
    ck_assert_str_eq(inputs_text(come_back_after(2 * DAY)), "1 away 172800");
    ck_assert_str_eq(inputs_text(come_back_after(-DAY)), "");
    driver->app->settings.values[SETTING_STARVING] = 1;
    ck_assert_str_eq(inputs_text(come_back_after(HOUR)), "1 away 3600 harsh");
}
END_TEST

START_TEST(a_long_pause_is_an_absence_and_a_short_one_is_not)
{
    struct play *play = driver_open_home(driver);
    driver_skip_calendar(9 * MINUTE);
    driver_type(driver, "\t");
    ck_assert_str_eq(inputs_text(play), "");
    driver_skip_calendar(DAY - 9 * MINUTE);
    driver_type(driver, "\t\t");
    ck_assert_str_eq(inputs_text(play), "1 away 86400");
}
END_TEST

START_TEST(what_is_done_while_paused_is_saved)
{
    play_give(driver_open_home(driver), field_command_for(VERB_STABLE, 2, 0));
    ck_assert_str_eq(state_of(present(come_back_after(0)), 2), "stabled");
}
END_TEST

/* A pair is made, and leaves an egg. */
static struct play *lay_at_home(void)
{
    put_file(RANCH_SAVE, "[ranch]\nformat = 2\neggs-laid = 5\n[triceratops]\nself = Pickle "
                         "moss\nat = 100 79 right\nlunches = 3\n"
                         "[triceratops]\nself = Fig clay\nat = 120 79 left\nlunches = 3\n");
    struct play *play = driver_open_home(driver);
    play_give(play, field_command_for(VERB_PAIR, 0, 1));
    play_run(play, 9 * play_frames_per_second(play), false);
    play_pause(play);
    ck_assert_int_eq(field_count_objects(present(play), KIND_EGG), 1);
    return play;
}

START_TEST(looking_back_or_restarting_loses_no_birth)
{
    struct play *play = lay_at_home();
    if (_i == 0)
        travel_restart(play);
    else
        travel_to(play, _i == 1 ? 0 : 30);
    driver_wait(driver, 3 * SECOND);
    ck_assert_int_eq(field_count_objects(present(come_back_after(0)), KIND_EGG), 1);
}
END_TEST

START_TEST(undoing_a_pairing_gives_back_its_lunches)
{
    travel_undo(lay_at_home());
    const struct field *field = present(come_back_after(0));
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 0);
    ck_assert_int_eq(triceratops_of(field, 0)->condition.lunches, 3);
}
END_TEST

START_TEST(a_ranch_that_cannot_be_saved_is_not_restarted)
{
    struct play *play = lay_at_home();
    put_file(RANCH_SAVE, "[ranch]\nformat = 3\n");
    travel_restart(play);
    assert_contains(play->message.text, "Not restarted");
    ck_assert_int_gt(field_tic(present(play)), 0);
}
END_TEST

START_TEST(a_copy_that_has_lost_the_ranch_stops)
{
    struct play *play = driver_open_home(driver);
    driver_type(driver, " ");
    struct home_visit other;
    visit_begin(&other, driver->app->read_calendar(NULL));
    assert_done(other.field, "stable 2");
    visit_end(&other);
    driver_wait(driver, 3 * SECOND);
    ck_assert(home_ranch_is_taken(play) && play->pace.paused);
    travel_restart(play);
    ck_assert(!home_ranch_is_taken(play));
    ck_assert_str_eq(state_of(present(play), 2), "stabled");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_test(suite, time_away_is_the_first_input_of_a_visit);
    add_test(suite, a_long_pause_is_an_absence_and_a_short_one_is_not);
    add_test(suite, what_is_done_while_paused_is_saved);
    add_loop_test(suite, looking_back_or_restarting_loses_no_birth, 0, 3);
    add_test(suite, undoing_a_pairing_gives_back_its_lunches);
    add_test(suite, a_ranch_that_cannot_be_saved_is_not_restarted);
    add_test(suite, a_copy_that_has_lost_the_ranch_stops);
}
