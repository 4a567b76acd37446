#include "support/ranches.h"

START_TEST(it_roams_at_half_a_pixel_and_turns_at_walls_and_cliffs)
{
    struct field *field =
        field_from(RANCH MOSS "[scenery]\nrect = 150 170 5 30\ncut = 0 200 40 40\n", "");
    run_to_tic(field, 40);
    ck_assert_int_eq(place_of(field, 0).x, 120);
    struct x_range range = run_for_range(field, 0, 600);
    ck_assert(range.least >= 38 && range.least <= 48 && range.most >= 130 && range.most < 143);
    ck_assert_int_eq(place_of(field, 0).y, 199);
}
END_TEST

START_TEST(a_low_ledge_is_a_cliff_but_a_steep_slope_is_not)
{
    struct field *ledge =
        field_from(RANCH "triceratops = 100 193 right moss\n[scenery]\nrect = 60 194 80 6\n", "");
    struct x_range range = run_for_range(ledge, 0, 400);
    ck_assert_int_eq(range.least, 60);
    ck_assert_int_eq(range.most, 139);
    struct field *slope = field_from(RANCH "triceratops = 90 169 right moss\n[scenery]\n"
                                           "rect = 60 170 40 30\nslope = 100 170 30 30 left\n",
                                     "");
    run_to_tic(slope, 120);
    assert_place(slope, 0, 150, 199);
}
END_TEST

START_TEST(it_smells_fruit_within_40_and_eats_three_lunches_and_no_more)
{
    struct field *field = field_from(RANCH MOSS "fruit = 58 199 apple\n", "");
    run_to_tic(field, 20);
    ck_assert_int_eq(place_of(field, 0).x, 110);

    field = field_from(RANCH MOSS "fruit = 62 199 apple\nfruit = 55 199 apple\n"
                                  "fruit = 50 199 apple\nfruit = 45 199 apple\n",
                       "");
    run_until_state(field, 0, "eating", 60);
    run_to_tic(field, 400);
    ck_assert_int_eq(triceratops_of(field, 0)->condition.lunches, 3);
    ck_assert_int_eq(field_object_count(field), 1);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, it_roams_at_half_a_pixel_and_turns_at_walls_and_cliffs);
    add_test(suite, a_low_ledge_is_a_cliff_but_a_steep_slope_is_not);
    add_test(suite, it_smells_fruit_within_40_and_eats_three_lunches_and_no_more);
}
