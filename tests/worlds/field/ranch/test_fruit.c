#include "support/ranches.h"

START_TEST(it_spits_out_other_fruit_within_20_and_never_tries_that_piece_again)
{
    struct field *field = field_from(RANCH MOSS "fruit = 120 199 plum\n[scenery]\n"
                                                "rect = 60 170 5 30\nrect = 170 170 5 30\n",
                                     "");
    run_until_state(field, 0, "spitting", 30);
    int32_t from = place_of(field, 0).x;
    run_to_tic(field, field_tic(field) + 4);
    ck_assert_int_lt(field->objects[0].at.y, 190);
    run_until_state(field, 0, "roaming", 60);
    struct point landed = field->objects[0].at;
    ck_assert(landed.y == 199 && landed.x > from && landed.x <= from + 20);
    ck_assert_int_gt(run_for_range(field, 0, 800).most, landed.x);
    ck_assert_int_eq(field->objects[0].at.x, landed.x);
    ck_assert_int_eq(triceratops_of(field, 0)->condition.lunches, 0);
}
END_TEST

START_TEST(spat_fruit_is_tossed)
{
    struct field *field =
        field_from(MEADOW "[objects]\ntriceratops = 100 199 moss\nfruit = 112 199 plum\n", "");
    run_to_tic(field, 3);
    ck_assert_int_lt(field_object(field, 0)->at.y, 190);
    run_to_tic(field, 20);
    ck_assert_int_eq(field_object(field, 0)->at.y, 199);
    ck_assert_int_eq(field_object(field, 0)->at.x, 119);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, it_spits_out_other_fruit_within_20_and_never_tries_that_piece_again);
    add_test(suite, spat_fruit_is_tossed);
}
