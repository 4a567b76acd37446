/* The level list of a long campaign, whose order is not that of its files. */
#include "ui/driver.h"
#include "ui/levels.h"
#include "ui/menus/level_list.h"

enum { LEVELS = 60, IN_A_CHAPTER = 7, CHAPTERS = 9 };

static struct driver *driver;

static void set_up(void)
{
    char ini[2048] = "[pack]\ntitle = Long\n";
    for (int32_t i = 0; i < LEVELS; i++) {
        char name[32], level[512];
        if (i % IN_A_CHAPTER == 0)
            text_append(ini, sizeof ini, "[chapter Part %c]\n", 'A' + i / IN_A_CHAPTER);
        text_append(ini, sizeof ini, "level = %d\n", LEVELS - i);
        snprintf(name, sizeof name, "long/%d.level", LEVELS - i);
        snprintf(level, sizeof level,
                 FLAT_FIELD("No. %02d", "difficulty = %d\ngoal = kill 1\n[objects]\n"
                                        "weasel = 20 59 right\n[tools]\nflamethrower = 1\n"),
                 i + 1, 1 + i % HARDEST);
        put_file(name, level);
    }
    char folder[1024];
    snprintf(folder, sizeof folder, "%s", put_file("long/pack.ini", ini));
    *strrchr(folder, '/') = '\0';
    driver = driver_new();
    level_list_open(driver->app, campaign_at(folder, &(struct problems){0}));
    driver_settle(driver);
}

static void tear_down(void)
{
    driver_free(driver);
}

START_TEST(every_chapter_is_in_view_and_only_the_chosen_one_is_open)
{
    for (int32_t chapter = 0; chapter < CHAPTERS; chapter++) {
        char heading[32];
        snprintf(heading, sizeof heading, "%s Part %c ", chapter ? "▸" : "▾", 'A' + chapter);
        assert_shows(driver, heading);
    }
    assert_shows(driver, " 7 No. 07");
    assert_hides(driver, "No. 08");
    driver_resize(driver, (struct point){80, 80});
    assert_shows(driver, "60 No. 60");
    assert_hides(driver, "▾");
}
END_TEST

static const struct {
    const char *keys;
    uint32_t last_key;
    const char *chosen;
} moves[] = {
    {"jjjjjj", 'j', "─ No. 08 ─"},
    {"8", 'k', "─ No. 07 ─"},
    {"", 'k', "─ No. 60 ─"},
    {"j\t", PRESS_TAB, "─ No. 15 ─"},
    {"", PRESS_SHIFT_TAB, "─ No. 57 ─"},
    {"58", PRESS_TAB, "─ No. 01 ─"},
    {"58", PRESS_PAGE_DOWN, "─ No. 60 ─"},
    {"17", PRESS_PAGE_UP, "─ No. 08 ─"},
};

START_TEST(keys_go_through_folded_chapters)
{
    driver_type(driver, moves[_i].keys);
    driver_press(driver, moves[_i].last_key);
    assert_shows(driver, moves[_i].chosen);
}
END_TEST

START_TEST(a_click_opens_a_chapter_and_a_passing_mouse_does_not)
{
    struct point heading = driver_find(driver, "Part D");
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, heading);
    assert_shows(driver, "─ No. 01 ─");
    driver_click(driver, heading);
    assert_shows(driver, "─ No. 22 ─");
}
END_TEST

START_TEST(difficulty_wins_and_unfinished_runs_are_shown)
{
    assert_shows(driver, "●●●··");
    driver_type(driver, "5");
    assert_shows(driver, "Difficulty Fiendish");
    driver_type(driver, "\r\r ");
    driver_wait(driver, 10 * SECOND);
    driver_type(driver, "q");
    assert_shows(driver, "✓ ●●●●●");
    assert_shows(driver, "─ 1/7");
    driver_type(driver, "\r\r>>q");
    assert_shows(driver, "» ●····");
    assert_shows(driver, "Started, 0:02 in");
    driver_type(driver, "\t");
    assert_shows(driver, "─ » 1/7");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, every_chapter_is_in_view_and_only_the_chosen_one_is_open);
    add_loop_test(suite, keys_go_through_folded_chapters, 0, sizeof moves / sizeof *moves);
    add_test(suite, a_click_opens_a_chapter_and_a_passing_mouse_does_not);
    add_test(suite, difficulty_wins_and_unfinished_runs_are_shown);
}
