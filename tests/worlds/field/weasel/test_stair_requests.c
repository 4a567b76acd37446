#include <stdio.h>

#include "support/fields.h"

START_TEST(requests_stairs_once_and_takes_the_request)
{
    struct field *field =
        field_from(MEADOW "rect = 70 150 6 50\nrect = 120 176 200 24\n"
                          "[objects]\nweasel = 116 199\nweasel = 113 199\nexit = 200 175\n",
                   "");
    run_to_tic(field, 6);
    ck_assert_int_eq(field->state->stair_requests.count, 1);
    ck_assert_int_eq(field->state->stair_requests.items[0].spot.x, 117 - 3 - 24);
    run_until_state(field, 0, "building", 100);
    ck_assert_int_eq(weasel_of(field, 0)->duration, 5 * 24 + 10);
    run_until_state(field, 0, "exiting", 500);
}
END_TEST

START_TEST(gets_out_of_any_crater)
{
    for (int radius = 12; radius <= 50; radius++) {
        char text[256];
        snprintf(text, sizeof text,
                 "[level]\nsize = 512 300\nskills = block build\n"
                 "[scenery]\nrect = 0 200 500 90\nrect = 10 100 6 100\n"
                 "[objects]\nweasel = 200 199\nmine = 220 199\nexit = 400 199\n"
                 "[tuning]\nmine-radius = %d\nmine-damage = 0\n",
                 radius);
        run_until_state(field_from(text, ""), 0, "exiting", 6000);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, requests_stairs_once_and_takes_the_request);
    add_test(suite, gets_out_of_any_crater);
}
