/* The first fields, played from the keyboard by doing just what they say; and skipping scenes. */
#include <stdlib.h>

#include "base/array.h"
#include "sim/digest.h"
#include "ui/driver.h"
#include "ui/field/controls.h"
#include "ui/levels.h"
#include "ui/play/screen/launch.h"
#include "worlds/field/weasel/weasel.h"

/* How long a player takes to answer what they see. */
static const int64_t reactions[] = {SECOND / 10, SECOND / 3, SECOND / 2};

static struct driver *driver;
static struct play *play;

static void set_up(void)
{
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", true);
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static void open_field(const char *name, const char *first_words)
{
    launch(driver->app, name, NULL, START_PAUSED);
    play = (struct play *)driver->app->top;
    driver_settle(driver);
    assert_shows(driver, first_words);
    assert_shows(driver, "Space starts");
}

static const struct field *field(void)
{
    return field_of(play_sim(play));
}

static void aim(int32_t x, int32_t y)
{
    const struct point *cursor = &((const struct field_controls *)play->controls)->cursor;
    while (2 * abs32(cursor->x - x) > play->camera.zoom)
        driver_type(driver, cursor->x < x ? "l" : "h");
    while (2 * abs32(cursor->y - y) > play->camera.zoom)
        driver_type(driver, cursor->y < y ? "j" : "k");
}

static void press_at(int32_t x, int32_t y, const char *keys)
{
    aim(x, y);
    driver_type(driver, keys);
}

static const struct actor *find(bool (*is_wanted)(const struct actor *weasel))
{
    for (int32_t i = 0; i < field_actor_count(field()); i++)
        if (is_wanted(&field()->actors[i].actor))
            return &field()->actors[i].actor;
    return NULL;
}

/* False if the level ends first. */
static bool wait_for(bool (*is_wanted)(const struct actor *weasel))
{
    ck_assert(!play->pace.paused);
    while (!sim_has_ended(play_sim(play)) && !find(is_wanted))
        driver_wait(driver, PICTURE_TIME);
    return !sim_has_ended(play_sim(play));
}

/* No pictures, which are slow. */
static void assert_wins(void)
{
    play_run(play, 60 * play_frames_per_second(play), false);
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_WON);
}

static void lay_three_mines(void)
{
    press_at(106, 57, "\r");
    driver_type(driver, "hh\rllll\r");
}

START_TEST(first_steps)
{
    open_field("fields/01-first-steps", "Aim under the mark");
    assert_shows(driver, "▼");
    lay_three_mines();
    assert_shows(driver, "lay two more");
    assert_hides(driver, "Aim under");
    assert_wins();
}
END_TEST

START_TEST(the_moat)
{
    open_field("fields/02-the-moat", "Pick a mine on the tower");
    press_at(74, 20, "g");
    assert_shows(driver, "Carry it to a bridge");
    press_at(48, 55, "g");
    assert_shows(driver, "Now the other mine");
    press_at(87, 20, "g");
    press_at(112, 55, "g");
    assert_wins();
}
END_TEST

static bool is_next_from_behind_the_flame(const struct actor *weasel)
{
    const struct object *flame = field_object(field(), 4);
    int32_t behind = (flame->at.x - actor_at(weasel).x) * flame->dir;
    return weasel->entity.state == WEASEL_WALKING && actor_at(weasel).y > 60 && behind > 0 &&
           behind < 50 && weasel->dir == flame->dir;
}

START_TEST(about_turn)
{
    open_field("fields/03-about-turn", "Face the flame left");
    driver_type(driver, "\tf");
    assert_shows(driver, "whoever is next");
    driver_type(driver, " ");
    while (wait_for(is_next_from_behind_the_flame)) {
        driver_wait(driver, reactions[_i]);
        driver_type(driver, "f");
        driver_wait(driver, SECOND / 5);
    }
    assert_wins();
}
END_TEST

static bool is_under_an_umbrella(const struct actor *weasel)
{
    return weasel->entity.state == WEASEL_FLOATING;
}

START_TEST(open_season)
{
    open_field("fields/04-open-season", "lock on with Tab");
    driver_type(driver, " ");
    while (wait_for(is_under_an_umbrella)) {
        driver_wait(driver, reactions[_i]);
        driver_tap(driver, "\t\r", SECOND / 5);
    }
    assert_wins();
}
END_TEST

START_TEST(up_and_away)
{
    open_field("fields/05-up-and-away", "under the arrow");
    press_at(38, 66, "\r");
    assert_wins();
}
END_TEST

START_TEST(sea_breeze)
{
    open_field("fields/06-sea-breeze", "Put one at the arrow");
    press_at(90, 54, "\r");
    assert_shows(driver, "a little lower");
    press_at(110, 62, "\r");
    assert_wins();
}
END_TEST

static bool is_past_the_lamp(const struct actor *weasel)
{
    return actor_at(weasel).x > 114;
}

START_TEST(short_fuse)
{
    open_field("fields/07-short-fuse", "Lay it under the arrow");
    press_at(150, 88, "\r");
    assert_shows(driver, "Take the shotgun");
    driver_type(driver, "2 ");
    ck_assert(wait_for(is_past_the_lamp));
    driver_wait(driver, reactions[_i]);
    driver_type(driver, "\r");
    assert_wins();
}
END_TEST

START_TEST(heavy_metal)
{
    open_field("fields/08-heavy-metal", "Drop it at the arrow");
    press_at(138, 88, "2\r");
    assert_shows(driver, "in the loft");
    press_at(120, 91, "1\r");
    assert_wins();
}
END_TEST

static bool is_last_over_the_middle(const struct actor *weasel)
{
    return weasel->entity.id == 6 && actor_at(weasel).x < 95;
}

START_TEST(the_lookout_as_its_last_hint_says)
{
    open_field("fields/13-the-lookout", "Kill 6");
    press_at(95, 82, " ");
    ck_assert(wait_for(is_last_over_the_middle));
    driver_wait(driver, reactions[_i]);
    driver_type(driver, "\r");
    assert_wins();
}
END_TEST

static bool is_acting(const struct actor *weasel)
{
    return weasel->entity.state == WEASEL_ACTING;
}

START_TEST(a_scene_is_skipped_as_far_as_it_needs_the_player_and_the_run_is_the_same)
{
    open_field("fields/01-first-steps", "Aim under the mark");
    driver_type(driver, " ");
    driver_wait(driver, SECOND / 5);
    driver_click(driver, driver_find(driver, "n skip scene"));
    assert_shows(driver, "Aim under the mark");
    assert_hides(driver, "skip scene");
    lay_three_mines();
    driver_wait(driver, SECOND / 5);
    ck_assert(find(is_acting));
    driver_type(driver, "n");
    ck_assert(!find(is_acting));
    assert_hides(driver, "Charge!");

    struct sim *fresh = sim_start(play->level);
    fresh->inputs = timeline_inputs(play->timeline);
    sim_run_until(fresh, timeline_now(play->timeline));
    ck_assert(sim_hash(fresh) == sim_hash(play_sim(play)));
    sim_free(fresh);
    assert_wins();
}
END_TEST

START_TEST(after_a_restart_the_weasels_set_off_at_once)
{
    open_field("fields/01-first-steps", "Aim under the mark");
    for (int32_t restarts = 0; restarts < 2; restarts++) {
        lay_three_mines();
        driver_type(driver, " ");
        driver_wait(driver, SECOND / 5);
        ck_assert_int_eq(find(is_acting) != NULL, restarts == 0);
        driver_type(driver, "r");
        assert_shows(driver, "Aim under the mark");
    }
}
END_TEST

START_TEST(no_time_is_skipped_while_weasels_are_at_large)
{
    open_field("fields/03-about-turn", "Face the flame left");
    driver_type(driver, "r ");
    driver_wait(driver, SECOND);
    driver_type(driver, "n");
    assert_hides(driver, "Face the flame");
    ck_assert_int_le(sim_tic(play_sim(play)), 26);
    driver_type(driver, "n");
    assert_shows(driver, "no scene to skip");
}
END_TEST

START_TEST(what_is_done_already_is_not_asked_for)
{
    open_field("fields/03-about-turn", "Face the flame left");
    driver_type(driver, "\tf ");
    driver_wait(driver, SECOND / 2);
    assert_hides(driver, "Face the flame");
}
END_TEST

START_TEST(a_story_gives_away_only_its_opening_and_its_lock_can_be_skipped)
{
    put_file("data/weasels/levels/a.scene",
             "[scene]\nlock-controls = yes\n[animation]\nsprite = none\nframe-time = 5\n"
             "sequence = 0 0\n[actions]\n0 = narrator say Once.\n1 = narrator say The end.\n");
    play = driver_play(driver, FLAT_FIELD("Tale", "[scenes]\nstart = a.scene\n"));
    assert_shows(driver, "Once.");
    assert_hides(driver, "The end.");
    driver_type(driver, ".n");
    ck_assert_int_ge(sim_tic(play_sim(play)), 250);
    assert_hides(driver, "locked");
}
END_TEST

START_TEST(a_grid_speaks_before_the_first_move)
{
    driver_play(driver,
                _i ? "[level]\nkind = cc2\n[map]\nrow = @.E\n[dialogue]\nstart = Off we go.\n"
                   : BURROW_LEVEL "[dialogue]\nstart = Off we go.\n");
    assert_shows(driver, "Off we go.");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, first_steps);
    add_test(suite, the_moat);
    add_loop_test(suite, about_turn, 0, COUNT_OF(reactions));
    add_loop_test(suite, open_season, 0, COUNT_OF(reactions));
    add_test(suite, up_and_away);
    add_test(suite, sea_breeze);
    add_loop_test(suite, short_fuse, 0, COUNT_OF(reactions));
    add_test(suite, heavy_metal);
    add_loop_test(suite, the_lookout_as_its_last_hint_says, 0, COUNT_OF(reactions));
    add_test(suite, a_scene_is_skipped_as_far_as_it_needs_the_player_and_the_run_is_the_same);
    add_test(suite, after_a_restart_the_weasels_set_off_at_once);
    add_test(suite, no_time_is_skipped_while_weasels_are_at_large);
    add_test(suite, what_is_done_already_is_not_asked_for);
    add_test(suite, a_story_gives_away_only_its_opening_and_its_lock_can_be_skipped);
    add_loop_test(suite, a_grid_speaks_before_the_first_move, 0, 2);
}
