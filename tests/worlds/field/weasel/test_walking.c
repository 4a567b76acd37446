#include "support/fields.h"

START_TEST(walks_and_turns_at_a_wall)
{
    struct field *field = field_from(MEADOW "rect = 90 150 10 50\n"
                                            "[objects]\nweasel = 80 199\n",
                                     "");
    run_to_tic(field, 8);
    assert_place(field, 0, 87, 199);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert_int_eq(weasel_of(field, 0)->actor.entity.timer, 8);
}
END_TEST

START_TEST(gnaws_free_but_not_from_steel)
{
    struct field *field = field_from(MEADOW "rect = 40 180 30 20\nrect = 140 180 30 20 steel\n"
                                            "[objects]\nweasel = 55 199\nweasel = 155 199\n",
                                     "");
    run_to_tic(field, 1);
    ck_assert(!scenery_solid(&field->scenery, 52, 188) && scenery_solid(&field->scenery, 51, 188));
    ck_assert_str_eq(state_of(field, 0), "walking");
    ck_assert_str_eq(state_of(field, 1), "dying");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, walks_and_turns_at_a_wall);
    add_test(suite, gnaws_free_but_not_from_steel);
}
