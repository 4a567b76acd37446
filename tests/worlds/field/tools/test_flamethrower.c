#include "support/fields.h"

START_TEST(a_flame_hurts_most_in_its_middle)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 134 199\nweasel = 120 199\n"
                                            "weasel = 119 199\nflamethrower = 160 199 left\n",
                                     "");
    run_to_tic(field, 1);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(80));
    ck_assert_int_eq(fixed_ceiling(weasel_of(field, 1)->life), 95);
    ck_assert_int_eq(weasel_of(field, 2)->life, fixed_from(100));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_flame_hurts_most_in_its_middle);
}
