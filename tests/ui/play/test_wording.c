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

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_level_opens_on_its_goal_or_else_its_hint, 0, COUNT_OF(briefings));
    add_loop_test(suite, a_banner_takes_one_row_and_keeps_off_the_objects, 0, COUNT_OF(banners));
    add_loop_test(suite, a_result_gives_its_time_once_and_tools_where_they_matter, 0,
                  COUNT_OF(results));
    add_test(suite, a_dialog_moves_off_the_actors);
    add_test(suite, a_burrow_tells_the_time_taken_from_par);
}
