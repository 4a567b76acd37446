/* Dialogue on the play screens of both grid worlds. */
#include "base/array.h"
#include "ui/driver.h"

#define BURROW "[level]\nkind = burrow\n[map]\nrow = ...E\n[objects]\nkeeper = 0 0 right\n"
#define CC2 "[level]\nkind = cc2\n[map]\nrow = @?.E\n[clues]\ndefault = Underfoot.\n"
#define TALK                                                                                       \
    "[level]\nhint = Briefing.\n[dialogue]\nstart = Ann: First, {undo}.\nstart = Bo: Second.\n"    \
    "area = 1 0 1 1 Ann: Here.\nwon = Ann: Out.\nwon = Bo: At last.\n"

static const struct {
    const char *level;
    struct point size;
} screens[] = {
    {BURROW TALK, {80, 24}}, {BURROW TALK, {160, 48}}, {CC2 TALK, {80, 24}}, {CC2 TALK, {160, 48}}};

static struct driver *driver;

static void start(void)
{
    driver = driver_new();
}

static void stop(void)
{
    driver_free(driver);
}

static void open_screen(int32_t index)
{
    driver_resize(driver, screens[index].size);
    driver_play(driver, screens[index].level);
}

static struct pen pen_of(const char *text)
{
    struct point at = driver_find(driver, text);
    return cells_at(&driver->cells, at.x, at.y)->pen;
}

static void step(uint32_t key)
{
    driver_press(driver, key);
    driver_wait(driver, SECOND / 2);
}

START_TEST(lines_come_one_at_a_time_and_together_while_time_stands_still)
{
    open_screen(_i);
    assert_shows(driver, "Briefing.");
    assert_shows(driver, "Ann: First, u.");
    assert_shows(driver, "Bo: Second.");
    step(' ');
    assert_shows(driver, "First");
    assert_hides(driver, "Second");
    driver_wait(driver, 3 * SECOND);
    assert_hides(driver, "First");
    assert_shows(driver, "Second");
    driver_wait(driver, 3 * SECOND);
    assert_hides(driver, "Second");
    driver_type(driver, "<<<<<<");
    assert_shows(driver, "First");
}
END_TEST

START_TEST(taking_turns_shows_a_whole_exchange)
{
    open_screen(_i);
    driver_type(driver, "t");
    step(PRESS_LEFT);
    assert_shows(driver, "First");
    assert_shows(driver, "Second");
}
END_TEST

START_TEST(undo_takes_a_line_back_and_the_result_has_the_last_words)
{
    open_screen(_i);
    step(PRESS_RIGHT);
    assert_shows(driver, "Ann: Here.");
    if (strstr(screens[_i].level, "[clues]"))
        assert_shows(driver, "Underfoot.");
    driver_type(driver, "u");
    assert_hides(driver, "Here.");
    for (int32_t i = 0; i < 3; i++)
        step(PRESS_RIGHT);
    ck_assert_int_lt(driver_find(driver, "You won!").y, driver_find(driver, "Ann: Out.").y);
    ck_assert_int_lt(driver_find(driver, "At last.").y, driver_find(driver, "Watch it again").y);
    driver_press(driver, PRESS_ESCAPE);
    assert_hides(driver, "You won!");
    assert_shows(driver, "Bo: At last.");
}
END_TEST

START_TEST(each_speaker_has_a_colour_and_a_late_colon_names_nobody)
{
    driver_play(driver, BURROW "[dialogue]\nstart = Old Tom: one\nstart = Bo: two\n"
                               "start = Old Tom: three\nstart = Take the long way: four\n");
    ck_assert_int_ne(pen_of("Tom: one").fg, pen_of("one").fg);
    ck_assert_int_ne(pen_of("Tom: one").fg, pen_of("Bo:").fg);
    ck_assert_int_eq(pen_of("Tom: one").fg, pen_of("Tom: three").fg);
    ck_assert_int_eq(pen_of("Take the").fg, pen_of("four").fg);
}
END_TEST

/* Without colours the keeper carries an @, which the box would paint over. */
START_TEST(the_keeper_is_never_hidden)
{
    static const struct point sizes[] = {{40, 12}, {80, 24}, {160, 48}};
    enum { ROWS = 14 };
    char level[1024] = "[level]\nkind = burrow\n[objects]\nkeeper = 6 0 down\n[map]\n";
    for (int32_t row = 0; row < ROWS; row++)
        text_append(level, sizeof level, "row = ............E\n");
    text_append(level, sizeof level, "[dialogue]\nstart = Ann:");
    for (int32_t i = 0; i < 59; i++)
        text_append(level, sizeof level, " bla");
    driver_resize(driver, sizes[_i]);
    driver->cells.display.colours = COLOURS_NONE;
    driver_play(driver, level);
    for (int32_t row = 0; row < ROWS; row++) {
        assert_shows(driver, "@");
        assert_shows(driver, "Ann: bla");
        step(PRESS_DOWN);
    }
}
END_TEST

START_TEST(the_longest_line_is_whole_at_80_by_24)
{
    char level[1024] = "";
    text_append(level, sizeof level, "%s[level]\nhint = Briefing.\n[dialogue]", _i ? CC2 : BURROW);
    for (int32_t line = 0; line < 2; line++) {
        text_append(level, sizeof level, "\n%s =", line ? "won" : "start");
        for (int32_t i = 0; i < 39; i++)
            text_append(level, sizeof level, " words");
        text_append(level, sizeof level, " %s", line ? "finis." : "ended.");
    }
    driver_play(driver, level);
    assert_shows(driver, "ended.");
    for (int32_t i = 0; i < 3; i++)
        step(PRESS_RIGHT);
    assert_shows(driver, "finis.");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_loop_test(suite, lines_come_one_at_a_time_and_together_while_time_stands_still, 0,
                  COUNT_OF(screens));
    add_loop_test(suite, taking_turns_shows_a_whole_exchange, 0, COUNT_OF(screens));
    add_loop_test(suite, undo_takes_a_line_back_and_the_result_has_the_last_words, 0,
                  COUNT_OF(screens));
    add_test(suite, each_speaker_has_a_colour_and_a_late_colon_names_nobody);
    add_loop_test(suite, the_keeper_is_never_hidden, 0, 3);
    add_loop_test(suite, the_longest_line_is_whole_at_80_by_24, 0, 2);
}
