/* The guide's screen: where it opens, how it is read, and what it leaves alone. */
#include "base/array.h"
#include "sim/digest.h"
#include "ui/driver.h"
#include "ui/guide/screen/reader.h"

#define FIELD                                                                                      \
    "[level]\nsize = 160 84\ngoal = kill 1\nskills = dig\n[tuning]\nmine-radius = 12\n"            \
    "[scenery]\nrect = 0 60 160 24 steel\n[objects]\nweasel = 10 59 right\nexit = 150 59\n"        \
    "[tools]\nmine = 1\nfan = 1\n"
#define BURROW "[level]\nkind = burrow\n[map]\nrow = .t.E\n[objects]\nkeeper = 0 0 right\n"
#define CC2(cell) "[level]\nkind = cc2\n[map]\nrow = @.$\nrow = A.E\n[legend]\nA = " cell "\n"

static const char *const worlds[] = {FIELD, BURROW, CC2("water")};

static struct guide_reader *reader_of(const struct driver *driver)
{
    return (struct guide_reader *)driver->app->top;
}

static const char *open_title(struct driver *driver)
{
    assert_shows(driver, "Field guide");
    return guide_open_page(reader_of(driver))->title;
}

static const struct {
    const char *level, *keys, *title;
} openings[] = {
    {FIELD, "m", "Mine"},
    {FIELD, "2m", "Fan"},
    {FIELD, "3m", "Shotgun"},
    {FIELD, "0m", "This level"},
    {FIELD, "0Jm", "Steel"},
    {FIELD, "\tm", "Walking"},
    {FIELD, "2\r0gm", "Fan"},
    {BURROW, "m", "Turtle"},
    {CC2("water"), "m", "Water"},
    {CC2("floor"), "m", "Chip"},
    {CC2("floor"), "vm", "Microchip"},
    /* It gives no secret away. */
    {CC2("fake_blue_wall"), "m", "Blue wall"},
    {CC2("hidden_wall"), "m", "Chip"},
};

START_TEST(it_opens_on_what_is_chosen)
{
    struct driver *driver = driver_new();
    driver_play(driver, openings[_i].level);
    for (const char *key = openings[_i].keys; *key; key++)
        driver_press(driver, *key == '\t' ? PRESS_TAB : *key == '\r' ? PRESS_ENTER : (uint8_t)*key);
    ck_assert_str_eq(open_title(driver), openings[_i].title);
    driver_free(driver);
}
END_TEST

START_TEST(it_leaves_the_run_paused_and_untouched)
{
    struct driver *driver = driver_new();
    struct play *play = driver_play(driver, worlds[_i]);
    driver_type(driver, " ");
    driver_wait(driver, SECOND / 2);
    driver_type(driver, "m");
    uint64_t hash = sim_hash(play_sim(play));
    size_t inputs = timeline_inputs(play->timeline).count;
    driver_type(driver, "jjlkh r 1gxu=");
    driver_press(driver, PRESS_ENTER);
    driver_wait(driver, SECOND);
    driver_type(driver, "m");
    ck_assert_ptr_eq(driver->app->top, &play->screen);
    ck_assert(play->pace.paused);
    ck_assert_int_eq(play->pace.speed, 0);
    driver_wait(driver, SECOND);
    int32_t pictures = driver->pictures;
    driver_wait(driver, 10 * SECOND);
    ck_assert_int_eq(driver->pictures, pictures);
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
    ck_assert_uint_eq(sim_hash(play_sim(play)), hash);
    ck_assert_uint_eq(timeline_inputs(play->timeline).count, inputs);
    driver_free(driver);
}
END_TEST

START_TEST(a_demo_tells_its_story_loops_and_can_be_stopped)
{
    struct driver *driver = driver_new();
    driver_play(driver, FIELD);
    driver_type(driver, "m");
    assert_shows(driver, "Here a mine's crater is 2 weasels wide, not 5.");
    assert_shows(driver, "Weasels do not see mines.");
    driver_wait(driver, 5 * SECOND / 2);
    assert_shows(driver, "One step too near.");
    for (int32_t i = 0; i < 20 && !strstr(driver_text(driver), "do not see"); i++)
        driver_wait(driver, SECOND / 2);
    assert_shows(driver, "Weasels do not see mines.");
    driver_type(driver, " ");
    ck_assert(driver->status.wake_at == CLIENT_NEVER);
    driver_free(driver);
}
END_TEST

START_TEST(the_mouse_alone_is_enough)
{
    struct driver *driver = driver_new();
    struct play *play = driver_play(driver, FIELD);
    driver_click(driver, driver_find(driver, "m guide"));
    driver_click(driver, driver_find(driver, "Skills"));
    driver_click(driver, driver_find(driver, "Tunnelling"));
    assert_shows(driver, "Here the weasels never tunnel.");
    driver_click(driver, driver_find(driver, "↑"));
    ck_assert_str_eq(open_title(driver), "Digging");
    driver_mouse(driver, INPUT_WHEEL_DOWN, MOUSE_LEFT, driver_find(driver, "Skills"));
    ck_assert_str_eq(open_title(driver), "Tunnelling");
    driver_click(driver, driver_find(driver, "Esc close"));
    ck_assert_ptr_eq(driver->app->top, &play->screen);
    driver_free(driver);
}
END_TEST

START_TEST(its_key_can_be_changed)
{
    struct driver *driver = driver_new();
    struct play *play = driver_play(driver, FIELD);
    bindings_add(&driver->app->settings.bindings, CONTROL_GUIDE, 'G');
    driver_type(driver, "2");
    assert_shows(driver, "G guide");
    driver_type(driver, "G");
    ck_assert_str_eq(open_title(driver), "Fan");
    driver_type(driver, "G");
    ck_assert_ptr_eq(driver->app->top, &play->screen);
    driver_free(driver);
}
END_TEST

START_TEST(every_page_fits_80_by_24_unless_the_level_adds_to_it)
{
    struct driver *driver = driver_new();
    driver_play(driver, worlds[_i]);
    driver_type(driver, "m");
    struct guide_reader *reader = reader_of(driver);
    for (size_t i = 0; i < reader->book.count; i++, driver_type(driver, "j")) {
        const struct guide_page *page = guide_open_page(reader);
        ck_assert_msg(page->notes || guide_rows_unread(reader) == 0, "%s is too long", page->title);
        ck_assert_msg(!strstr(driver_text(driver), "…"), "%s is cut short", page->title);
    }
    driver_free(driver);
}
END_TEST

START_TEST(a_small_window_scrolls_to_the_last_word)
{
    struct driver *driver = driver_new();
    driver_play(driver, FIELD);
    driver_resize(driver, (struct point){40, 12});
    driver_type(driver, "m");
    assert_hides(driver, "the water.");
    for (int32_t i = 0; i < 3 && strstr(driver_text(driver), "Enter more"); i++)
        driver_press(driver, PRESS_ENTER);
    assert_shows(driver, "the water.");
    driver_press(driver, PRESS_ENTER);
    assert_shows(driver, "Weasels do not see mines.");
    driver_free(driver);
}
END_TEST

START_TEST(its_page_outlasts_any_size_of_window)
{
    static const struct point sizes[] = {{1, 1}, {3, 2}, {5, 3}, {200, 3}, {4, 60}, {300, 100}};
    struct driver *driver = driver_new();
    driver_play(driver, worlds[_i]);
    driver_type(driver, "m");
    const char *title = open_title(driver);
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        driver->cells.display.ascii = i % 2;
        driver_resize(driver, sizes[i / 2]);
        driver_press(driver, PRESS_PAGE_DOWN);
        driver_wait(driver, SECOND / 10);
    }
    ck_assert_str_eq(open_title(driver), title);
    assert_shows(driver, reader_of(driver)->demo->caption);
    driver_free(driver);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, it_opens_on_what_is_chosen, 0, COUNT_OF(openings));
    add_loop_test(suite, it_leaves_the_run_paused_and_untouched, 0, COUNT_OF(worlds));
    add_test(suite, a_demo_tells_its_story_loops_and_can_be_stopped);
    add_test(suite, the_mouse_alone_is_enough);
    add_test(suite, its_key_can_be_changed);
    add_loop_test(suite, every_page_fits_80_by_24_unless_the_level_adds_to_it, 0, COUNT_OF(worlds));
    add_test(suite, a_small_window_scrolls_to_the_last_word);
    add_loop_test(suite, its_page_outlasts_any_size_of_window, 0, COUNT_OF(worlds));
}
