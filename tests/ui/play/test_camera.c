/* A field's zoom, the camera that follows its actors, and the words over its picture. */
#include "base/array.h"
#include "ui/driver.h"
#include "ui/levels.h"

/* A weasel that walks away to the right, for longer than any test. */
#define LONG_WALK                                                                                  \
    "[level]\nsize = 1600 120\ngoal = none\nskills = none\n[scenery]\nrect = 0 90 1600 30\n"       \
    "[tools]\nmine = 2\n[objects]\nexit = 1580 89\nweasel = 40 89 right\n"

#define TOO_BIG_TO_READ "[level]\nsize = 320 168\ngoal = none\n[scenery]\nrect = 0 150 320 18\n"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static bool shows_weasel(const struct play *play)
{
    const struct entity *weasel = sim_find(play_sim(play), FAMILY_ACTOR, 0);
    return box_contains(camera_seen(&play->camera), box_middle(viewport_body(play, weasel)));
}

static struct point cursor_of(const struct play *play)
{
    return play->mode->focus(play->controls);
}

static void move_mouse(struct point cell)
{
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, cell);
}

START_TEST(a_level_too_big_to_read_starts_closer_and_one_key_shows_it_all)
{
    struct play *play = driver_play_without_banner(driver, TOO_BIG_TO_READ);
    ck_assert_int_eq(play->camera.zoom, 3);
    driver_click(driver, driver_find(driver, "see all"));
    ck_assert(camera_shows_all(&play->camera));
    for (int32_t zoom = 3; zoom >= ZOOM_CLOSEST; zoom--) {
        driver_type(driver, "z");
        ck_assert_int_eq(play->camera.zoom, zoom);
        assert_hides(driver, "see all");
    }
}
END_TEST

START_TEST(the_command_line_can_ask_for_the_whole)
{
    driver->app->zoom = ZOOM_FURTHEST;
    ck_assert(camera_shows_all(&driver_play(driver, TOO_BIG_TO_READ)->camera));
}
END_TEST

START_TEST(the_camera_follows_the_actors_seldom_and_brings_an_idle_cursor)
{
    driver->cells.display.pans_cheaply = _i;
    struct play *play = driver_play_without_banner(driver, LONG_WALK);
    driver_type(driver, " ");
    int32_t seconds_with_a_move = 0;
    for (int32_t second = 0; second < 30; second++) {
        struct point before = play->camera.origin;
        driver_wait(driver, SECOND);
        seconds_with_a_move += !points_same(before, play->camera.origin);
        ck_assert(shows_weasel(play));
        ck_assert(box_contains(camera_seen(&play->camera), cursor_of(play)));
    }
    ck_assert_int_le(seconds_with_a_move, 12);
    driver_type(driver, " ");
    struct point paused_at = play->camera.origin;
    driver_wait(driver, 5 * SECOND);
    ck_assert(points_same(play->camera.origin, paused_at));
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
}
END_TEST

START_TEST(a_mouse_that_is_poised_holds_the_camera_until_its_tool_is_put_away)
{
    struct play *play = driver_play_without_banner(driver, LONG_WALK);
    move_mouse((struct point){60, 10});
    struct point aim = cursor_of(play);
    driver_type(driver, "1 ");
    driver_wait(driver, 12 * SECOND);
    ck_assert_int_eq(play->camera.origin.x, 0);
    ck_assert(points_same(cursor_of(play), aim));
    assert_shows(driver, "weasel 1▸");
    driver_type(driver, "0");
    driver_wait(driver, 2 * SECOND);
    ck_assert(shows_weasel(play));
}
END_TEST

START_TEST(a_cursor_that_keys_have_aimed_stays_put_and_in_sight)
{
    struct play *play = driver_play_without_banner(driver, LONG_WALK);
    driver_type(driver, "1LLLL ");
    struct point aim = cursor_of(play);
    for (int32_t second = 0; second < 20; second++) {
        driver_wait(driver, SECOND);
        ck_assert(points_same(cursor_of(play), aim));
        ck_assert(box_contains(camera_seen(&play->camera), aim));
    }
    ck_assert_int_gt(play->camera.origin.x, 0);
}
END_TEST

START_TEST(a_key_pans_only_the_way_that_it_moves_the_cursor)
{
    struct play *play = driver_play_without_banner(driver, TOO_BIG_TO_READ);
    driver_tap(driver, "KK", SECOND / 5);
    camera_centre_on(&play->camera, (struct point){160, cursor_of(play).y + 50});
    struct point before = play->camera.origin;
    driver_tap(driver, "LLLLLL", SECOND / 5);
    ck_assert_int_gt(play->camera.origin.x, before.x);
    ck_assert_int_eq(play->camera.origin.y, before.y);
}
END_TEST

START_TEST(a_mouse_pans_by_resting_at_an_edge_and_not_by_crossing_it)
{
    struct play *play = driver_play_without_banner(driver, LONG_WALK);
    move_mouse((struct point){78, 10});
    driver_wait(driver, SECOND / 10);
    move_mouse((struct point){60, 10});
    driver_wait(driver, SECOND);
    ck_assert_int_eq(play->camera.origin.x, 0);
    move_mouse((struct point){78, 10});
    driver_wait(driver, 10 * SECOND);
    assert_shows(driver, "◂1 weasel");
    assert_hides(driver, "EXIT▸");
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
}
END_TEST

START_TEST(crowds_exits_and_all_that_is_out_of_sight_are_named)
{
    driver_play_without_banner(driver,
                               LONG_WALK "weasel = 40 89\nweasel = 41 89\nexit = 150 89\n"
                                         "cat = 900 89\nweasel = 800 89\nweasel = 700 89\n");
    assert_shows(driver, "cat 1▸");
    assert_shows(driver, "weasels 2▸");
    assert_shows(driver, "EXIT▸");
    ck_assert_int_eq(driver_find(driver, "×3").x, 40 / 3 - 1);
    ck_assert_int_eq(driver_find(driver, "EXIT ").x, 150 / 3 - 2);
}
END_TEST

START_TEST(an_egg_is_named_only_where_weasels_may_want_it)
{
    driver_play_without_banner(
        driver, _i ? FLAT_FIELD("Nest", "[objects]\negg = 80 59 right moss\nweasel = 9 59\n")
                   : FLAT_FIELD("Nest", "[objects]\negg = 80 59 right moss\n"));
    ck_assert_int_eq(strstr(driver_text(driver), "EGG") != NULL, _i);
}
END_TEST

START_TEST(a_long_title_goes_below_the_picture)
{
    driver_play_without_banner(driver, FLAT_FIELD("Something in the attic, or so they say",
                                                  "goal = kill 1\n[objects]\nweasel = 9 59\n"));
    ck_assert_int_eq(driver_find(driver, "or so they say").y, 22);
}
END_TEST

/* The grid is set in a larger one, so that a stray cell shows without a sanitizer. */
START_TEST(nothing_is_painted_outside_a_tiny_window)
{
    enum { ROOM = 1024 };
    static const struct point sizes[] = {{80, 1}, {80, 2}, {80, 3}, {1, 1}, {1, 24}, {5, 5}};
    struct play *play =
        driver_play_without_banner(driver, LONG_WALK "weasel = 40 89\ncat = 900 89\n");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(driver, sizes[i]);
        struct cell room[ROOM] = {0};
        struct cells cells = {.columns = sizes[i].x, .rows = sizes[i].y, .at = &room[ROOM / 2]};
        viewport_paint(play, &cells);
        for (int32_t j = 0; j < ROOM; j++)
            if (j < ROOM / 2 || j >= ROOM / 2 + cells.columns * cells.rows)
                ck_assert_int_eq(room[j].glyph, 0);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, a_level_too_big_to_read_starts_closer_and_one_key_shows_it_all);
    add_test(suite, the_command_line_can_ask_for_the_whole);
    add_loop_test(suite, the_camera_follows_the_actors_seldom_and_brings_an_idle_cursor, 0, 2);
    add_test(suite, a_mouse_that_is_poised_holds_the_camera_until_its_tool_is_put_away);
    add_test(suite, a_cursor_that_keys_have_aimed_stays_put_and_in_sight);
    add_test(suite, a_key_pans_only_the_way_that_it_moves_the_cursor);
    add_test(suite, a_mouse_pans_by_resting_at_an_edge_and_not_by_crossing_it);
    add_loop_test(suite, an_egg_is_named_only_where_weasels_may_want_it, 0, 2);
    add_test(suite, a_long_title_goes_below_the_picture);
    add_test(suite, crowds_exits_and_all_that_is_out_of_sight_are_named);
    add_test(suite, nothing_is_painted_outside_a_tiny_window);
}
