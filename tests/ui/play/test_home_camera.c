/* The zoom that a level asks for, and the camera and overview of a home. */
#include "support/ranches.h"
#include "ui/driver.h"
#include "worlds/field/home/raids.h"

#define CLOSE_HOME MEADOW "[level]\nzoom = 1\n" HOME_SECTIONS "[objects]\n"
#define FAR_APART "triceratops = 70 199 moss\ntriceratops = 310 199 left clay\n"
#define FAR_EGG CLOSE_HOME MOSS "egg = 230 199 clay\n"

enum { GROUND = 200, HIGHEST_FRUIT = GROUND - 30 };

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

static struct point cursor_of(const struct play *play)
{
    return play->mode->focus(play->controls);
}

static int32_t rows_of_ground(const struct play *play)
{
    return play->camera.view.height - camera_to_canvas(&play->camera, (struct point){0, GROUND}).y;
}

static int32_t count_in_overview(const struct play *play, uint32_t glyph)
{
    struct box area = viewport_area(play);
    int32_t count = 0;
    for (int32_t x = 0; x < area.width; x++)
        count += cells_at(&driver->cells, x, area.top + area.height)->glyph == glyph;
    return count;
}

START_TEST(a_level_opens_no_further_off_than_it_asks)
{
    struct play *play =
        driver_play_without_banner(driver, MEADOW "[level]\nzoom = 2\ngoal = none\n");
    ck_assert_int_eq(play->camera.zoom, 2);
    driver_resize(driver, (struct point){520, 140});
    ck_assert_int_eq(play->camera.zoom, 1);
}
END_TEST

START_TEST(the_ground_holds_still_and_each_target_comes_to_show_whole)
{
    driver->cells.display.pans_cheaply = _i;
    struct play *play = driver_play_without_banner(driver, CLOSE_HOME FAR_APART);
    for (int32_t press = 0; press < 4; press++) {
        driver_type(driver, "\t");
        for (int32_t step = 0; step < 10; step++) {
            driver_wait(driver, SECOND / 10);
            ck_assert_int_eq(rows_of_ground(play), 5);
        }
        struct point at = camera_to_canvas(&play->camera, cursor_of(play));
        ck_assert(at.x >= 20 && at.x < 60);
        for (int32_t up = 0; up < 30 && cursor_of(play).y > HIGHEST_FRUIT; up++) {
            driver_press(driver, PRESS_UP);
            driver_wait(driver, SECOND / 4);
            ck_assert_int_eq(rows_of_ground(play), 5);
        }
        ck_assert_int_le(cursor_of(play).y, HIGHEST_FRUIT);
    }
}
END_TEST

START_TEST(the_cursor_cannot_be_lost_above_the_picture)
{
    struct play *play = driver_play_without_banner(driver, CLOSE_HOME MOSS);
    for (int32_t press = 0; press < 40; press++)
        driver_press(driver, PRESS_UP);
    driver_wait(driver, SECOND);
    ck_assert_int_lt(cursor_of(play).y, GROUND - 40);
    ck_assert(box_contains(camera_seen(&play->camera), cursor_of(play)));
    driver_type(driver, "\t");
    driver_wait(driver, SECOND);
    ck_assert_int_eq(rows_of_ground(play), 5);
}
END_TEST

START_TEST(the_overview_maps_the_paddock_but_not_the_stable)
{
    struct play *play =
        driver_play_without_banner(driver, CLOSE_HOME FAR_APART "egg = 200 199 clay\n");
    ck_assert_int_eq(count_in_overview(play, L'●'), 2);
    ck_assert_int_eq(count_in_overview(play, L'┃'), 2);
    ck_assert_int_eq(count_in_overview(play, '0'), 1);
    assert_shows(driver, "egg 1▸");
    ck_assert_str_eq(give((struct field *)play_sim(play), "stable 1"), "");
    driver_type(driver, " ");
    driver_wait(driver, SECOND);
    ck_assert_int_eq(count_in_overview(play, L'●'), 1);
}
END_TEST

static struct raid *begin_raid(struct play *play)
{
    struct raid *raid = &field_of(play_sim(play))->home->raid;
    *raid = (struct raid){RAID_NEAR, RAID_FROM_RIGHT, 2, .weasels = 1};
    driver_type(driver, " ");
    driver_wait(driver, SECOND / 2);
    return raid;
}

START_TEST(a_raid_is_seen_from_further_off_for_as_long_as_it_lasts)
{
    struct play *play = driver_play_without_banner(driver, FAR_EGG);
    const struct raid *raid = begin_raid(play);
    ck_assert_int_eq(play->camera.zoom, 2);
    ck_assert_int_eq(count_in_overview(play, '!'), 1);
    driver_wait(driver, 6 * SECOND);
    ck_assert_int_eq(count_in_overview(play, 'w'), 1);
    const struct entity *raider = sim_find(play_sim(play), FAMILY_ACTOR, 1);
    ck_assert(box_contains(camera_seen(&play->camera), box_middle(viewport_body(play, raider))));
    driver_wait(driver, 8 * SECOND);
    ck_assert(!raid_is_on(raid));
    ck_assert_int_eq(play->camera.zoom, 1);
}
END_TEST

START_TEST(a_raid_leaves_the_players_own_zoom_alone)
{
    driver->app->zoom = 1;
    struct play *play = driver_play_without_banner(driver, FAR_EGG);
    ck_assert(raid_is_on(begin_raid(play)));
    ck_assert_int_eq(play->camera.zoom, 1);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, a_level_opens_no_further_off_than_it_asks);
    add_loop_test(suite, the_ground_holds_still_and_each_target_comes_to_show_whole, 0, 2);
    add_test(suite, the_cursor_cannot_be_lost_above_the_picture);
    add_test(suite, the_overview_maps_the_paddock_but_not_the_stable);
    add_test(suite, a_raid_is_seen_from_further_off_for_as_long_as_it_lasts);
    add_test(suite, a_raid_leaves_the_players_own_zoom_alone);
}
