/* The debugger's panes, reached from play. */
#include "base/microseconds.h"
#include "support/suite.h"
#include "ui/driver.h"

#define DROP                                                                                       \
    "[level]\ntitle = Drop\nsize = 200 120\ngoal = kill 1\n[scenery]\nrect = 0 40 70 8\n"          \
    "rect = 0 100 200 20\n[objects]\nweasel = 30 39 right\nexit = 180 99\n[tools]\n"

#define SHOTS ":insert 10 shoot 1 1\r:insert 30 shoot 2 2\r:insert 50 shoot 3 3\r"

static struct driver *driver;

static void set_up(void)
{
    driver = driver_new();
}

static void tear_down(void)
{
    driver_free(driver);
}

/* The debugger works in slices of real time, however many that takes. */
static void finish_work(void)
{
    do
        driver_settle(driver);
    while (driver->status.wake_at <= driver->now);
}

static void type(const char *keys)
{
    for (; *keys; keys++) {
        driver_press(driver, (uint32_t)*keys);
        finish_work();
    }
}

static void let_the_watch_look(void)
{
    driver->now += SECOND;
    finish_work();
}

static struct play *debug(const char *level, const char *keys)
{
    struct play *play = driver_play(driver, level);
    type("d");
    type(keys);
    return play;
}

START_TEST(the_machine_says_what_holds_each_arrow_back)
{
    debug(DROP, ":goto 42\r");
    assert_shows(driver, "├─wrong-way─▶ blocking");
    type("n");
    assert_shows(driver, "├─gap─▶ building");
    assert_shows(driver, "the exit is 60 px lower, so it drops");
    type(",");
    assert_shows(driver, "there is no cliff ahead");
    assert_hides(driver, "so it drops");
}

START_TEST(the_world_labels_the_deciding_probe_and_the_mouse)
{
    debug(DROP, ":goto 48\rw1");
    assert_shows(driver, " ground missed at 44.2 ");
    type(":goto 10\r");
    assert_shows(driver, " ground hit 37,40 ");
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, (struct point){16, 15});
    assert_shows(driver, "40,42 solid");
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, (struct point){16, 4});
    assert_shows(driver, "40,20 empty");
    driver_mouse(driver, INPUT_MOUSE_MOVE, MOUSE_LEFT, (struct point){60, 4});
    assert_hides(driver, "40,20");
}

START_TEST(a_scene_s_words_and_listing_show)
{
    put_file("data/weasels/levels/a.scene",
             "[scene]\n[animation]\nsprite = sparkle\nframe-time = 1\n"
             "sequence = 3 1\n[actions]\n0 = narrator say Press {undo}\n"
             "1 = narrator say Later\n");
    debug(DROP "[scenes]\nstart = a.scene\n", "..");
    assert_shows(driver, " Press u ");
    type(":select scene 0\r");
    assert_shows(driver, "▶     0  image 3");
    assert_shows(driver, "→          narrator say Later");
}

START_TEST(finding_out_why_shows_the_route_with_each_turn_a_key_away)
{
    struct play *play = driver_play(driver, DROP);
    driver_type(driver, " ");
    driver_wait(driver, 20 * SECOND);
    driver_click(driver, driver_find(driver, "Find out why"));
    finish_work();
    assert_shows(driver, "Route of weasel 0");
    assert_shows(driver, "It began falling");
    type("2");
    ck_assert_int_eq(sim_tic(play_sim(play)), 44);
    driver_click(driver, driver_find(driver, "It set out"));
    ck_assert_int_eq(sim_tic(play_sim(play)), 0);
    assert_shows(driver, "It reached an exit");
    type("R");
    assert_shows(driver, "Machine weasel 0");
}

START_TEST(a_level_lost_on_time_shows_the_route_of_one_that_was_left)
{
    driver_play(driver, "[level]\nsize = 200 120\ngoal = kill 1\ntime = 1\n[scenery]\n"
                        "rect = 0 40 200 8\n[objects]\nweasel = 30 39 right\n");
    driver_type(driver, " ");
    driver_wait(driver, 9 * SECOND);
    type("d");
    assert_shows(driver, "Route of weasel 0");
    assert_shows(driver, "Time ran out");
}

START_TEST(the_inspector_gives_units_and_hides_what_is_unset)
{
    debug(DROP "mine = 2\n", "4");
    assert_shows(driver, "stock_shotgun unlimited");
    assert_shows(driver, "x 30 px");
    assert_shows(driver, "stock_mine 2");
    assert_hides(driver, "-100000");
    assert_hides(driver, "stock_fan");
    type("A");
    assert_shows(driver, "wounded_at -100000");
    assert_shows(driver, "stock_fan 0");
}

START_TEST(inputs_are_edited_by_key)
{
    struct play *play = debug(DROP, SHOTS "i");
    driver_press(driver, PRESS_DOWN);
    type("((");
    ck_assert_str_eq(inputs_text(play), "10 shoot 1 1; 28 shoot 2 2; 48 shoot 3 3");
    assert_shows(driver, "The run is lost at");
    driver_press(driver, PRESS_SHIFT_UP);
    driver_press(driver, PRESS_RIGHT);
    finish_work();
    ck_assert_str_eq(inputs_text(play), "11 shoot 1 1; 29 shoot 2 2; 48 shoot 3 3");
    type("x");
    type("e\x7f"
         "9\r");
    ck_assert_str_eq(inputs_text(play), "48 shoot 3 9");
    type("ashoot 7 7\ruuU");
    ck_assert_str_eq(inputs_text(play), "48 shoot 3 9");
}

START_TEST(a_ripple_stops_at_the_input_before)
{
    struct play *play = debug(DROP, SHOTS ":shift 2 -18\ri");
    driver_press(driver, PRESS_DOWN);
    type("(((");
    assert_shows(driver, "A ripple stops at the input before it.");
    type("))");
    ck_assert_str_eq(inputs_text(play), "10 shoot 1 1; 12 shoot 2 2; 50 shoot 3 3");
}

START_TEST(the_selection_follows_an_input_through_an_undo)
{
    struct play *play = debug(DROP, SHOTS ":shift 2 -19\ri");
    driver_press(driver, PRESS_DOWN);
    for (int32_t i = 0; i < 3; i++) {
        driver_press(driver, PRESS_LEFT);
        finish_work();
    }
    ck_assert_str_eq(inputs_text(play), "8 shoot 2 2; 10 shoot 1 1; 50 shoot 3 3");
    type("uuux");
    ck_assert_str_eq(inputs_text(play), "10 shoot 1 1; 50 shoot 3 3");
}

START_TEST(the_timeline_leaves_out_a_long_empty_end)
{
    struct play *play =
        debug("[level]\nkind = burrow\n[map]\nrow = ...#E\n[objects]\nkeeper = 1 0 right\n",
              ":insert 150 hold right\r");
    assert_shows(driver, "─…");
    driver_click(driver, (struct point){40, driver_find(driver, "─…").y});
    finish_work();
    ck_assert_int_le(abs32(sim_tic(play_sim(play)) - 150), 4);
}

START_TEST(the_timeline_keeps_a_late_mark_in_view)
{
    debug("[level]\nkind = burrow\n[map]\nrow = ...#E\n[objects]\nkeeper = 1 0 right\n",
          ":goto 500\r:mark late\r:goto 5\r:insert 9 hold right\r");
    assert_shows(driver, "─⚑─");
}

static void drag(enum mouse_button button, const char *text, struct point by)
{
    struct point from = driver_find(driver, text);
    struct point to = {from.x + by.x, from.y + by.y};
    driver_mouse(driver, INPUT_MOUSE_PRESS, button, from);
    driver_mouse(driver, INPUT_MOUSE_DRAG, button, to);
    driver_mouse(driver, INPUT_MOUSE_RELEASE, button, to);
    finish_work();
}

START_TEST(inputs_are_edited_by_mouse)
{
    struct play *play = debug(DROP, SHOTS "i");
    assert_shows(driver, "━ 4 tics");
    drag(MOUSE_LEFT, "shoot 1 1", (struct point){1, 0});
    ck_assert_str_eq(inputs_text(play), "14 shoot 1 1; 30 shoot 2 2; 50 shoot 3 3");
    drag(MOUSE_RIGHT, "shoot 2 2", (struct point){-2, 0});
    ck_assert_str_eq(inputs_text(play), "14 shoot 1 1; 22 shoot 2 2; 42 shoot 3 3");
    drag(MOUSE_LEFT, "shoot 3 3", (struct point){0, -1});
    driver_click(driver, driver_find(driver, "x remove"));
    ck_assert_str_eq(inputs_text(play), "14 shoot 1 1");
}

static int32_t count_changed_cells(const char *keys)
{
    struct cells *cells = &driver->cells;
    struct cell before[80 * 24];
    memcpy(before, cells->at, sizeof before);
    type(keys);
    int32_t count = 0;
    for (int32_t y = 2; y < 20; y++)
        for (int32_t x = 0; x < 32; x++)
            count += before[y * 80 + x].pen.fg != cells_at(cells, x, y)->pen.fg;
    return count;
}

START_TEST(the_ghost_shows_only_where_the_previous_branch_differs)
{
    debug("[level]\nkind = burrow\n[map]\nrow = ......E\n[objects]\nkeeper = 1 0 right\n",
          ":insert 1 hold right\r:goto 6\rKb\r");
    ck_assert_int_eq(count_changed_cells("G"), 0);
    type("G:shift 1 4\r");
    ck_assert_int_gt(count_changed_cells("G"), 4);
    assert_shows(driver, "ghost: main");
}

START_TEST(what_was_played_can_be_undone_in_the_debugger)
{
    struct play *play = debug(DROP "mine = 1\n", SHOTS "d");
    type("\r.d");
    assert_contains(inputs_text(play), "place mine");
    type("u");
    ck_assert_str_eq(inputs_text(play), "10 shoot 1 1; 30 shoot 2 2; 50 shoot 3 3");
}

START_TEST(a_sourced_file_runs_on_screen)
{
    char line[512];
    snprintf(line, sizeof line, ":source %s\r", put_file("script", "goto 7\n\nprint actor[0].x\n"));
    debug(DROP, line);
    type("5");
    assert_shows(driver, ": print actor[0].x");
    assert_shows(driver, "actor[0].x = 37");
}

START_TEST(a_watched_level_reloads_under_the_debugger)
{
    static const char path[] = "data/weasels/levels/test.level";
    struct play *play = driver_play(driver, DROP);
    file_watch_open(&play->watch, play->name);
    type("d" SHOTS ":break state falling\r:goto 12\rKb\r4");
    put_file(path, "[level]\nsiez = 1 1\n");
    let_the_watch_look();
    assert_shows(driver, "Not reloaded");
    put_file(path, DROP "mine = 7\n");
    let_the_watch_look();
    assert_shows(driver, "stock_mine 7");
    assert_shows(driver, "DEBUG  12.2");
    type("cJ");
    assert_shows(driver, "DEBUG  44.2");
    assert_shows(driver, "Switched to 'main'");
    ck_assert_str_eq(inputs_text(play), "10 shoot 1 1; 30 shoot 2 2; 50 shoot 3 3");
}

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, the_machine_says_what_holds_each_arrow_back);
    add_test(suite, the_world_labels_the_deciding_probe_and_the_mouse);
    add_test(suite, a_scene_s_words_and_listing_show);
    add_test(suite, finding_out_why_shows_the_route_with_each_turn_a_key_away);
    add_test(suite, a_level_lost_on_time_shows_the_route_of_one_that_was_left);
    add_test(suite, the_inspector_gives_units_and_hides_what_is_unset);
    add_test(suite, inputs_are_edited_by_key);
    add_test(suite, a_ripple_stops_at_the_input_before);
    add_test(suite, the_selection_follows_an_input_through_an_undo);
    add_test(suite, the_timeline_leaves_out_a_long_empty_end);
    add_test(suite, the_timeline_keeps_a_late_mark_in_view);
    add_test(suite, inputs_are_edited_by_mouse);
    add_test(suite, the_ghost_shows_only_where_the_previous_branch_differs);
    add_test(suite, what_was_played_can_be_undone_in_the_debugger);
    add_test(suite, a_sourced_file_runs_on_screen);
    add_test(suite, a_watched_level_reloads_under_the_debugger);
}
