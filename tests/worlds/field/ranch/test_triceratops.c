/* What can befall a triceratops. */
#include "base/array.h"
#include "support/ranches.h"

START_TEST(the_unfed_starve_and_a_herd_of_one_loses_the_level)
{
    struct field *field = field_from(RANCH PAIR "fruit = 140 199 berry\n[level]\nstarve = 4\n"
                                                "goal = breed amber\n",
                                     "50 = pet 125 191\n");
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "dying", 100)), 100);
    ck_assert_str_ne(state_of(field, 1), "dying");
    run_until_state(field, 0, "gone", 150);
    ck_assert_int_eq(field->state->ending, ENDING_HERD_LOST);
}
END_TEST

static const struct {
    const char *level, *inputs;
} frights[] = {
    {RANCH MOSS "flamethrower = 160 199 left\n", ""},
    {RANCH MOSS "dynamite = 130 199\n[tuning]\ndynamite-fuse = 2\ndynamite-radius = 12\n",
     "1 = shoot 130 197\n"},
};

START_TEST(a_flame_or_a_blast_sends_it_running_unhurt)
{
    struct field *field = field_from(frights[_i].level, frights[_i].inputs);
    run_until_state(field, 0, "fleeing", 60);
    int32_t from = place_of(field, 0).x;
    run_until_state(field, 0, "roaming", 150);
    ck_assert_int_lt(place_of(field, 0).x, from - 40);
}
END_TEST

START_TEST(from_the_water_it_returns_to_where_it_last_stood)
{
    struct field *field = field_from(RANCH MOSS "[scenery]\ncut = 300 200 100 40\n", "");
    run_to_tic(field, 10);
    carry(field, 0, 350);
    ck_assert_int_le(abs32(run_for_range(field, 0, 25).least - 105), 1);
    ck_assert_int_eq(place_of(field, 0).y, 199);
}
END_TEST

START_TEST(a_scene_can_kill_it)
{
    scratch_file("doom.scene", "[scene]\n[cast]\ninitiator = 0 0\n[animation]\nsprite = dust\n"
                               "frame-time = 0.1\nsequence = 0 1\n[actions]\n0 = initiator kill\n");
    struct field *field = field_from(RANCH MOSS "[scenes]\narea = 110 190 20 20 doom.scene\n", "");
    run_until_state(field, 0, "dying", 60);
    run_until_state(field, 0, "gone", 100);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_unfed_starve_and_a_herd_of_one_loses_the_level);
    add_loop_test(suite, a_flame_or_a_blast_sends_it_running_unhurt, 0, COUNT_OF(frights));
    add_test(suite, from_the_water_it_returns_to_where_it_last_stood);
    add_test(suite, a_scene_can_kill_it);
}
