/* A pack's level list, its story, and the progress that is kept. */
#include <stdio.h>

#include "base/hash.h"
#include "base/must.h"
#include "formats/level_file.h"
#include "support/packs.h"
#include "ui/driver.h"
#include "ui/menus/level_list.h"
#include "ui/menus/thumbnail.h"
#include "ui/menus/title.h"

static struct driver *driver;

static void open_pack(const char *name, bool kiosk)
{
    driver = driver_new();
    driver->app->kiosk = kiosk;
    level_list_open(driver->app, campaign_at(scratch_path(name), &(struct problems){0}));
    driver_settle(driver);
}

static void set_up(void)
{
    sample_zip("p.zip",
               SAMPLE_FILES(
                   {"g.c2g", .text = "game \"The pack\"\nscript\n\"Once %s%n\"\nscript\n\"Twice\"\n"
                                     "map \"a.c2m\"\nscript\n\"Meanwhile\"\nmap \"gone.c2m\"\n"
                                     "map \"junk.c2m\"\n120 level =\nmap \"d.c2m\"\n"
                                     "script\n\"You made %ld.\" score\n"},
                   {"a.c2m", .title = "First"}, {"junk.c2m", .text = "junk"},
                   {"d.c2m", .title = "Last"}));
    open_pack("p.zip", false);
}

static void tear_down(void)
{
    driver_free(driver);
}

static void show_title(bool kiosk)
{
    tear_down();
    driver = driver_new();
    driver->app->kiosk = kiosk;
    title_open(driver->app);
    driver_settle(driver);
}

static void win(void)
{
    for (int i = 0; i < 2; i++) {
        driver_press(driver, PRESS_RIGHT);
        driver_wait(driver, SECOND / 4);
    }
    driver_wait(driver, 3 * SECOND);
    assert_shows(driver, "You won!");
}

START_TEST(the_list_shows_each_level_and_why_some_cannot_be_played)
{
    assert_shows(driver, "The pack");
    assert_shows(driver, "0 of 3 won");
    assert_shows(driver, "By Ann");
    assert_shows(driver, "120 Last");
    driver_type(driver, "2");
    assert_shows(driver, "cannot be played: the");
    driver_type(driver, "\r");
    assert_shows(driver, "Notice");
    driver_wait(driver, 5 * SECOND);
    driver_type(driver, "3");
    assert_shows(driver, "─ junk ─");
    driver_wait(driver, 2 * SECOND);
    driver_type(driver, "120");
    assert_shows(driver, "─ Last ─");
    driver_resize(driver, (struct point){160, 48});
    ck_assert_int_eq(driver_find(driver, "  Ann").y, driver_find(driver, "1 First").y);
}
END_TEST

START_TEST(the_story_runs_through_the_levels_that_can_be_played)
{
    driver_type(driver, "\r");
    assert_shows(driver, "Once %s%n");
    driver_type(driver, "\r");
    assert_shows(driver, "Twice");
    driver_type(driver, "\r");
    win();
    assert_shows(driver, "1500 points");
    driver_type(driver, "\r");
    assert_shows(driver, "Meanwhile");
    driver_press(driver, PRESS_ESCAPE);
    win();
    driver_click(driver, driver_find(driver, "Read the ending"));
    assert_shows(driver, "You made 62500.");
    driver_type(driver, "\r");
    assert_shows(driver, "2 of 3 won");
}
END_TEST

START_TEST(a_win_and_its_replay_outlast_a_move)
{
    driver_type(driver, "\r\033");
    win();
    tear_down();
    ck_assert_int_eq(rename(scratch_path("p.zip"), scratch_path("moved.zip")), 0);
    open_pack("moved.zip", false);
    assert_shows(driver, "1 of 3 won");
    assert_shows(driver, "─ Last ─");
    driver_type(driver, "1");
    assert_shows(driver, "Points 1500");
    driver_click(driver, driver_find(driver, "replay your best"));
    driver_wait(driver, 5 * SECOND);
    assert_shows(driver, "The replay won");
}
END_TEST

START_TEST(the_title_offers_a_run_that_was_left_and_the_pack_itself)
{
    driver_type(driver, "\r\033");
    driver_press(driver, PRESS_RIGHT);
    driver_wait(driver, SECOND);
    show_title(false);
    assert_shows(driver, "Resume First");
    driver_click(driver, driver_find(driver, "Packs"));
    driver_click(driver, driver_find(driver, "The pack"));
    assert_shows(driver, "Started");
}
END_TEST

/* A digest of the picture of a long corridor that ends so. */
static uint64_t picture_of(const char *far_end, bool is_won)
{
    char text[100];
    snprintf(text, sizeof text, "[level]\nkind = cc2\n[map]\nrow = @E.............%s\n", far_end);
    struct thumbnail thumbnail = {0};
    thumbnail.level = must(level_parse("a.level", text, strlen(text), &thumbnail.problems));
    struct box box = {0, 0, 40, 10};
    cells_fill(&driver->cells, box, PEN_TEXT);
    thumbnail_paint(&thumbnail, driver->app, &driver->cells, box, is_won);
    thumbnail_close(&thumbnail);
    uint64_t hash = HASH_START;
    for (int32_t y = 0; y < box.height; y++)
        for (int32_t x = 0; x < box.width; x++)
            hash = hash_byte(hash, cells_at(&driver->cells, x, y)->pen.bg);
    return hash;
}

START_TEST(a_picture_keeps_to_the_view_until_the_level_is_won)
{
    ck_assert(picture_of("~~~", false) == picture_of("***", false));
    ck_assert(picture_of("~~~", true) != picture_of("***", true));
}
END_TEST

START_TEST(a_kiosk_offers_no_pack)
{
    show_title(true);
    driver_click(driver, driver_find(driver, "Packs"));
    assert_shows(driver, "No pack is installed");
    assert_hides(driver, "The pack");
}
END_TEST

START_TEST(a_long_page_is_read_a_screen_at_a_time)
{
    char script[1024] = "\nscript\n";
    for (int i = 1; i <= 30; i++)
        text_append(script, sizeof script, "\"line %d.\"\n", i);
    text_append(script, sizeof script, "map \"a\"");
    sample_zip("long.zip", SAMPLE_FILES({"g.c2g", .text = script}, {.path = "a"}));
    tear_down();
    open_pack("long.zip", false);
    driver_type(driver, "\r");
    assert_shows(driver, "line 21.");
    assert_hides(driver, "line 22.");
    driver_type(driver, "\r");
    assert_shows(driver, "line 22.");
    assert_shows(driver, "line 30.");
    for (int32_t size = 1; size < 8; size++)
        driver_resize(driver, (struct point){size, size});
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, the_list_shows_each_level_and_why_some_cannot_be_played);
    add_test(suite, the_story_runs_through_the_levels_that_can_be_played);
    add_test(suite, a_win_and_its_replay_outlast_a_move);
    add_test(suite, the_title_offers_a_run_that_was_left_and_the_pack_itself);
    add_test(suite, a_picture_keeps_to_the_view_until_the_level_is_won);
    add_test(suite, a_kiosk_offers_no_pack);
    add_test(suite, a_long_page_is_read_a_screen_at_a_time);
}
