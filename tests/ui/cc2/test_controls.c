/* The controls of Chip's Challenge 2, on the play screen, with a clock of the test's own. */
#include "base/array.h"
#include "ui/cc2/cc2_rules.h"
#include "ui/driver.h"

#define LEVEL_WITH(keys, rows, legend)                                                             \
    "[level]\nkind = cc2\n" keys "[map]\n" rows "[legend]\n" legend "\n"
#define LEVEL(rows, legend) LEVEL_WITH("", rows, legend)
#define MAP_ROW(tiles) "row = " tiles "\n"

enum { TAP_GAP = SECOND / 7 };

static struct driver *driver;
static struct play *play;

static void begin(void)
{
    driver = driver_new();
}

static void end(void)
{
    driver_free(driver);
}

static void start(const char *level)
{
    play = driver_play(driver, level);
}

static const struct cc2 *world(void)
{
    return cc2_of(play_sim(play));
}

static enum cc2_item item_at(int32_t x, int32_t y)
{
    return world()->cells[cc2_index_of(world()->level, (struct point){x, y})].tile.item;
}

static void assert_at(int32_t x, int32_t y)
{
    const struct cc2_actor *player = cc2_active_player(world());
    ck_assert_msg(player, "there is no player after %s", inputs_text(play));
    struct point cell = cc2_place_of(world()->level, player->at);
    ck_assert_msg(cell.x == x && cell.y == y, "the player is at %d,%d after %s", cell.x, cell.y,
                  inputs_text(play));
}

/* Quickly, and then lets the moves play out. */
static void tap(const char *keys)
{
    driver_tap(driver, keys, TAP_GAP);
    driver_wait(driver, 2 * SECOND);
}

static void click_cell(int32_t x, int32_t y)
{
    grid_mouse(play->controls, &(struct input_event){.kind = INPUT_MOUSE_PRESS},
               (struct point){x, y});
    driver_settle(driver);
}

static void walk_to(int32_t x, int32_t y)
{
    click_cell(x, y);
    driver_wait(driver, 4 * SECOND);
}

static void assert_time_stands(void)
{
    frame_count before = timeline_now(play->timeline);
    driver_wait(driver, SECOND);
    ck_assert_int_eq(timeline_now(play->timeline), before);
}

START_TEST(the_clock_waits_for_the_first_key_and_no_banner_does)
{
    start(LEVEL_WITH("time = 10\n", MAP_ROW("@..."), ""));
    assert_hides(driver, "to start");
    assert_time_stands();
    tap("l");
    assert_at(1, 0);
    ck_assert_int_eq(cc2_seconds_shown(world()), 8);
}
END_TEST

START_TEST(tools_are_cycled_and_dropped_in_their_turn_among_the_moves)
{
    start(LEVEL(MAP_ROW("@cfw.."), ""));
    tap("lll");
    driver_type(driver, "lwel");
    tap("");
    assert_at(5, 0);
    ck_assert_int_eq(item_at(4, 0), CC2_FIRE_BOOTS);
    ck_assert_int_eq(cc2_tool_count(&cc2_active_player(world())->inventory), 2);
}
END_TEST

START_TEST(a_drop_waits_for_the_end_of_a_slide)
{
    start(LEVEL(MAP_ROW("@f___Z_."), "Z = ice, no_sign, hook"));
    tap("lle");
    ck_assert_int_eq(item_at(7, 0), CC2_FIRE_BOOTS);
}
END_TEST

START_TEST(an_action_that_can_do_nothing_says_why)
{
    start(LEVEL(MAP_ROW("@cf"), ""));
    tap("e");
    assert_shows(driver, "no tool to drop");
    tap("lw");
    assert_shows(driver, "two tools");
    tap("s");
    assert_shows(driver, "no other player");
    tap("le");
    tap("e");
    assert_shows(driver, "no room");
}
END_TEST

START_TEST(the_mouse_can_cycle_drop_and_swap)
{
    start(LEVEL(MAP_ROW("@cf.") MAP_ROW("&..."), ""));
    tap("lll");
    static const char *const labels[] = {"cycle", "drop", "swap"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        driver_click(driver, driver_find(driver, labels[i]));
        driver_wait(driver, SECOND);
    }
    ck_assert_int_eq(item_at(3, 0), CC2_FIRE_BOOTS);
    assert_at(0, 1);
}
END_TEST

START_TEST(a_swap_moves_only_the_new_player)
{
    start(LEVEL(MAP_ROW("@..") MAP_ROW("&.."), ""));
    tap("sl");
    assert_at(1, 1);
    tap("\t");
    assert_at(0, 0);
}
END_TEST

START_TEST(a_press_outlasts_a_splash_or_a_blast)
{
    start(_i == 0 ? LEVEL(MAP_ROW("@O~."), "") : LEVEL(MAP_ROW("@O!."), ""));
    tap("ll");
    assert_at(2, 0);
}
END_TEST

START_TEST(speed_boots_wait_for_the_block_ahead)
{
    start(LEVEL(MAP_ROW("@SO..."), "S = speed_boots"));
    tap("llll");
    assert_at(4, 0);
}
END_TEST

START_TEST(a_press_on_a_force_floor_takes_the_first_gap)
{
    start(LEVEL(MAP_ROW("@>>>>>>>>>~") MAP_ROW("########.##") MAP_ROW("########.##"), ""));
    tap("lj");
    assert_at(8, 1);
}
END_TEST

START_TEST(a_press_outlasts_being_pinned)
{
    start(LEVEL(MAP_ROW("@>#") MAP_ROW("#.#"), ""));
    driver_tap(driver, "lj", SECOND / 20);
    tap("");
    assert_at(1, 1);
}
END_TEST

static const char *const dead_ends[] = {
    LEVEL(MAP_ROW("@t."), "t = trap_closed"),
    LEVEL(MAP_ROW("@>#"), ""),
    LEVEL(MAP_ROW("p_#"), "p = chip, recessed_wall"),
    LEVEL(MAP_ROW("p___#"), "p = chip, recessed_wall"),
    LEVEL(MAP_ROW("@>v") MAP_ROW("#^<"), ""),
};

START_TEST(turn_based_time_stops_for_a_player_that_is_caught)
{
    start(dead_ends[_i]);
    tap("tl");
    for (const char *key = "k\r"; *key; key++) {
        driver_wait(driver, 10 * SECOND);
        assert_time_stands();
        frame_count before = timeline_now(play->timeline);
        driver_press(driver, (uint8_t)*key);
        driver_wait(driver, SECOND);
        ck_assert_int_gt(timeline_now(play->timeline), before);
    }
}
END_TEST

START_TEST(an_endless_slide_does_not_keep_a_swap_waiting)
{
    start(LEVEL(MAP_ROW("p___#") MAP_ROW("####&"), "p = chip, recessed_wall"));
    tap("lks");
    driver_wait(driver, 10 * SECOND);
    assert_at(4, 1);
}
END_TEST

START_TEST(undo_takes_back_one_move_or_action)
{
    start(LEVEL(MAP_ROW("@c.."), ""));
    tap("lle");
    tap("l");
    tap("u ");
    assert_at(2, 0);
    ck_assert_int_eq(item_at(2, 0), CC2_CLEATS);
    tap("u ");
    ck_assert_int_eq(item_at(2, 0), CC2_NO_ITEM);
    tap("u ");
    assert_at(1, 0);
}
END_TEST

/* The player has taken `carried`, and the only way on is over `cell`. */
static const struct {
    const char *player, *carried, *cell;
    bool is_crossed;
} crossings[] = {
    {"chip", "floor", "water", false},
    {"chip", "flippers", "water", true},
    {"chip", "flippers", "fire", false},
    {"chip", "fire_boots", "flame_jet_on", true},
    {"chip", "floor", "ice", false},
    {"chip", "cleats", "ice", true},
    {"chip", "cleats", "ice_ul", false},
    {"melinda", "floor", "ice", true},
    {"melinda", "floor", "gravel", false},
    {"chip", "floor", "force_right", false},
    {"chip", "suction_boots", "force_left", true},
    {"chip", "red_key", "red_door", false},
    {"chip", "green_key", "green_door", true},
    {"melinda", "green_key", "green_door", false},
    {"chip", "floor", "tool_thief", false},
    {"chip", "floor", "green_button", false},
    {"chip", "floor", "recessed_wall", false},
    {"chip", "floor", "bomb", false},
    {"chip", "floor", "time_bonus", false},
    {"chip", "floor", "extra_chip", true},
    {"chip", "ic_chip", "socket", true},
    {"chip", "floor", "dirt_block", false},
    {"chip", "floor", "thin_walls r", false},
    {"chip", "floor", "thin_walls ud", true},
    {"chip", "hook", "no_sign, hook", false},
    {"chip", "floor", "no_sign, hook", true},
    {"chip", "floor", "fake_blue_wall", false},
    {"chip", "floor", "fake_green_wall", false},
    {"chip", "floor", "canopy", false},
    {"chip", "secret_eye", "fake_green_wall", true},
    {"chip", "secret_eye", "canopy", true},
    {"chip", "secret_eye", "canopy, water", false},
    {"chip", "secret_eye", "hidden_wall", false},
    {"chip", "secret_eye", "floor_mimic, trap_closed", false},
};

START_TEST(a_route_crosses_only_what_looks_harmless)
{
    char level[256];
    snprintf(level, sizeof level, LEVEL(MAP_ROW("PC.Z."), "P = %s\nC = %s\nZ = %s"),
             crossings[_i].player, crossings[_i].carried, crossings[_i].cell);
    start(level);
    tap("l");
    walk_to(4, 0);
    assert_at(crossings[_i].is_crossed ? 4 : 1, 0);
}
END_TEST

START_TEST(a_route_takes_a_secret_wall_for_floor_and_stops_at_it)
{
    start(_i == 0 ? LEVEL(MAP_ROW("@.Z.") MAP_ROW("...."), "Z = invisible_wall")
                  : LEVEL(MAP_ROW("@.Z.") MAP_ROW("...."), "Z = hidden_wall"));
    walk_to(3, 0);
    ck_assert_str_eq(inputs_text(play), "1 hold right; 2 hold none; 5 hold right; 6 hold none");
    assert_at(1, 0);
}
END_TEST

START_TEST(a_route_stays_within_the_view)
{
    start(LEVEL(MAP_ROW("@...........") MAP_ROW("###########.") MAP_ROW("............"), ""));
    click_cell(0, 2);
    assert_shows(driver, "No plain way");
    walk_to(11, 0);
    assert_at(0, 0);
    walk_to(9, 0);
    walk_to(3, 2);
    assert_at(3, 2);
}
END_TEST

START_TEST(a_route_may_end_at_a_door_but_not_in_water)
{
    start(LEVEL(MAP_ROW("@r.R") MAP_ROW("~..."), ""));
    walk_to(3, 0);
    assert_at(3, 0);
    click_cell(0, 1);
    assert_shows(driver, "No plain way");
}
END_TEST

START_TEST(a_click_swaps_to_a_player_but_not_to_a_hidden_one)
{
    start(LEVEL(MAP_ROW("@#Z") MAP_ROW("#&#"), "Z = melinda, canopy"));
    walk_to(2, 0);
    assert_at(0, 0);
    walk_to(1, 1);
    assert_at(1, 1);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, begin, end);
    add_test(suite, the_clock_waits_for_the_first_key_and_no_banner_does);
    add_test(suite, tools_are_cycled_and_dropped_in_their_turn_among_the_moves);
    add_test(suite, a_drop_waits_for_the_end_of_a_slide);
    add_test(suite, an_action_that_can_do_nothing_says_why);
    add_test(suite, the_mouse_can_cycle_drop_and_swap);
    add_test(suite, a_swap_moves_only_the_new_player);
    add_loop_test(suite, a_press_outlasts_a_splash_or_a_blast, 0, 2);
    add_test(suite, speed_boots_wait_for_the_block_ahead);
    add_test(suite, a_press_on_a_force_floor_takes_the_first_gap);
    add_test(suite, a_press_outlasts_being_pinned);
    add_loop_test(suite, turn_based_time_stops_for_a_player_that_is_caught, 0, COUNT_OF(dead_ends));
    add_test(suite, an_endless_slide_does_not_keep_a_swap_waiting);
    add_test(suite, undo_takes_back_one_move_or_action);
    add_loop_test(suite, a_route_crosses_only_what_looks_harmless, 0, COUNT_OF(crossings));
    add_loop_test(suite, a_route_takes_a_secret_wall_for_floor_and_stops_at_it, 0, 2);
    add_test(suite, a_route_stays_within_the_view);
    add_test(suite, a_route_may_end_at_a_door_but_not_in_water);
    add_test(suite, a_click_swaps_to_a_player_but_not_to_a_hidden_one);
}
