/* How a weasel leaves the field, and how it answers a scene. */
#include "support/fields.h"

START_TEST(drowns_and_is_counted)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 502 199\n", "");
    frame_count wet = run_until_state(field, 0, "drowning", 50);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "gone", 200)), clock_tic(wet) + 49);
    ck_assert_int_eq(field->state->killed, 1);
}
END_TEST

START_TEST(escapes_at_once_and_cannot_be_hurt)
{
    struct field *field =
        field_from(MEADOW "[objects]\nweasel = 98 199\nexit = 100 199\nmine = 100 199\n", "");
    run_to_tic(field, 1);
    ck_assert_str_eq(state_of(field, 0), "exiting");
    ck_assert_int_eq(field->state->escaped, 1);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(100));
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "gone", 20)), 11);
}
END_TEST

START_TEST(stands_still_in_a_scene)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 98 199\n"
                                            "[scenes]\nstart = hatch\n",
                                     "");
    run_until_state(field, 0, "acting", 1);
    run_until_state(field, 0, "walking", 30);
    assert_place(field, 0, 98, 199);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, drowns_and_is_counted);
    add_test(suite, escapes_at_once_and_cannot_be_hurt);
    add_test(suite, stands_still_in_a_scene);
}
