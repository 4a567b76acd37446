#include <stdio.h>

#include "support/fields.h"

START_TEST(does_not_block_just_after_a_wall)
{
    struct field *field =
        field_from("[level]\nsize = 512 256\nskills = block\n"
                   "[scenery]\nrect = 100 100 40 9\nrect = 140 20 9 80\nrect = 300 100 20 9\n"
                   "[objects]\nweasel = 130 99\nexit = 310 99\n",
                   "");
    run_until_state(field, 0, "falling", 50);
}
END_TEST

START_TEST(builds_toward_a_lower_exit_only_near_water)
{
    const char *level = "[level]\nsize = 512 256\nwater = %d\n"
                        "[scenery]\nrect = 0 100 100 9\nrect = 390 111 20 2\n"
                        "[objects]\nweasel = 99 99\nexit = 400 110\n";
    for (int water = 115; water <= 116; water++) {
        char text[256];
        snprintf(text, sizeof text, level, water);
        struct field *field = field_from(text, "");
        run_to_tic(field, 5);
        ck_assert_str_eq(state_of(field, 0), water == 115 ? "building" : "falling");
    }
}
END_TEST

START_TEST(blocks_at_a_near_flame_and_builds_over_a_far_one)
{
    struct field *field =
        field_from(MEADOW "[objects]\nweasel = 110 199\n"
                          "weasel = 101 199\nflamethrower = 160 199 left\nexit = 300 199\n",
                   "");
    run_to_tic(field, 1);
    ck_assert_str_eq(state_of(field, 0), "blocking");
    ck_assert_str_eq(state_of(field, 1), "building");
    ck_assert_int_eq(weasel_of(field, 1)->duration, 5 * (19 + 30));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, does_not_block_just_after_a_wall);
    add_test(suite, builds_toward_a_lower_exit_only_near_water);
    add_test(suite, blocks_at_a_near_flame_and_builds_over_a_far_one);
}
