/* Editing the two grid worlds, by keyboard and by mouse. */
#include <stdlib.h>

#include "base/array.h"
#include "ui/edit/editing.h"
#include "ui/edit/grid/tools/brushes.h"
#include "ui/edit/grid/tools/strokes.h"
#include "ui/edit/screen/commands.h"

#define BURROW_HEAD "[level]\nkind = burrow\n[map]\n"
#define BURROW_KEEPER "[objects]\nkeeper = 0 0 right\n"
#define BURROW BURROW_HEAD "row = ....E ; out\nrow = .....\nrow = .....\n" BURROW_KEEPER
#define CC2_HEAD "[level]\nkind = cc2\n[map]\n"
#define CC2 CC2_HEAD "row = @ . . . E ; out\nrow = . . . . .\nrow = . . . . .\n"
#define REPLAY "data/weasels/levels/test.replay"

static const char *const levels[] = {BURROW, CC2};

static struct point on_cell(int32_t x, int32_t y)
{
    return box_middle(edit_view_cells(&edited->view, (struct box){x, y, 1, 1}));
}

static void click_on(const char *text)
{
    driver_click(driver, driver_find(driver, text));
}

static void right_click(struct point at)
{
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_RIGHT, at);
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_RIGHT, at);
}

static void assert_brush(const char *wanted)
{
    struct square_words words = kit_words(edited_kit(edited), &grid_tools(edited)->brush.square);
    ck_assert_str_eq(words.text, wanted);
}

static void walk_right(int32_t cells)
{
    for (int32_t i = 0; i < cells; i++) {
        driver_press(driver, PRESS_RIGHT);
        driver_wait(driver, SECOND / 2);
    }
    driver_wait(driver, 3 * SECOND);
}

/* The level is played from the editor by walking right, and the win is kept and saved. */
static void win_and_save(void)
{
    keys("p");
    walk_right(4);
    assert_shows(driver, "You won!");
    click_on("Back to the editor");
    keys("y\023");
    assert_shows(driver, "Solution wins");
    assert_on_disk(EDITED, *editor_text(edited));
    assert_on_disk(REPLAY, edited->draft->files[DRAFT_REPLAY].text);
}

START_TEST(a_wired_burrow_is_made_and_won_by_keyboard)
{
    edit(BURROW);
    keys("aswitch off\rl\radoor closed\rll\ry\rhh\r");
    assert_text(BURROW_HEAD "row = .s.DE ; out\nrow = .....\nrow = .....\n" BURROW_KEEPER
                            "\n[wires]\nwire = 1 0 3 0\n");
    assert_shows(driver, "switch_off  linked with 3 0");
    win_and_save();
    keys("x");
    assert_shows(driver, "That took away 1 wire.");
    assert_shows(driver, "Solution no win");
}
END_TEST

START_TEST(a_wired_challenge_is_made_and_won_by_keyboard)
{
    edit(CC2);
    keys("aswitch off\rl\rapurple wall\rll\ryDhh\r");
    assert_text(CC2_HEAD "row = @ S - p E ; out\nrow = . . . . .\nrow = . . . . .\n"
                         "\n[legend]\nS = switch_off wires r\np = purple_wall\n");
    win_and_save();
}
END_TEST

START_TEST(a_win_can_be_kept_later_and_is_not_lost_when_that_is_undone)
{
    edit(BURROW);
    keys("p");
    walk_right(4);
    keys("q\033");
    assert_shows(driver, "Y offers it again");
    keys("Yy\023");
    char *replay = get_file(REPLAY);
    assert_contains(replay, "[input]");
    keys("u\023");
    assert_shows(driver, "is kept as test.replay.old");
    assert_on_disk(REPLAY, NULL);
    assert_on_disk(REPLAY ".old", replay);
    free(replay);
}
END_TEST

START_TEST(what_a_c2m_cannot_hold_is_warned_of_at_once)
{
    struct problems problems = {0};
    edited = editor_open(driver->app, scratch_path("a.c2m"), TEMPLATE_FIELD, &problems);
    driver_settle(driver);
    keys("");
    assert_shows(driver, "No warnings");
    keys("SHello\r");
    assert_shows(driver, "a .c2m has no dialogue");
}
END_TEST

START_TEST(a_shape_shows_before_it_is_kept_and_escape_drops_it)
{
    edit(BURROW);
    keys("3Ol\rjjll");
    assert_text_has("row = .~~~E ; out\nrow = .~.~.\nrow = .~~~.\n");
    assert_shows(driver, "3 by 3");
    keys("7");
    assert_text_has("row = ._._.\n");
    keys("\033");
    assert_text(BURROW);
    keys("n\rkkhh\r1Gl\r");
    assert_text_has("row = ._##E ; out\nrow = .._##\nrow = ..._#\n");
    keys("uu");
    assert_text(BURROW);
}
END_TEST

START_TEST(the_mouse_paints_picks_and_moves_at_every_zoom)
{
    static const int32_t zooms[] = {2, 3, 4, 6, ZOOM_COMPACT};
    driver_resize(driver, (struct point){121, 40 + _i % 2});
    edit(CC2);
    edited->view.zoom = zooms[_i / 2];
    click_on("water");
    drag(on_cell(1, 1), on_cell(3, 1));
    assert_text_has("row = . ~ ~ ~ .\n");
    right_click(on_cell(4, 0));
    assert_brush("exit");
    click_on("n line");
    driver_click(driver, on_cell(0, 2));
    driver_click(driver, on_cell(1, 2));
    assert_text_has("row = E E . . .\n");
    click_on("s select");
    drag(on_cell(0, 0), on_cell(1, 1));
    assert_text_has("row = . . . . E ; out\nrow = . C ~ ~ .\n");
    drag(on_cell(2, 0), on_cell(4, 1));
    drag(on_cell(3, 0), on_cell(3, 2));
    assert_text_has("row = . . . . . ; out\nrow = . C . . E\nrow = E E ~ ~ .\n");
    for (struct point at = {0, 1}; at.y < 38; at.y++) {
        struct point cell = edit_view_unit_at(&edited->view, at);
        ck_assert(box_contains(edit_view_cells(&edited->view, box_around(cell, 0, 0)), at));
    }
}
END_TEST

START_TEST(a_burrows_wire_is_two_clicks_and_two_more_take_it_up)
{
    edit(BURROW_HEAD "row = .p.DE\n" BURROW_KEEPER);
    click_on("y wire");
    driver_click(driver, on_cell(2, 0));
    assert_shows(driver, "Join a plate or switch");
    driver_click(driver, on_cell(1, 0));
    driver_click(driver, on_cell(3, 0));
    assert_text_has("wire = 1 0 3 0");
    keys("----");
    assert_shows(driver, "▄▄━━╳╳");
    drag(on_cell(3, 0), on_cell(1, 0));
    assert_shows(driver, "The wire is taken up.");
    ck_assert(!strstr(*editor_text(edited), "wire ="));
}
END_TEST

START_TEST(picking_again_goes_deeper)
{
    edit(CC2_HEAD "row = a\n[legend]\na = chip up, red_key, gravel\n");
    static const char *const picked[] = {"chip up", "red_key", "gravel", "chip up, red_key, gravel",
                                         "chip up"};
    for (size_t i = 0; i < COUNT_OF(picked); i++) {
        keys("i");
        assert_brush(picked[i]);
    }
    keys("fw");
    assert_brush("melinda right");
    keys("1");
    assert_brush("wall");
}
END_TEST

START_TEST(every_brush_has_a_note_a_picture_and_a_swatch_of_its_own)
{
    edit(levels[_i]);
    const struct grid_tools *tools = grid_tools(edited);
    const struct listed_brush *items = tools->palette.items;
    for (size_t i = 0; i < tools->palette.count; i++) {
        ck_assert(*brush_about(tools->look, &items[i].brush).text);
        struct swatch one = swatch_of(tools->look, &items[i].brush.square, (struct display){0});
        for (size_t j = 0; j < i; j++) {
            struct swatch other =
                swatch_of(tools->look, &items[j].brush.square, (struct display){0});
            bool is_same = true;
            for (int32_t x = 0; x < SWATCH_COLUMNS; x++)
                is_same &= one.cells[x].glyph == other.cells[x].glyph &&
                           memcmp(&one.cells[x].pen, &other.cells[x].pen, sizeof(struct pen)) == 0;
            if (is_same)
                ck_abort_msg("%s", kit_words(tools->look->kit, &items[i].brush.square).text);
        }
    }
    keys("a");
    for (size_t i = 0; i < tools->palette.count; i++)
        driver_press(driver, PRESS_DOWN);
    keys("\r");
    assert_brush("wall");
}
END_TEST

START_TEST(no_tool_or_command_takes_a_key_that_has_another_use)
{
    edit(CC2);
    for (enum grid_tool tool = 0; tool < GRID_TOOL_COUNT; tool++) {
        ck_assert(!command_for(edited, grid_tool_types[tool].key));
        ck_assert(!strchr("hjklHJKL", (int)grid_tool_types[tool].key));
    }
    for (const struct edit_command *own = edited->mode->commands; own->label; own++)
        for (const struct edit_command *shared = shared_commands; shared->label; shared++)
            ck_assert(own->key == PRESS_ESCAPE ||
                      (own->key != shared->key && own->key != shared->other_key));
}
END_TEST

START_TEST(actors_are_turned_reordered_and_moved_by_their_lines)
{
    edit(BURROW "weasel = 2 1 up tank ; Bob\n");
    keys("\tFW[");
    assert_shows(driver, "weasel chaser right  actor 1 of 2");
    keys("mjh\r");
    assert_text_has("[objects]\nweasel = 1 2 right chaser ; Bob\nkeeper = 0 0 right\n");
    keys("ejjjj2\r\033");
    assert_text_has("keeper = 0 0 right\nweasel = 1 2 right chaser ; Bob\n");
}
END_TEST

START_TEST(the_form_of_a_cell_reaches_its_layers_and_its_clue)
{
    edit(CC2);
    keys("le\rhint\r");
    assert_text_has("row = @ ? . . E");
    click_on("+ clue");
    keys("Go right.\r");
    assert_text_has("[clues]\n1 0 = Go right.\n");
    click_on("in words");
    keys("\025railroad ur lr switch lr, ant sideways\r");
    assert_shows(driver, "unknown name 'sideways'");
    keys("\027up\r");
    assert_text_has("a = ant up, railroad ur lr switch lr\n");
    assert_shows(driver, "1 clue line");
}
END_TEST

START_TEST(the_map_grows_at_the_left_and_says_what_a_cut_takes)
{
    edit(BURROW);
    keys("sl\rjl\rSHello\rRjjl");
    assert_text_has("row = .....E ; out\n");
    assert_text_has("keeper = 1 0 right\n\n[dialogue]\narea = 2 0 2 2 Hello\n");
    click_on("width, at the right");
    click_on("width, at the right");
    keys("2\r");
    assert_shows(driver, "That took away 1 tile, 1 dialogue area.");
    keys("101\r");
    assert_shows(driver, "100");
    assert_text_has("row = .. ; out\n");
}
END_TEST

START_TEST(a_trial_from_the_cursor_changes_nothing_and_is_not_offered)
{
    edit(levels[_i]);
    keys("lllP");
    walk_right(1);
    assert_shows(driver, "You won!");
    click_on("Back to the editor");
    assert_hides(driver, "Keep this win?");
    assert_text(levels[_i]);
    ck_assert(!draft_is_unsaved(edited->draft));
}
END_TEST

START_TEST(the_picture_stays_with_no_player_and_shows_no_stand_in)
{
    edit(levels[_i]);
    keys("x-----");
    assert_shows(driver, "1 mistake");
    assert_shows(driver, "EX");
    ck_assert_int_gt(driver_find(driver, "@").x, edited->view.area.width);
    keys("9\r");
    assert_hides(driver, "mistake");
    ck_assert_int_lt(driver_find(driver, "@").x, edited->view.area.width);
}
END_TEST

START_TEST(an_unknown_symbol_and_a_short_row_are_painted_right)
{
    edit(CC2_HEAD "row = @ zz E\nrow = . . .\nrow = . .\n");
    keys("\033l");
    assert_shows(driver, "unknown symbol 'zz'");
    keys("2\rjjl\r");
    assert_shows(driver, "It evened 1 ragged row.");
    assert_text(CC2_HEAD "row = @ .  E\nrow = . . .\nrow = . . .\n");
}
END_TEST

START_TEST(a_button_and_a_teleport_show_their_links)
{
    edit(CC2_HEAD "row = @tTnTT\n[legend]\nn = brown_button\nt = trap_closed\n");
    keys("l");
    assert_shows(driver, "trap_closed  linked with 3 0");
    keys("l");
    assert_shows(driver, "blue_teleport  linked with 5 0");
}
END_TEST

START_TEST(a_level_opens_whole_at_80x24_and_a_narrow_window_keeps_the_tools)
{
    edit(BURROW);
    keys("R32\rj20\r\033");
    ck_assert(camera_shows_all(&edited->view.camera));
    assert_shows(driver, "a all brushes");
    keys("R13\rj7\r\033");
    ck_assert_int_eq(edited->view.camera.zoom, ZOOM_FURTHEST);
    ck_assert(camera_shows_all(&edited->view.camera));
    click_on("brush ▾");
    click_on("fill");
    click_on("3~");
    driver_click(driver, on_cell(5, 5));
    assert_text_has("row = .~~~E~~~~~~~~ ; out");
    for (int32_t side = 70; side > 0; side -= 3) {
        driver_resize(driver, (struct point){side, side / 3 + 1});
        keys("zla\033e\033");
    }
}
END_TEST

START_TEST(too_many_actors_are_refused_with_the_limit)
{
    edit(CC2);
    keys("R101\rj101\r\0338Gj\r");
    assert_shows(driver, "the limit is 10,000");
    ck_assert(!strchr(*editor_text(edited), 'O'));
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_test(suite, a_wired_burrow_is_made_and_won_by_keyboard);
    add_test(suite, a_wired_challenge_is_made_and_won_by_keyboard);
    add_test(suite, a_win_can_be_kept_later_and_is_not_lost_when_that_is_undone);
    add_test(suite, what_a_c2m_cannot_hold_is_warned_of_at_once);
    add_test(suite, a_shape_shows_before_it_is_kept_and_escape_drops_it);
    add_loop_test(suite, the_mouse_paints_picks_and_moves_at_every_zoom, 0, 10);
    add_test(suite, a_burrows_wire_is_two_clicks_and_two_more_take_it_up);
    add_test(suite, picking_again_goes_deeper);
    add_loop_test(suite, every_brush_has_a_note_a_picture_and_a_swatch_of_its_own, 0, 2);
    add_test(suite, no_tool_or_command_takes_a_key_that_has_another_use);
    add_test(suite, actors_are_turned_reordered_and_moved_by_their_lines);
    add_test(suite, the_form_of_a_cell_reaches_its_layers_and_its_clue);
    add_test(suite, the_map_grows_at_the_left_and_says_what_a_cut_takes);
    add_loop_test(suite, a_trial_from_the_cursor_changes_nothing_and_is_not_offered, 0, 2);
    add_loop_test(suite, the_picture_stays_with_no_player_and_shows_no_stand_in, 0, 2);
    add_test(suite, an_unknown_symbol_and_a_short_row_are_painted_right);
    add_test(suite, a_button_and_a_teleport_show_their_links);
    add_test(suite, a_level_opens_whole_at_80x24_and_a_narrow_window_keeps_the_tools);
    add_test(suite, too_many_actors_are_refused_with_the_limit);
}
