#include "support/fields.h"

START_TEST(a_weight_kills_and_becomes_scenery)
{
    struct field *field =
        field_from(MEADOW "[objects]\nweasel = 90 199\nweasel = 50 199\nweight = 100 140\n", "");
    run_until_state(field, 0, "dying", 12);
    run_to_tic(field, 60);
    ck_assert_ptr_null(field_object(field, 0));
    ck_assert(scenery_added(&field->scenery, ADDITION_WEIGHT, 95, 191));
    ck_assert_int_eq(weasel_of(field, 1)->actor.dir, LEFT);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_weight_kills_and_becomes_scenery);
}
