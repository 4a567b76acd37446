#include "support/fields.h"

START_TEST(a_held_tool_does_nothing_until_it_is_dropped)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 90 199\nmine = 100 199\n",
                                     "1 = grab 101 197\n30 = drop 140 150\n");
    run_to_tic(field, 29);
    assert_place(field, 0, 119, 199);
    run_until_state(field, 0, "flying", 50);
}
END_TEST

START_TEST(tools_are_turned_and_taken_back)
{
    struct field *field = field_from(MEADOW "[objects]\nfan = 100 199\n", "");
    ck_assert_str_eq(give(field, "turn 100 195"), "");
    ck_assert_int_eq(field_object(field, 0)->dir, LEFT);
    ck_assert_str_eq(give(field, "take 100 195"), "");
    ck_assert_str_eq(give(field, "place fan 200 100 left"), "");
    ck_assert_int_eq(field_object(field, 1)->dir, LEFT);
    ck_assert_int_eq(field->state->stock[TOOL_FAN], 0);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_held_tool_does_nothing_until_it_is_dropped);
    add_test(suite, tools_are_turned_and_taken_back);
}
