#include "support/fields.h"
#include "worlds/field/physics/object.h"

START_TEST(a_mine_falls_faster_and_is_lost_in_the_water)
{
    struct field *field = field_from(MEADOW "[objects]\nmine = 100 180\nmine = 508 100\n", "");
    run_to_tic(field, 4);
    ck_assert_int_eq(field_object(field, 0)->at.y, 190);
    ck_assert_int_eq(object_landing(field, field_object(field, 0)).y, 199);
    run_to_tic(field, 20);
    ck_assert_int_eq(field_object(field, 0)->at.y, 199);
    ck_assert_ptr_null(field_object(field, 1));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_mine_falls_faster_and_is_lost_in_the_water);
}
