#include "support/fields.h"

START_TEST(falls_floats_and_lands)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 100 100\n", "");
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "floating", 20)), 11);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "walking", 99)), 67);
    ck_assert_int_eq(weasel_of(field, 0)->fallen, 0);
}
END_TEST

START_TEST(lets_go_of_a_balloon_once_past_the_exit)
{
    struct field *field =
        field_from(MEADOW "rect = 100 100 9 2\n"
                          "[objects]\nweasel = 68 199\nballoons = 70 199\nexit = 104 99\n",
                   "");
    run_until_state(field, 0, "ballooning", 1);
    run_until_state(field, 0, "falling", 100);
    ck_assert_int_eq(place_of(field, 0).x, 113);
    ck_assert_int_eq(weasel_of(field, 0)->fallen, 0);
}
END_TEST

START_TEST(is_shot_down_by_balloon_or_umbrella_but_not_by_body)
{
    struct field *field =
        field_from(MEADOW "[objects]\nweasel = 68 199\nweasel = 300 50\nballoons = 70 199\n", "");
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
    struct field *field = field_from(MEADOW "rect = 0 200 500 40 steel\n"
                                            "[objects]\nweasel = 315 199\nmine = 320 199\n",
                                     "");
    run_until_state(field, 0, "flying", 1);
    ck_assert_int_eq(weasel_of(field, 0)->vx, fixed_from(50 * -4) / 52);
    ck_assert_int_eq(fixed_ceiling(weasel_of(field, 0)->life), 92);
    run_until_state(field, 0, "walking", 60);
    ck_assert_int_eq(fixed_floor(weasel_of(field, 0)->life) / 5, 44 / 5);
    ck_assert_int_eq(weasel_of(field, 0)->actor.x % FIXED_ONE, 0);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, falls_floats_and_lands);
    add_test(suite, lets_go_of_a_balloon_once_past_the_exit);
    add_test(suite, is_shot_down_by_balloon_or_umbrella_but_not_by_body);
    add_test(suite, is_thrown_by_a_blast_and_hurt_by_the_landing);
}
