/* Keys whose release is reported. Each test runs in a burrow, and then in Chip's Challenge 2. */
#include "ui/driver.h"
#include "ui/grid/grid_controls.h"

enum { WORLD_COUNT = 2, MOVE_TIME = SECOND / 5, TAP_TIME = SECOND / 10 };

#define OPEN_ROW "row = ................\n"

/* The player is at 0,0 and a block at 2,1. The last row has ice, with floor at its far end. */
static const char *const levels[WORLD_COUNT] = {
    "[level]\nkind = burrow\n[map]\n" OPEN_ROW OPEN_ROW OPEN_ROW
    "row = .______________.\n[objects]\nkeeper = 0 0 right\nblock = 2 1\n",
    "[level]\nkind = cc2\n[map]\nrow = @...............\nrow = ..O.............\n" OPEN_ROW
    "row = .______________.\n",
};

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

static void hold(uint32_t key, int64_t time)
{
    driver_send(driver, (struct input_event){.kind = INPUT_KEY, .key = key, .keycap = key});
    driver_wait(driver, time);
}

static void repeat(uint32_t key, int64_t time)
{
    for (; time > 0; time -= SECOND / 30) {
        driver_send(driver, (struct input_event){INPUT_KEY, key, key, .is_repeat = true});
        driver_wait(driver, SECOND / 30);
    }
}

static void let_go(uint32_t keycap, int64_t time)
{
    driver_send(driver, (struct input_event){.kind = INPUT_KEY_RELEASE, .keycap = keycap});
    driver_wait(driver, time);
}

static void tap(const char *keys, int64_t time, int64_t gap)
{
    for (; *keys; keys++) {
        hold((uint8_t)*keys, time);
        let_go((uint8_t)*keys, gap);
    }
}

static void assert_at(int32_t x, int32_t y)
{
    const struct grid_controls *controls = play->controls;
    struct grid_player player;
    ck_assert(controls->rules->find_player(play_sim(play), &player));
    ck_assert_msg(player.cell.x == x && player.cell.y == y, "the player is at %d,%d after %s",
                  player.cell.x, player.cell.y, inputs_text(play));
}

static bool block_is_at(int32_t x, int32_t y)
{
    const struct sim *sim = play_sim(play);
    struct box body = sim->world->body(sim, sim_find(sim, FAMILY_ACTOR, 1));
    return body.left == x && body.top == y;
}

START_TEST(a_tap_of_any_length_short_of_a_move_is_one_move)
{
    play = driver_play(driver, levels[_i]);
    for (int32_t i = 0; i < 15; i++) {
        tap("l", i * SECOND / 90, SECOND / 3 + i * SECOND / 70);
        assert_at(i + 1, 0);
    }
}
END_TEST

START_TEST(quick_taps_are_not_taken_for_repeats)
{
    play = driver_play(driver, levels[_i]);
    tap("llllllll", SECOND / 30, SECOND / 20);
    driver_wait(driver, 2 * SECOND);
    assert_at(8, 0);
}
END_TEST

START_TEST(holding_walks_at_once_and_stops_on_release)
{
    play = driver_play(driver, levels[_i]);
    hold('l', 3 * MOVE_TIME - TAP_TIME);
    assert_at(3, 0);
    repeat('l', 4 * MOVE_TIME);
    let_go('l', SECOND);
    assert_at(7, 0);
    tap("uu ", 0, SECOND);
    assert_at(5, 0);
}
END_TEST

START_TEST(two_keys_held_slap_a_block)
{
    play = driver_play(driver, levels[_i]);
    hold('l', TAP_TIME);
    hold('j', 3 * MOVE_TIME);
    let_go('j', MOVE_TIME);
    let_go('l', SECOND);
    assert_at(5, 0);
    ck_assert(block_is_at(2, 2));
}
END_TEST

START_TEST(taps_that_overlap_are_one_move_each)
{
    play = driver_play(driver, levels[_i]);
    hold('l', TAP_TIME);
    hold('j', SECOND / 30);
    let_go('l', TAP_TIME);
    let_go('j', SECOND);
    assert_at(1, 1);
}
END_TEST

START_TEST(the_later_of_two_opposite_keys_counts)
{
    play = driver_play(driver, levels[_i]);
    hold('l', 5 * MOVE_TIME - TAP_TIME);
    hold('h', 2 * MOVE_TIME);
    assert_at(3, 0);
    let_go('h', MOVE_TIME);
    assert_at(4, 0);
}
END_TEST

START_TEST(on_ice_a_tap_is_kept_and_a_long_press_is_not)
{
    bool is_tap = _i >= WORLD_COUNT;
    play = driver_play(driver, levels[_i % WORLD_COUNT]);
    tap("jjjl", TAP_TIME, TAP_TIME);
    tap("k", is_tap ? TAP_TIME : SECOND / 2, 2 * SECOND);
    assert_at(15, is_tap ? 2 : 3);
}
END_TEST

START_TEST(straining_at_a_wall_is_one_command)
{
    play = driver_play(driver, levels[_i]);
    tap("k", SECOND / 2, SECOND);
    ck_assert_uint_eq(timeline_inputs(play->timeline).count, 2);
}
END_TEST

START_TEST(no_key_is_left_down)
{
    enum { FOCUS_LOST, OTHER_LAYOUT, IN_HELP, IN_DEBUGGER, REWOUND };
    play = driver_play(driver, levels[_i % WORLD_COUNT]);
    hold('l', TAP_TIME);
    switch (_i / WORLD_COUNT) {
    case FOCUS_LOST:
        let_go(0, 0);
        break;
    case OTHER_LAYOUT:
        let_go(L'д', 0);
        break;
    case IN_HELP:
        tap("?", 0, 0);
        let_go('l', 0);
        assert_shows(driver, "How to play");
        tap("\033 ", 0, 0);
        break;
    case IN_DEBUGGER:
        tap("d", 0, 0);
        let_go('l', 0);
        tap("d ", 0, 0);
        break;
    case REWOUND:
        tap(", ", 0, 0);
        break;
    }
    driver_wait(driver, SECOND);
    ck_assert_int_gt(timeline_now(play->timeline), play_frames_per_second(play));
    assert_at(1, 0);
}
END_TEST

START_TEST(shift_pressed_late_does_not_lean)
{
    play = driver_play(driver, levels[_i]);
    hold('l', TAP_TIME);
    driver_send(driver, (struct input_event){INPUT_KEY, 'L', 'l', .is_repeat = true});
    assert_hides(driver, "Leaning");
}
END_TEST

START_TEST(in_turns_a_key_walks_on_only_once_it_repeats)
{
    play = driver_play(driver, levels[_i]);
    tap("t", 0, 0);
    hold('l', SECOND / 2);
    assert_at(1, 0);
    repeat('l', 3 * MOVE_TIME - TAP_TIME);
    let_go('l', SECOND);
    assert_at(4, 0);
    ck_assert_int_eq(timeline_now(play->timeline), clock_frame(17, FRAME_SECOND));
}
END_TEST

START_TEST(in_turns_two_keys_pressed_together_are_one_move)
{
    play = driver_play(driver, levels[_i]);
    tap("tll", TAP_TIME, SECOND);
    hold('j', SECOND / 50);
    hold('l', TAP_TIME);
    let_go(0, SECOND);
    assert_at(3, 0);
    ck_assert(block_is_at(2, 2));
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, begin, end);
    add_loop_test(suite, a_tap_of_any_length_short_of_a_move_is_one_move, 0, WORLD_COUNT);
    add_loop_test(suite, quick_taps_are_not_taken_for_repeats, 0, WORLD_COUNT);
    add_loop_test(suite, holding_walks_at_once_and_stops_on_release, 0, WORLD_COUNT);
    add_loop_test(suite, two_keys_held_slap_a_block, 0, WORLD_COUNT);
    add_loop_test(suite, taps_that_overlap_are_one_move_each, 0, WORLD_COUNT);
    add_loop_test(suite, the_later_of_two_opposite_keys_counts, 0, WORLD_COUNT);
    add_loop_test(suite, on_ice_a_tap_is_kept_and_a_long_press_is_not, 0, 2 * WORLD_COUNT);
    add_loop_test(suite, straining_at_a_wall_is_one_command, 0, WORLD_COUNT);
    add_loop_test(suite, no_key_is_left_down, 0, 5 * WORLD_COUNT);
    add_loop_test(suite, shift_pressed_late_does_not_lean, 0, WORLD_COUNT);
    add_loop_test(suite, in_turns_a_key_walks_on_only_once_it_repeats, 0, WORLD_COUNT);
    add_loop_test(suite, in_turns_two_keys_pressed_together_are_one_move, 0, WORLD_COUNT);
}
