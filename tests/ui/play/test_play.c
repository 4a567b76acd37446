/* The play screen's clock, time travel, camera and endings. */
#include "base/array.h"
#include "ui/game.h"
#include "ui/levels.h"
#include "ui/play/screen/launch.h"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static int32_t tic_of(const struct play *play)
{
    return sim_tic(play_sim(play));
}

START_TEST(a_level_starts_paused_with_its_title_and_goal)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    assert_shows(driver, "PAUSED");
    assert_shows(driver, "Warm welcome");
    assert_shows(driver, "Kill 1 weasel. Space starts; i gives a hint.");
    assert_hides(driver, "to light it");
    assert_shows(driver, "Kill 0/1  Alive 1  Waiting 0  May escape 0");
    assert_shows(driver, "1 Flamethrower×2");
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
    ck_assert_int_eq(tic_of(play), 0);
    driver_click(driver, driver_find(driver, "gives a hint"));
    assert_hides(driver, "gives a hint");
    ck_assert_str_eq(inputs_text(play), "");
}
END_TEST

START_TEST(it_goes_quiet_when_paused)
{
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "\r ");
    driver_wait(driver, SECOND / 2);
    driver_type(driver, " ");
    int32_t pictures = driver->pictures;
    driver_wait(driver, 3 * SECOND);
    ck_assert_int_eq(driver->pictures, pictures);
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
}
END_TEST

static const struct {
    const char *keys;
    int32_t tics, pictures; /* in four seconds */
} speeds[] = {
    {"", 100, 100}, {"=", 200, 100}, {"=====", 800, 100}, {"-", 50, 100}, {"---", 25, 75}};

START_TEST(time_passes_at_the_chosen_speed)
{
    struct play *play = driver_play(driver, CAT_LEVEL);
    driver_type(driver, speeds[_i].keys);
    driver_type(driver, " ");
    frame_count frame = timeline_now(play->timeline);
    int32_t pictures = driver->pictures;
    driver_wait(driver, 4 * SECOND);
    ck_assert_int_eq(timeline_now(play->timeline) - frame, speeds[_i].tics * FRAMES_PER_TIC);
    ck_assert_int_eq(driver->pictures - pictures, speeds[_i].pictures);
}
END_TEST

START_TEST(late_wakes_drop_pictures_and_not_tics)
{
    struct play *play = driver_play(driver, CAT_LEVEL);
    driver_type(driver, " ");
    int32_t tic = tic_of(play);
    for (int32_t i = 0; i < 4; i++) {
        driver->now += SECOND / 2;
        driver_settle(driver);
    }
    ck_assert_int_eq(tic_of(play) - tic, 50);
}
END_TEST

START_TEST(rewinding_keeps_later_actions_until_the_player_acts)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, ">..,\r.<");
    ck_assert_int_eq(tic_of(play), 2);
    ck_assert_str_eq(inputs_text(play), "27 place flamethrower 44 59");
    driver_type(driver, "L\r");
    ck_assert_str_eq(inputs_text(play), "3 place flamethrower 60 59");
}
END_TEST

START_TEST(undo_goes_back_to_the_last_action_and_past_a_restart)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, ".\r...L\r..r");
    ck_assert_str_eq(inputs_text(play), "");
    ck_assert_int_eq(tic_of(play), 0);
    driver_type(driver, "u");
    ck_assert_int_eq(tic_of(play), 6);
    driver_type(driver, "u");
    ck_assert_str_eq(inputs_text(play), "2 place flamethrower 44 59");
    ck_assert_int_eq(tic_of(play), 4);
    driver_type(driver, "uu");
    assert_shows(driver, "nothing to undo");
}
END_TEST

START_TEST(a_win_is_marked_and_its_replay_kept)
{
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "\r ");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "You won!");
    assert_shows(driver, "1 tool in 0:0");
    assert_shows(driver, "On par!");
    assert_file_has("data/weasels/best/own/test.replay", "1 = place flamethrower 44 59");
    driver_type(driver, "q");
    ck_assert(driver->status.finished);
    ck_assert_ptr_null(get_file("data/weasels/runs/1.replay"));
}
END_TEST

START_TEST(a_loss_says_why_and_goes_back_to_just_before_it)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "= ");
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "weasels escaped");
    int32_t lost_at = clock_tic(play_sim(play)->state->ended_at);
    driver_click(driver, driver_find(driver, "Go back to just before it"));
    assert_shows(driver, "PAUSED");
    ck_assert_int_eq(tic_of(play), lost_at - 75);
    ck_assert_int_eq(play->pace.speed, 0);
}
END_TEST

START_TEST(rewinding_works_from_the_losing_screen)
{
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, ">>>>>>");
    assert_shows(driver, "You lost");
    driver_type(driver, "<");
    assert_hides(driver, "You lost");
    assert_shows(driver, "PAUSED");
}
END_TEST

START_TEST(a_late_shot_does_not_answer_the_verdict)
{
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "2\r>>>>>>\r");
    assert_shows(driver, "You lost");
    driver_wait(driver, SECOND);
    driver_type(driver, "\r");
    assert_shows(driver, "PAUSED");
}
END_TEST

START_TEST(a_win_that_cannot_be_recorded_is_kept_as_a_run)
{
    put_file("data/weasels/progress.ini", "[progress]\nformat = 2\n");
    driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "\r ");
    driver_wait(driver, 20 * SECOND);
    driver_type(driver, "q");
    assert_file_has("data/weasels/runs/1.replay", "flamethrower");
}
END_TEST

START_TEST(a_replay_plays_until_the_player_takes_over)
{
    put_file("data/weasels/levels/test.level", FLAME_LEVEL);
    const char *path = put_file("a.replay", FLAME_SOLUTION "30 = shoot 5 5\n");
    struct play *play = launch(driver->app, "own/test", path, START_PAUSED);
    driver_type(driver, " l");
    driver_wait(driver, SECOND / 2);
    assert_shows(driver, "REPLAY");
    driver_type(driver, "\r");
    assert_hides(driver, "REPLAY");
    ck_assert_str_eq(inputs_text(play), "10 place flamethrower 60 59; 14 place flamethrower 46 59");
}
END_TEST

START_TEST(the_solution_leaves_the_players_run_and_progress_alone)
{
    put_file("data/weasels/levels/test.replay", FLAME_SOLUTION);
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, "...i");
    assert_shows(driver, "Press Enter to light it.");
    driver_click(driver, driver_find(driver, "Watch the solution"));
    driver_wait(driver, 20 * SECOND);
    assert_shows(driver, "The replay won");
    driver_type(driver, "\r");
    ck_assert_ptr_eq(driver->app->top, play);
    ck_assert_int_eq(tic_of(play), 3);
    ck_assert_ptr_null(get_file("data/weasels/progress.ini"));
}
END_TEST

static const struct {
    struct point window;
    const char *size;
    int32_t zoom;
} fits[] = {{{80, 24}, "80 42", 1},    {{80, 24}, "160 84", 2},  {{80, 24}, "240 126", 3},
            {{160, 48}, "320 168", 2}, {{200, 50}, "200 94", 1}, {{200, 50}, "600 282", 3}};

START_TEST(the_default_zoom_is_the_closest_that_shows_the_level)
{
    char text[80];
    snprintf(text, sizeof text, "[level]\nsize = %s\ngoal = none\n", fits[_i].size);
    struct play *play = driver_play(driver, text);
    driver_resize(driver, fits[_i].window);
    ck_assert_int_eq(play->camera.zoom, fits[_i].zoom);
    ck_assert(camera_shows_all(&play->camera));
}
END_TEST

START_TEST(a_wide_level_shows_what_is_off_screen_and_follows_the_cursor)
{
    struct play *play = driver_play(driver, WIDE_LEVEL);
    ck_assert_int_eq(play->camera.origin.x, 0);
    assert_shows(driver, "2▸");
    driver_type(driver, "\t\t");
    driver_wait(driver, 2 * SECOND);
    ck_assert(box_contains(camera_seen(&play->camera), (struct point){900, 55}));
    assert_shows(driver, "◂1");
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
    driver_click(driver, (struct point){0, 21});
    driver_wait(driver, SECOND);
    ck_assert_int_eq(play->camera.origin.x, 0);
}
END_TEST

START_TEST(a_watched_level_reloads_and_outlasts_a_bad_save)
{
    static const char path[] = "data/weasels/levels/test.level";
    struct play *play = driver_play(driver, FLAME_LEVEL);
    file_watch_open(&play->watch, play->name);
    driver_type(driver, "\r..");
    put_file(path, "[level]\nsiez = 1 1\n");
    driver_wait(driver, SECOND);
    assert_shows(driver, "Not reloaded");
    assert_shows(driver, "test.level:");
    assert_shows(driver, "Flamethrower×1");
    put_file(path, FLAME_LEVEL "mine = 7\n");
    driver_wait(driver, SECOND);
    assert_hides(driver, "Not reloaded");
    assert_shows(driver, "Mine×7");
    ck_assert_int_eq(tic_of(play), 2);
    put_file(path, "[level]\nsiez = 1 1\n");
    driver_wait(driver, SECOND);
    assert_hides(driver, "Reloaded");
}
END_TEST

#define FIRST "2 place flamethrower 44 59"
#define SECOND_TRY "2 place flamethrower 60 59"

static const struct {
    const char *keys, *inputs;
} retries[] = {
    {".\r.,L\r", SECOND_TRY},
    {".\r,.L\r", SECOND_TRY},
    {".\rH\r.,LL\r", SECOND_TRY}, /* the abandoned ones had used up the stock */
    {".\rL\r", FIRST "; " SECOND_TRY},
    {".\rH\ruLL\r", FIRST "; " SECOND_TRY},
    {".\rruL\r", FIRST "; " SECOND_TRY},
    {".\r.,d:do place flamethrower 60 59\r", SECOND_TRY},
    {".\rd:do place flamethrower 60 59\r", FIRST "; " SECOND_TRY},
};

START_TEST(acting_again_from_the_same_moment_drops_only_what_was_abandoned)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, retries[_i].keys);
    ck_assert_str_eq(inputs_text(play), retries[_i].inputs);
}
END_TEST

START_TEST(a_look_in_the_debugger_keeps_what_was_just_placed)
{
    struct play *play = driver_play(driver, FLAME_LEVEL);
    driver_type(driver, ".\rdd");
    ck_assert_ptr_eq(driver->app->top, play);
    driver_type(driver, "L\r");
    ck_assert_str_eq(inputs_text(play), FIRST "; " SECOND_TRY);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, a_level_starts_paused_with_its_title_and_goal);
    add_test(suite, it_goes_quiet_when_paused);
    add_loop_test(suite, time_passes_at_the_chosen_speed, 0, COUNT_OF(speeds));
    add_test(suite, late_wakes_drop_pictures_and_not_tics);
    add_test(suite, rewinding_keeps_later_actions_until_the_player_acts);
    add_test(suite, undo_goes_back_to_the_last_action_and_past_a_restart);
    add_test(suite, a_win_is_marked_and_its_replay_kept);
    add_test(suite, a_loss_says_why_and_goes_back_to_just_before_it);
    add_test(suite, rewinding_works_from_the_losing_screen);
    add_test(suite, a_late_shot_does_not_answer_the_verdict);
    add_test(suite, a_win_that_cannot_be_recorded_is_kept_as_a_run);
    add_test(suite, a_replay_plays_until_the_player_takes_over);
    add_test(suite, the_solution_leaves_the_players_run_and_progress_alone);
    add_loop_test(suite, the_default_zoom_is_the_closest_that_shows_the_level, 0, COUNT_OF(fits));
    add_test(suite, a_wide_level_shows_what_is_off_screen_and_follows_the_cursor);
    add_test(suite, a_watched_level_reloads_and_outlasts_a_bad_save);
    add_loop_test(suite, acting_again_from_the_same_moment_drops_only_what_was_abandoned, 0,
                  COUNT_OF(retries));
    add_test(suite, a_look_in_the_debugger_keeps_what_was_just_placed);
}
