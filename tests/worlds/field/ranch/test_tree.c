#include "support/ranches.h"

START_TEST(a_tree_keeps_three_fruit_beneath_it)
{
    struct field *field = field_from(RANCH "tree = 100 199 pear\n", "");
    run_to_tic(field, 600);
    ck_assert_int_eq(field_object_count(field), 4);
    ck_assert_int_eq(field->objects[3].fruit.kind, FRUIT_PEAR);
    ck_assert_str_eq(give(field, "grab 100 197"), "");
    run_to_tic(field, 900);
    ck_assert_int_eq(field_object_count(field), 5);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_tree_keeps_three_fruit_beneath_it);
}
