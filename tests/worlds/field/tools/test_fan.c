#include "support/fields.h"

START_TEST(a_fan_moves_floaters_and_not_walkers)
{
    struct field *field = field_from(
        MEADOW
        "[objects]\nweasel = 100 60\nweasel = 300 199\nfan = 120 140 left\nfan = 340 199 left\n",
        "");
    run_to_tic(field, 80);
    ck_assert_int_lt(place_of(field, 0).x, 90);
    assert_place(field, 1, 380, 199);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_fan_moves_floaters_and_not_walkers);
}
