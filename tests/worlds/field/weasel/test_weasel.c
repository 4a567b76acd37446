#include <stdio.h>

#include "base/array.h"
#include "support/fields.h"
#include "worlds/field/weasel/weasel.h"

#define WEASEL_AT(place) "[objects]\nweasel = " place "\n"

START_TEST(walks_and_turns_at_a_wall)
{
    struct field *field = field_from(MEADOW "rect = 90 150 10 50\n" WEASEL_AT("80 199"), "");
    run_to_tic(field, 8);
    assert_place(field, 0, 87, 199);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert_int_eq(weasel_of(field, 0)->actor.entity.timer, 8);
}
END_TEST

START_TEST(falls_floats_and_lands)
{
    struct field *field = field_from(MEADOW WEASEL_AT("100 100"), "");
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "floating", 20)), 11);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "walking", 99)), 67);
    ck_assert_int_eq(weasel_of(field, 0)->fallen, 0);
}
END_TEST

START_TEST(drowns_and_is_counted)
{
    struct field *field = field_from(MEADOW WEASEL_AT("502 199"), "");
    frame_count wet = run_until_state(field, 0, "drowning", 50);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "gone", 200)), clock_tic(wet) + 49);
    ck_assert_int_eq(field->state->killed, 1);
}
END_TEST

START_TEST(gnaws_free_but_not_from_steel)
{
    struct field *field =
        field_from(MEADOW "rect = 40 180 30 20\nrect = 140 180 30 20 steel\n" WEASEL_AT(
                       "55 199") "weasel = 155 199\n",
                   "");
    run_to_tic(field, 1);
    ck_assert(!scenery_solid(&field->scenery, 52, 188) && scenery_solid(&field->scenery, 51, 188));
    ck_assert_str_eq(state_of(field, 0), "walking");
    ck_assert_str_eq(state_of(field, 1), "dying");
}
END_TEST

START_TEST(blocks_until_nobody_has_come_for_a_while)
{
    struct field *field =
        field_from("[level]\nsize = 512 256\n[scenery]\nrect = 0 100 400 9\n" WEASEL_AT(
                       "399 99") "weasel = 370 99\nexit = 4 99\n",
                   "");
    run_to_tic(field, 22);
    ck_assert_str_eq(state_of(field, 0), "blocking");
    assert_place(field, 1, 392, 99);
    ck_assert_int_eq(weasel_of(field, 1)->actor.dir, LEFT);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "walking", 400)), 22 + 256);
}
END_TEST

START_TEST(does_not_block_just_after_a_wall)
{
    struct field *field =
        field_from("[level]\nsize = 512 256\nskills = block\n[scenery]\nrect = 100 100 40 9\nrect "
                   "= 140 20 9 80\nrect = 300 100 20 9\n" WEASEL_AT("130 99") "exit = 310 99\n",
                   "");
    run_until_state(field, 0, "falling", 50);
}
END_TEST

START_TEST(bridges_a_gap_and_turns_under_a_ceiling)
{
    struct field *field = field_from(
        MEADOW "cut = 100 200 60 40\nrect = 90 170 80 4\n" WEASEL_AT("99 199") "exit = 400 199\n",
        "");
    run_until_state(field, 0, "building", 5);
    run_until_state(field, 0, "walking", 100);
    assert_place(field, 0, 117, 183);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert(scenery_added(&field->scenery, ADDITION_STAIRS, 105, 199));
}
END_TEST

START_TEST(builds_toward_a_lower_exit_only_near_water)
{
    const char *level = "[level]\nsize = 512 256\nwater = %d\n[scenery]\nrect = 0 100 100 9\nrect "
                        "= 390 111 20 2\n" WEASEL_AT("99 99") "exit = 400 110\n";
    for (int water = 115; water <= 116; water++) {
        char text[256];
        snprintf(text, sizeof text, level, water);
        struct field *field = field_from(text, "");
        run_to_tic(field, 5);
        ck_assert_str_eq(state_of(field, 0), water == 115 ? "building" : "falling");
    }
}
END_TEST

START_TEST(digs_down_to_steel_or_to_the_exit)
{
    struct field *field = field_from(
        MEADOW "rect = 0 150 500 50\nrect = 80 155 40 2 steel\ncut = 94 180 13 20\ncut = 304 165 9 "
               "15\n" WEASEL_AT("100 149") "weasel = 300 149\nexit = 100 199\nexit = 308 179\n",
        "");
    run_until_state(field, 0, "digging", 1);
    run_until_state(field, 0, "walking", 50);
    assert_place(field, 0, 100, 154);
    run_until_state(field, 1, "walking", 200);
    assert_place(field, 1, 300, 179);
}
END_TEST

START_TEST(tunnels_through_rock_and_turns_at_steel)
{
    struct field *field = field_from(
        MEADOW
        "rect = 80 100 20 100\nrect = 100 100 9 100 steel\n" WEASEL_AT("76 199") "exit = 200 199\n",
        "");
    run_until_state(field, 0, "excavating", 2);
    run_until_state(field, 0, "walking", 100);
    assert_place(field, 0, 92, 199);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert(!scenery_solid(&field->scenery, 95, 188) && scenery_solid(&field->scenery, 95, 187));
}
END_TEST

START_TEST(calls_once_for_stairs_and_takes_the_call)
{
    struct field *field = field_from(MEADOW "rect = 70 150 6 50\nrect = 120 176 200 24\n" WEASEL_AT(
                                         "116 199") "weasel = 113 199\nexit = 200 175\n",
                                     "");
    run_to_tic(field, 6);
    ck_assert_int_eq(field->state->stair_requests.count, 1);
    ck_assert_int_eq(field->state->stair_requests.items[0].spot.x, 117 - 3 - 24);
    run_until_state(field, 0, "building", 100);
    ck_assert_int_eq(weasel_of(field, 0)->duration, 5 * 24 + 10);
    run_until_state(field, 0, "exiting", 500);
}
END_TEST

START_TEST(gets_out_of_any_crater)
{
    for (int radius = 12; radius <= 50; radius++) {
        char text[256];
        snprintf(text, sizeof text,
                 "[level]\nsize = 512 300\nskills = block build\n[scenery]\nrect = 0 200 500 "
                 "90\nrect = 10 100 6 100\n" WEASEL_AT(
                     "200 199") "mine = 220 199\nexit = 400 199\n[tuning]\nmine-radius = "
                                "%d\nmine-damage = 0\n",
                 radius);
        run_until_state(field_from(text, ""), 0, "exiting", 6000);
    }
}
END_TEST

START_TEST(blocks_at_a_near_flame_and_builds_over_a_far_one)
{
    struct field *field =
        field_from(MEADOW WEASEL_AT(
                       "110 199") "weasel = 101 199\nflamethrower = 160 199 left\nexit = 300 199\n",
                   "");
    run_to_tic(field, 1);
    ck_assert_str_eq(state_of(field, 0), "blocking");
    ck_assert_str_eq(state_of(field, 1), "building");
    ck_assert_int_eq(weasel_of(field, 1)->duration, 5 * (19 + 30));
}
END_TEST

START_TEST(lets_go_of_a_balloon_once_past_the_exit)
{
    struct field *field = field_from(
        MEADOW "rect = 100 100 9 2\n" WEASEL_AT("68 199") "balloons = 70 199\nexit = 104 99\n", "");
    run_until_state(field, 0, "ballooning", 1);
    run_until_state(field, 0, "falling", 100);
    ck_assert_int_eq(place_of(field, 0).x, 113);
    ck_assert_int_eq(weasel_of(field, 0)->fallen, 0);
}
END_TEST

START_TEST(is_shot_down_by_balloon_or_umbrella_but_not_by_body)
{
    struct field *field =
        field_from(MEADOW WEASEL_AT("68 199") "weasel = 300 50\nballoons = 70 199\n", "");
    run_to_tic(field, 30);
    ck_assert_str_eq(give(field, "shoot 98 165"), "");
    ck_assert_str_eq(state_of(field, 0), "ballooning");
    run_to_tic(field, 45);
    ck_assert_str_eq(give(field, "shoot 119 141"), "");
    ck_assert_str_eq(state_of(field, 0), "falling");
    run_to_tic(field, 60);
    ck_assert_str_eq(give(field, "shoot 300 121"), "");
    ck_assert_str_eq(state_of(field, 1), "flying");
    ck_assert_int_eq(weasel_of(field, 1)->vy, FIXED_ONE);
}
END_TEST

START_TEST(is_thrown_by_a_blast_and_hurt_by_the_landing)
{
    struct field *field = field_from(
        MEADOW "rect = 0 200 500 40 steel\n" WEASEL_AT("315 199") "mine = 320 199\n", "");
    run_until_state(field, 0, "flying", 1);
    ck_assert_int_eq(weasel_of(field, 0)->vx, fixed_from(50 * -4) / 52);
    ck_assert_int_eq(fixed_ceiling(weasel_of(field, 0)->life), 92);
    run_until_state(field, 0, "walking", 60);
    ck_assert_int_eq(fixed_floor(weasel_of(field, 0)->life) / 5, 44 / 5);
    ck_assert_int_eq(weasel_of(field, 0)->actor.x % FIXED_ONE, 0);
}
END_TEST

START_TEST(escapes_at_once_and_cannot_be_hurt)
{
    struct field *field =
        field_from(MEADOW WEASEL_AT("98 199") "exit = 100 199\nmine = 100 199\n", "");
    run_to_tic(field, 1);
    ck_assert_str_eq(state_of(field, 0), "exiting");
    ck_assert_int_eq(field->state->escaped, 1);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(100));
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "gone", 20)), 11);
}
END_TEST

START_TEST(stands_still_in_a_scene)
{
    struct field *field = field_from(MEADOW WEASEL_AT("98 199") "[scenes]\nstart = hatch\n", "");
    run_until_state(field, 0, "acting", 1);
    run_until_state(field, 0, "walking", 30);
    assert_place(field, 0, 98, 199);
}
END_TEST

#define SCENARIOS                                                                                  \
    walks_and_turns_at_a_wall, falls_floats_and_lands, drowns_and_is_counted,                      \
        gnaws_free_but_not_from_steel, blocks_until_nobody_has_come_for_a_while,                   \
        does_not_block_just_after_a_wall, bridges_a_gap_and_turns_under_a_ceiling,                 \
        builds_toward_a_lower_exit_only_near_water, digs_down_to_steel_or_to_the_exit,             \
        tunnels_through_rock_and_turns_at_steel, calls_once_for_stairs_and_takes_the_call,         \
        gets_out_of_any_crater, blocks_at_a_near_flame_and_builds_over_a_far_one,                  \
        lets_go_of_a_balloon_once_past_the_exit,                                                   \
        is_shot_down_by_balloon_or_umbrella_but_not_by_body,                                       \
        is_thrown_by_a_blast_and_hurt_by_the_landing, escapes_at_once_and_cannot_be_hurt,          \
        stands_still_in_a_scene

START_TEST(every_edge_fires)
{
    const TTest *scenarios[] = {SCENARIOS};
    assert_every_edge_fired(&weasel_machine, scenarios, COUNT_OF(scenarios));
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *all[] = {SCENARIOS, every_edge_fires};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        add_test(suite, all[i]);
}
