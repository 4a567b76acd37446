#include "support/fields.h"

START_TEST(a_stand_gives_no_second_balloon_running)
{
    struct field *field = field_from(
        MEADOW
        "rect = 40 170 60 15\nrect = 90 150 5 50\n[objects]\nweasel = 68 199\nballoons = 70 199\n",
        "");
    run_until_state(field, 0, "ballooning", 1);
    run_until_state(field, 0, "walking", 20);
    for (int tic = 20; tic < 60; tic++) {
        run_to_tic(field, tic);
        ck_assert_str_eq(state_of(field, 0), "walking");
    }
    ck_assert_int_lt(place_of(field, 0).x, 68);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_stand_gives_no_second_balloon_running);
}
