/* The burrow's controls and HUD, on the play screen, with a clock of the test's own. */
#include "ui/driver.h"
#include "view/burrow/burrow_picture.h"
#include "worlds/burrow/state/burrow.h"

#define LEVEL(rows, objects) "[level]\nkind = burrow\n[map]\n" rows "[objects]\n" objects
#define MAP_ROW(tiles) "row = " tiles "\n"
#define KEEPER "keeper = 0 0 right\n"
#define HALL LEVEL(MAP_ROW("............") MAP_ROW("............") MAP_ROW("............"), KEEPER)

enum { TAP_GAP = SECOND / 7, REPEAT_GAP = SECOND / 30, MOVE_TIME = SECOND / 5 };

static struct driver *driver;

static void begin(void)
{
    driver = driver_new();
}

static void end(void)
{
    driver_free(driver);
}

static struct point place_of(const struct play *play, int32_t id)
{
    return ((const struct mover *)sim_find(play_sim(play), FAMILY_ACTOR, id))->cell;
}

static void assert_at(const struct play *play, int32_t id, int32_t x, int32_t y)
{
    struct point cell = place_of(play, id);
    ck_assert_msg(cell.x == x && cell.y == y, "actor %d is at %d,%d after %s", id, cell.x, cell.y,
                  inputs_text(play));
}

static void tap(const char *keys, int64_t gap)
{
    driver_tap(driver, keys, gap);
}

static void click_cell(const struct play *play, int32_t x, int32_t y, enum mouse_button button)
{
    struct point pixel = camera_to_canvas(&play->camera, grid_cell_middle((struct point){x, y}));
    driver_mouse(driver, INPUT_MOUSE_PRESS, button, (struct point){pixel.x, 1 + pixel.y / 2});
    driver_wait(driver, 2 * SECOND);
}

START_TEST(one_press_is_one_move_even_when_fingers_outrun_the_keeper)
{
    struct play *play = driver_play(driver, HALL);
    tap("l", SECOND);
    assert_at(play, 0, 1, 0);
    tap("llljl", TAP_GAP);
    driver_wait(driver, SECOND);
    assert_at(play, 0, 5, 1);
}
END_TEST

START_TEST(a_held_key_walks_without_a_break_and_stops_when_let_go)
{
    struct play *play = driver_play(driver, HALL);
    for (int32_t i = 0; i < 45; i++)
        tap("l", REPEAT_GAP);
    ck_assert_int_eq(place_of(play, 0).x, (sim_tic(play_sim(play)) + 3) / 4);
    int32_t let_go_at = place_of(play, 0).x;
    driver_wait(driver, SECOND);
    ck_assert_int_le(place_of(play, 0).x, let_go_at + 1);
}
END_TEST

START_TEST(a_burst_of_repeats_is_one_move)
{
    struct play *play = driver_play(driver, HALL);
    driver_type(driver, "llllllllll");
    driver_wait(driver, 2 * SECOND);
    assert_at(play, 0, 1, 0);
}
END_TEST

START_TEST(two_directions_are_given_at_once_or_by_leaning)
{
    struct play *play = driver_play(driver, LEVEL(MAP_ROW("....") MAP_ROW("....") MAP_ROW("...."),
                                                  KEEPER "block = 1 1\nblock = 2 1\n"));
    tap("l", SECOND);
    driver_type(driver, "lj");
    driver_wait(driver, SECOND);
    driver_type(driver, "J");
    assert_shows(driver, "Leaning down");
    tap("l", SECOND);
    assert_hides(driver, "Leaning");
    assert_at(play, 0, 3, 0);
    assert_at(play, 1, 1, 2);
    assert_at(play, 2, 2, 2);
}
END_TEST

START_TEST(a_press_on_a_force_floor_takes_the_first_gap)
{
    struct play *play = driver_play(
        driver,
        LEVEL(MAP_ROW(".>>>>>>>>>~") MAP_ROW("########.##") MAP_ROW("########.##"), KEEPER));
    tap("lj", TAP_GAP);
    driver_wait(driver, 2 * SECOND);
    assert_at(play, 0, 8, 1);
}
END_TEST

START_TEST(a_press_outlasts_a_slide_and_a_splash)
{
    struct play *play =
        driver_play(driver, LEVEL(MAP_ROW("..~___.") MAP_ROW("......."), KEEPER "block = 1 0\n"));
    tap("lllj", MOVE_TIME);
    driver_wait(driver, 2 * SECOND);
    assert_at(play, 0, 6, 1);
}
END_TEST

#define PAIR LEVEL(MAP_ROW("..E") MAP_ROW("..."), KEEPER "keeper = 0 1 right\n")

START_TEST(a_swap_takes_its_turn_among_the_moves)
{
    struct play *play = driver_play(driver, PAIR);
    tap("l\tl", SECOND / 20);
    driver_wait(driver, SECOND);
    assert_at(play, 0, 1, 0);
    assert_at(play, 1, 1, 1);
}
END_TEST

START_TEST(a_swap_while_leaning_moves_both)
{
    struct play *play = driver_play(driver, PAIR);
    tap("L\t", SECOND);
    ck_assert_str_eq(inputs_text(play), "1 swap; 1 hold right; 2 hold none");
    assert_at(play, 0, 1, 0);
    assert_at(play, 1, 1, 1);
}
END_TEST

START_TEST(presses_for_a_keeper_that_has_left_are_dropped)
{
    struct play *play = driver_play(driver, PAIR);
    tap("lll", TAP_GAP);
    driver_wait(driver, SECOND);
    assert_shows(driver, "Out 1/2");
    assert_at(play, 1, 0, 1);
}
END_TEST

START_TEST(turn_based_time_waits_for_each_move)
{
    struct play *play = driver_play(driver, HALL);
    tap("tl", SECOND);
    ck_assert_int_eq(timeline_now(play->timeline), clock_frame(5, FRAME_SECOND));
    tap("\r", SECOND);
    ck_assert_int_eq(timeline_now(play->timeline), clock_frame(9, FRAME_SECOND));
    assert_at(play, 0, 1, 0);
}
END_TEST

START_TEST(a_wait_is_seen_out_before_the_next_move)
{
    struct play *play = driver_play(driver, HALL);
    driver_type(driver, "t\rl");
    driver_wait(driver, SECOND);
    ck_assert_str_eq(inputs_text(play), "5 hold right; 6 hold none");
}
END_TEST

START_TEST(turn_based_time_stops_again_for_a_pinned_keeper)
{
    struct play *play = driver_play(driver, LEVEL(MAP_ROW(".>"), KEEPER));
    tap("tlj", SECOND);
    ck_assert_int_eq(timeline_now(play->timeline), clock_frame(5, FRAME_SECOND));
}
END_TEST

START_TEST(undo_takes_back_one_move)
{
    struct play *play = driver_play(driver, HALL);
    tap("llju ", SECOND);
    assert_at(play, 0, 2, 0);
}
END_TEST

START_TEST(a_rewind_into_a_move_leaves_no_key_held)
{
    struct play *play = driver_play(driver, HALL);
    tap("tl", SECOND);
    tap(",,,,t", TAP_GAP);
    ck_assert_uint_eq(burrow_of(play_sim(play))->state->held, DIRECTION_BIT(DIRECTION_RIGHT));
    tap("\r", 2 * SECOND);
    assert_at(play, 0, 1, 0);
}
END_TEST

START_TEST(a_click_walks_round_danger_and_pushes_only_from_beside)
{
    struct play *play = driver_play(driver, LEVEL(MAP_ROW(".~...#.") MAP_ROW(".....#."),
                                                  KEEPER "block = 3 0\nkeeper = 6 1 up\n"));
    click_cell(play, 2, 0, MOUSE_LEFT);
    assert_at(play, 0, 2, 0);
    click_cell(play, 3, 0, MOUSE_LEFT);
    assert_at(play, 1, 4, 0);
    click_cell(play, 6, 0, MOUSE_LEFT);
    assert_shows(driver, "No plain way");
    click_cell(play, 3, 1, MOUSE_RIGHT);
    assert_shows(driver, "Leaning down");
    click_cell(play, 6, 1, MOUSE_LEFT);
    ck_assert_int_eq(burrow_of(play_sim(play))->state->active, 2);
}
END_TEST

START_TEST(a_click_walks_round_a_keeper_in_an_open_gate)
{
    struct play *play =
        driver_play(driver, LEVEL(MAP_ROW(".G.") MAP_ROW("..."), KEEPER "keeper = 1 0 up\n"));
    click_cell(play, 2, 0, MOUSE_LEFT);
    assert_at(play, 0, 2, 0);
}
END_TEST

START_TEST(no_clock_shows_until_a_bonus_starts_one)
{
    driver_play(driver, LEVEL(MAP_ROW(".+"), KEEPER));
    assert_hides(driver, "Clock");
    assert_shows(driver, "Bonus: adds 10 seconds");
    tap("l", SECOND / 2);
    assert_shows(driver, "Clock 10");
}
END_TEST

START_TEST(a_win_through_a_penalty_shows_1_only_on_its_last_frame)
{
    driver_play(driver, LEVEL(MAP_ROW(".X"), KEEPER));
    tap("l", 2 * SECOND);
    assert_shows(driver, "You won!");
    assert_hides(driver, "Clock");
    driver_press(driver, PRESS_ESCAPE);
    assert_shows(driver, "Clock 1 ");
}
END_TEST

START_TEST(being_stuck_is_said)
{
    driver_play(driver, LEVEL(MAP_ROW("pE") MAP_ROW("nE"), KEEPER "[wires]\nwire = 0 0 0 1\n"));
    tap(".L\t", SECOND);
    assert_shows(driver, "Stuck: too many keepers left at once.");
}
END_TEST

START_TEST(the_camera_follows_the_keeper_across_a_long_map)
{
    struct play *play =
        driver_play(driver, LEVEL(MAP_ROW(".______________________________________."), KEEPER));
    tap("l", 6 * SECOND);
    assert_at(play, 0, 39, 0);
    ck_assert(box_contains(camera_seen(&play->camera), grid_cell_middle(place_of(play, 0))));
    ck_assert(!camera_shows_all(&play->camera));
}
END_TEST

START_TEST(a_move_that_comes_too_late_leaves_the_losing_menu_alone)
{
    driver_play(driver, LEVEL(MAP_ROW(".~E"), KEEPER));
    tap("l", 0);
    for (int32_t i = 0; i < 100 && !strstr(driver_text(driver), "You lost"); i++)
        driver_wait(driver, REPEAT_GAP);
    driver_wait(driver, SECOND / 3);
    for (int32_t i = 0; i < 60; i++) {
        tap("j", REPEAT_GAP);
        assert_shows(driver, "▸ Go back");
    }
    driver_wait(driver, SECOND / 3);
    tap("j", 0);
    assert_shows(driver, "▸ Find out why");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, begin, end);
    add_test(suite, one_press_is_one_move_even_when_fingers_outrun_the_keeper);
    add_test(suite, a_held_key_walks_without_a_break_and_stops_when_let_go);
    add_test(suite, a_burst_of_repeats_is_one_move);
    add_test(suite, two_directions_are_given_at_once_or_by_leaning);
    add_test(suite, a_press_on_a_force_floor_takes_the_first_gap);
    add_test(suite, a_press_outlasts_a_slide_and_a_splash);
    add_test(suite, a_swap_takes_its_turn_among_the_moves);
    add_test(suite, a_swap_while_leaning_moves_both);
    add_test(suite, presses_for_a_keeper_that_has_left_are_dropped);
    add_test(suite, turn_based_time_waits_for_each_move);
    add_test(suite, a_wait_is_seen_out_before_the_next_move);
    add_test(suite, turn_based_time_stops_again_for_a_pinned_keeper);
    add_test(suite, undo_takes_back_one_move);
    add_test(suite, a_rewind_into_a_move_leaves_no_key_held);
    add_test(suite, a_click_walks_round_danger_and_pushes_only_from_beside);
    add_test(suite, a_click_walks_round_a_keeper_in_an_open_gate);
    add_test(suite, no_clock_shows_until_a_bonus_starts_one);
    add_test(suite, a_win_through_a_penalty_shows_1_only_on_its_last_frame);
    add_test(suite, being_stuck_is_said);
    add_test(suite, the_camera_follows_the_keeper_across_a_long_map);
    add_test(suite, a_move_that_comes_too_late_leaves_the_losing_menu_alone);
}
