/* The fence. */
#include "support/ranches.h"

START_TEST(weasels_are_held_until_they_have_gnawed_through)
{
    struct field *field =
        field_from(_i ? RANCH "weasel = 90 199\nweasel = 90 199\nfence = 100 199\n"
                      : RANCH "weasel = 90 199\nfence = 100 199\n",
                   "");
    int32_t tics = field->tuning.fence_strength / (_i + 1);
    run_to_tic(field, tics);
    ck_assert_int_eq(place_of(field, 0).x, 93);
    assert_contains(give(field, "take 100 192"), "gnawed");
    run_to_tic(field, tics + 20);
    ck_assert_int_eq(field_object_count(field), 0);
    ck_assert_int_gt(place_of(field, 0).x, 100);
}
END_TEST

START_TEST(two_of_them_pen_a_triceratops)
{
    struct field *field = field_from(RANCH MOSS "fence = 60 199\nfence = 140 199\n", "");
    struct x_range range = run_for_range(field, 0, 600);
    ck_assert_int_eq(range.least, 76);
    ck_assert_int_eq(range.most, 124);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, weasels_are_held_until_they_have_gnawed_through, 0, 2);
    add_test(suite, two_of_them_pen_a_triceratops);
}
