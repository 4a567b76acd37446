#include "support/fields.h"

START_TEST(dynamite_is_lit_by_flame_blast_or_shot)
{
    struct field *field = field_from(
        MEADOW
        "rect = 0 200 500 9 steel\n[objects]\ndynamite = 100 199\n"
        "dynamite = 150 199\ndynamite = 300 199\ndynamite = 400 199\nflamethrower = 75 199\n",
        "10 = shoot 300 195\n");
    run_to_tic(field, 50);
    ck_assert_int_eq(field_object(field, 0)->explodes_at, 51);
    ck_assert_int_eq(field_object(field, 2)->explodes_at, 60);
    assert_contains(give(field, "take 300 197"), "fuse");
    run_to_tic(field, 51);
    ck_assert_ptr_null(field_object(field, 0));
    ck_assert_int_eq(field_object(field, 1)->explodes_at, 101);
    ck_assert_int_eq(field_object(field, 3)->explodes_at, 0);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, dynamite_is_lit_by_flame_blast_or_shot);
}
