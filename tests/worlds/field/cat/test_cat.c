#include <stdio.h>

#include "base/array.h"
#include "support/fields.h"

#define CAT MEADOW "[objects]\ncat = 100 199\n"

static const struct cat *cat_of(const struct field *field)
{
    return &field_actor(field, 0)->cat;
}

static void point_at(struct field *field, int32_t x, int32_t y)
{
    char command[32];
    snprintf(command, sizeof command, "point %d %d", x, y);
    ck_assert_str_eq(give(field, command), "");
}

START_TEST(ignores_a_dot_that_is_too_near)
{
    struct field *field = field_from(CAT, "1 = point 130 195\n9 = point 131 195\n");
    ck_assert_int_eq(run_until_state(field, 0, "chasing", 20), clock_frame(10, FRAME_FIRST));
}
END_TEST

START_TEST(chases_at_a_hundredth_of_the_distance)
{
    static const int32_t gaps[][2] = {
        {300, FIXED_ONE}, {50, 50 * FIXED_RATIO(1, 100)}, {5, FIXED_ONE / 4}};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        struct field *field = field_from(CAT, "");
        point_at(field, 100 + gaps[i][0], 100);
        run_frames(field, 2);
        ck_assert_int_eq(cat_of(field)->actor.x, fixed_from(100) + gaps[i][1]);
        ck_assert_str_eq(give(field, "point off"), "");
        run_frames(field, 1);
        ck_assert_str_eq(state_of(field, 0), "sitting");
    }
}
END_TEST

START_TEST(shimmies_for_a_seeded_while_then_leaps_and_cools)
{
    int32_t shortest = INT32_MAX;
    int32_t longest = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        struct field *field = field_from(CAT, "1 = point 130 175\n");
        field->state->random = seed;
        frame_count began = run_until_state(field, 0, "shimmying", 5);
        frame_count leapt = run_until_state(field, 0, "leaping", 50);
        shortest = min32(shortest, leapt - began);
        longest = max32(longest, leapt - began);
        ck_assert_int_eq(run_until_state(field, 0, "falling", 99) - leapt, 25);
        assert_place(field, 0, 130, 179);
        frame_count landed = run_until_state(field, 0, "cooling", 99);
        ck_assert_int_eq(run_until_state(field, 0, "sitting", 99) - landed, 60);
    }
    ck_assert(shortest >= 20 && shortest < 30 && longest > 110 && longest <= 120);
}
END_TEST

START_TEST(the_buffer_stops_flicker)
{
    struct field *field =
        field_from(CAT "[tuning]\nshimmy-shortest = 120\n", "1 = point 139 195\n");
    run_until_state(field, 0, "shimmying", 5);
    for (int32_t i = 0; i < 30; i++) {
        point_at(field, i % 2 ? 155 : 125, 195);
        run_frames(field, 1);
        ck_assert_str_eq(state_of(field, 0), "shimmying");
    }
    point_at(field, 156, 195);
    run_until_state(field, 0, "chasing", 15);
    run_until_state(field, 0, "shimmying", 40);
    int32_t x = place_of(field, 0).x;
    for (int32_t i = 0; i < 30; i++) {
        point_at(field, x + (i % 2 ? 29 : 24), 195);
        run_frames(field, 1);
        ck_assert_str_eq(state_of(field, 0), "sitting");
    }
}
END_TEST

START_TEST(does_not_pounce_on_a_dot_that_has_stopped)
{
    struct field *field = field_from(CAT, "1 = point 300 195\n60 = point 300 195\n");
    run_until_state(field, 0, "chasing", 2);
    run_until_state(field, 0, "sitting", 200);
    run_frames(field, 300);
    assert_place(field, 0, 260, 199);
}
END_TEST

START_TEST(its_target_is_fixed_at_take_off_and_it_slides_along_floors)
{
    struct field *field = field_from(CAT, "1 = point 130 215\n");
    run_until_state(field, 0, "leaping", 50);
    point_at(field, 20, 100);
    run_frames(field, 10);
    ck_assert(place_of(field, 0).x >= 113 && place_of(field, 0).x <= 115);
    run_until_state(field, 0, "cooling", 99);
    assert_place(field, 0, 130, 199);
}
END_TEST

START_TEST(stops_at_walls_and_water_but_takes_steps_and_ledges)
{
    struct field *field = field_from(CAT "[scenery]\nrect = 120 197 30 3\nrect = 20 150 9 50\n",
                                     "1 = point 511 20\n400 = point 0 20\n");
    run_to_tic(field, 399);
    assert_place(field, 0, 499, 199);
    run_to_tic(field, 800);
    assert_place(field, 0, 35, 199);
    field =
        field_from(MEADOW "rect = 80 150 40 4\n[objects]\ncat = 100 149\n", "1 = point 400 100\n");
    run_until_state(field, 0, "falling", 20);
    run_until_state(field, 0, "cooling", 40);
}
END_TEST

START_TEST(goes_home_from_the_water)
{
    struct field *field = field_from(MEADOW "[objects]\ncat = 480 199\n", "1 = point 511 180\n");
    run_until_state(field, 0, "leaping", 50);
    run_until_state(field, 0, "cooling", 99);
    assert_place(field, 0, 480, 199);
    ck_assert(cat_of(field)->sulking);
}
END_TEST

START_TEST(catches_only_the_first_weasel)
{
    struct field *field = field_from(CAT "weasel = 150 199 left\nweasel = 150 199 left\n[tuning]\n"
                                         "shimmy-shortest = 40\nshimmy-longest = 40\n",
                                     "1 = point 138 195\n");
    run_until_state(field, 0, "acting", 40);
    ck_assert_str_eq(state_of(field, 1), "acting");
    run_until_state(field, 1, "dying", 60);
    ck_assert_str_eq(state_of(field, 0), "falling");
    ck_assert_str_eq(state_of(field, 2), "walking");
}
END_TEST

#define KEEN "[tuning]\ncat-keen = 1\n"

START_TEST(a_keen_cat_always_shimmies_for_as_long)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        struct field *field = field_from(CAT KEEN, "1 = point 130 175\n");
        field->state->random = seed;
        frame_count began = run_until_state(field, 0, "shimmying", 5);
        ck_assert_int_eq(run_until_state(field, 0, "leaping", 50) - began, 45);
    }
}
END_TEST

START_TEST(a_keen_cat_ignores_only_a_dot_under_its_nose)
{
    struct field *field =
        field_from(CAT KEEN, "1 = point 113 195\n9 = point 114 195\n12 = point 102 195\n");
    ck_assert_int_eq(run_until_state(field, 0, "chasing", 20), clock_frame(10, FRAME_FIRST));
    run_until_state(field, 0, "cooling", 40);
    assert_place(field, 0, 102, 199);
}
END_TEST

/* The first weasel meets it in each state in turn, as it starts from farther off. */
START_TEST(a_keen_cat_catches_one_weasel_a_pounce_whenever_it_comes)
{
    for (int32_t x = 115; x < 260; x += 3) {
        char level[256];
        snprintf(level, sizeof level, CAT "weasel = %d 199 left\nweasel = 300 199 left\n" KEEN, x);
        struct field *field = field_from(level, "1 = point 130 195\n25 = point off\n");
        run_to_tic(field, 230);
        ck_assert_str_eq(state_of(field, 1), "gone");
        ck_assert_str_eq(state_of(field, 2), "walking");
        ck_assert_int_lt(place_of(field, 2).x, 90);
    }
}
END_TEST

START_TEST(only_a_keen_cat_that_has_pounced_lies_in_wait)
{
    static const char *const cases[][2] = {
        {CAT "weasel = 260 199 left\n", "1 = point 135 195\n"},
        {CAT "weasel = 260 199 left\n" KEEN, ""},
        {CAT "weasel = 260 199 left\n[scenery]\ncut = 50 200 35 40\n" KEEN, "1 = point 66 190\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct field *field = field_from(cases[i][0], cases[i][1]);
        run_to_tic(field, 168);
        ck_assert_str_eq(state_of(field, 1), "walking");
        ck_assert_int_lt(place_of(field, 1).x, place_of(field, 0).x);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, ignores_a_dot_that_is_too_near);
    add_test(suite, chases_at_a_hundredth_of_the_distance);
    add_test(suite, shimmies_for_a_seeded_while_then_leaps_and_cools);
    add_test(suite, the_buffer_stops_flicker);
    add_test(suite, does_not_pounce_on_a_dot_that_has_stopped);
    add_test(suite, its_target_is_fixed_at_take_off_and_it_slides_along_floors);
    add_test(suite, stops_at_walls_and_water_but_takes_steps_and_ledges);
    add_test(suite, goes_home_from_the_water);
    add_test(suite, catches_only_the_first_weasel);
    add_test(suite, a_keen_cat_always_shimmies_for_as_long);
    add_test(suite, a_keen_cat_ignores_only_a_dot_under_its_nose);
    add_test(suite, a_keen_cat_catches_one_weasel_a_pounce_whenever_it_comes);
    add_test(suite, only_a_keen_cat_that_has_pounced_lies_in_wait);
}
