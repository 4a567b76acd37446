#include "support/fields.h"

START_TEST(blocks_until_nobody_has_come_for_a_while)
{
    struct field *field = field_from("[level]\nsize = 512 256\n"
                                     "[scenery]\nrect = 0 100 400 9\n"
                                     "[objects]\nweasel = 399 99\nweasel = 370 99\nexit = 4 99\n",
                                     "");
    run_to_tic(field, 22);
    ck_assert_str_eq(state_of(field, 0), "blocking");
    assert_place(field, 1, 392, 99);
    ck_assert_int_eq(weasel_of(field, 1)->actor.dir, LEFT);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "walking", 400)), 22 + 256);
}
END_TEST

START_TEST(bridges_a_gap_and_turns_under_a_ceiling)
{
    struct field *field = field_from(MEADOW "cut = 100 200 60 40\nrect = 90 170 80 4\n"
                                            "[objects]\nweasel = 99 199\nexit = 400 199\n",
                                     "");
    run_until_state(field, 0, "building", 5);
    run_until_state(field, 0, "walking", 100);
    assert_place(field, 0, 115, 185);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert(scenery_added(&field->scenery, ADDITION_STAIRS, 105, 199));
}
END_TEST

START_TEST(digs_down_to_steel_or_to_the_exit)
{
    struct field *field = field_from(
        MEADOW
        "rect = 0 150 500 50\nrect = 80 155 40 2 steel\ncut = 94 180 13 20\ncut = 304 165 9 15\n"
        "[objects]\nweasel = 100 149\nweasel = 300 149\nexit = 100 199\nexit = 308 179\n",
        "");
    run_until_state(field, 0, "digging", 1);
    run_until_state(field, 0, "walking", 50);
    assert_place(field, 0, 100, 154);
    run_until_state(field, 1, "walking", 200);
    assert_place(field, 1, 300, 179);
}
END_TEST

START_TEST(tunnels_through_rock_and_turns_at_steel)
{
    struct field *field = field_from(MEADOW "rect = 80 100 20 100\nrect = 100 100 9 100 steel\n"
                                            "[objects]\nweasel = 76 199\nexit = 200 199\n",
                                     "");
    run_until_state(field, 0, "excavating", 2);
    run_until_state(field, 0, "walking", 100);
    assert_place(field, 0, 92, 199);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert(!scenery_solid(&field->scenery, 95, 188) && scenery_solid(&field->scenery, 95, 187));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, blocks_until_nobody_has_come_for_a_while);
    add_test(suite, bridges_a_gap_and_turns_under_a_ceiling);
    add_test(suite, digs_down_to_steel_or_to_the_exit);
    add_test(suite, tunnels_through_rock_and_turns_at_steel);
}
