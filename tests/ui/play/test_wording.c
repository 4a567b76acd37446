/* What the player is told about a level, and where it is put. */
#include "base/array.h"
#include "ui/driver.h"
#include "ui/levels.h"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

#define HINTED(more) FLAT_FIELD("Test", "hint = Psst.\n" more)
#define ENTRANCE_AT(place) "weasels = 2\n[objects]\nentrance = " place " right\n"

static const struct {
    const char *level, *briefing;
} briefings[] = {
    {HINTED("goal = kill 2\n" ENTRANCE_AT("20 50")), "Test: Kill 2 weasels."},
    {HINTED("goal = survive\ntime = 90\n" ENTRANCE_AT("20 50")), "Test: Let none out for 1:30."},
    {HINTED("goal = none\n"), "Test: Psst."},
};

START_TEST(a_level_opens_on_its_goal_or_else_its_hint)
{
    driver_play(driver, briefings[_i].level);
    assert_shows(driver, briefings[_i].briefing);
}
END_TEST

/* The cursor starts by the first entrance, clear of both rows. */
static const struct {
    const char *level;
    int32_t row;
} banners[] = {
    {HINTED("goal = kill 2\n" ENTRANCE_AT("20 50")), 1},
    {HINTED("goal = kill 2\n" ENTRANCE_AT("20 50") "entrance = 80 8 right\n"), 21},
};

START_TEST(a_banner_takes_one_row_and_keeps_off_the_objects)
{
    driver_play(driver, banners[_i].level);
    ck_assert_int_eq(driver_find(driver, "Test: Kill").y, banners[_i].row);
    assert_hides(driver, "─");
}
END_TEST

static const struct {
    const char *level;
    struct result result;
    const char *text;
} results[] = {
    {FLAME_LEVEL, {.score = 3, .tics = 300}, "3 tools in 0:12"},
    {FLAME_LEVEL, {.score = 0, .tics = 300}, "0 tools in 0:12"},
    {CAT_LEVEL, {.score = 0, .tics = 300}, "12 seconds"},
    {BURROW_LEVEL, {.score = 18, .tics = 350}, "18 seconds"},
};

START_TEST(a_result_gives_its_time_once_and_tools_where_they_matter)
{
    const struct play *play = driver_play(driver, results[_i].level);
    struct figure figure = result_format(play->mode, play->level, results[_i].result);
    ck_assert_str_eq(figure.text, results[_i].text);
}
END_TEST

START_TEST(a_dialog_moves_off_the_actors)
{
    driver_play(driver, HINTED("goal = none\n"));
    driver_type(driver, "i");
    ck_assert_int_eq(driver_find(driver, "Hint").y, 9);
    driver_play(driver, HINTED("goal = none\n[objects]\ntriceratops = 80 59 right moss\n"));
    driver_type(driver, "i");
    ck_assert_int_eq(driver_find(driver, "Hint").y, 1);
}
END_TEST

START_TEST(a_burrow_tells_the_time_taken_from_par)
{
    driver_play(driver, "[level]\nkind = burrow\npar = 12\n[map]\nrow = ..E\n"
                        "[objects]\nkeeper = 0 0 down\n");
    assert_shows(driver, "Taken 0 s, par 12");
}
END_TEST

static struct play *play_burrow_of(int32_t rows, const char *hint)
{
    char text[1024] = "[level]\nkind = burrow\n";
    text_append(text, sizeof text, "hint = %s\n[objects]\nkeeper = 0 0 down\n[map]\n", hint);
    for (int32_t i = 0; i < rows; i++)
        text_append(text, sizeof text, "row = ............E\n");
    return driver_play(driver, text);
}

#define TEN_WORDS "Dig on and on and then dig on some more. "

START_TEST(a_burrows_briefing_hides_none_of_its_map)
{
    static const struct point windows[] = {{80, 24}, {80, 26}, {120, 40}, {200, 50}, {40, 12}};
    static const char *const hints[] = {"Dig on.", TEN_WORDS TEN_WORDS TEN_WORDS,
                                        TEN_WORDS TEN_WORDS TEN_WORDS TEN_WORDS TEN_WORDS};
    for (size_t i = 0; i < COUNT_OF(windows) * COUNT_OF(hints); i++) {
        struct play *play = play_burrow_of(_i, hints[i % COUNT_OF(hints)]);
        driver_resize(driver, windows[i / COUNT_OF(hints)]);
        assert_shows(driver, "Dig on");
        struct box map = camera_box_to_canvas(
            &play->camera, (struct box){0, 0, play->camera.world.width, play->camera.world.height});
        for (int32_t y = max32(0, map.top);
             y < min32(map.top + map.height, play->camera.view.height); y++)
            ck_assert(
                cells_at(&driver->cells, driver->cells.columns / 2 - 3, HUD_ROWS_ABOVE + y / 2)
                    ->pen.style &
                CELL_PIXELS);
        driver_type(driver, "q");
    }
}
END_TEST

START_TEST(a_briefing_that_is_cut_short_says_how_to_read_on)
{
    play_burrow_of(7, TEN_WORDS TEN_WORDS TEN_WORDS TEN_WORDS "Finis.");
    assert_shows(driver, "… (i for more)");
    driver_type(driver, "i");
    assert_shows(driver, "Finis.");
}
END_TEST

START_TEST(a_control_with_no_key_is_never_called_none)
{
    driver->app->settings.bindings = (struct bindings){0};
    driver_play(driver, _i ? BURROW_LEVEL : FLAME_LEVEL);
    assert_shows(driver, "[no key for Pause or go on]");
    static const enum control tour[] = {CONTROL_HAND, CONTROL_HINT, CONTROL_HELP};
    for (size_t i = 0; i < COUNT_OF(tour); i++) {
        assert_hides(driver, "none");
        driver_press(driver, control_as_key(tour[i]));
    }
    assert_shows(driver, "How to play");
    assert_hides(driver, "none");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_level_opens_on_its_goal_or_else_its_hint, 0, COUNT_OF(briefings));
    add_loop_test(suite, a_banner_takes_one_row_and_keeps_off_the_objects, 0, COUNT_OF(banners));
    add_loop_test(suite, a_result_gives_its_time_once_and_tools_where_they_matter, 0,
                  COUNT_OF(results));
    add_test(suite, a_dialog_moves_off_the_actors);
    add_test(suite, a_burrow_tells_the_time_taken_from_par);
    add_loop_test(suite, a_burrows_briefing_hides_none_of_its_map, 1, 9);
    add_test(suite, a_briefing_that_is_cut_short_says_how_to_read_on);
    add_loop_test(suite, a_control_with_no_key_is_never_called_none, 0, 2);
}
