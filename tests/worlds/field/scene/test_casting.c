/* What starts a scene. */
#include "support/fields.h"

START_TEST(an_area_starts_its_scene_once_and_scenes_run_side_by_side)
{
    struct field *field = field_from(
        MEADOW "[objects]\nweasel = 90 199\nweasel = 80 199\nweasel = 288 199\n[scenes]\n"
               "area = 100 190 9 10 hatch\narea = 300 190 9 10 hatch.scene\n",
        "");
    run_to_tic(field, 25);
    assert_place(field, 0, 100, 199);
    assert_place(field, 1, 105, 199);
    assert_place(field, 2, 300, 199);
    ck_assert_int_eq(field_scene_player_count(field), 2);
}
END_TEST

START_TEST(a_won_level_lingers_for_its_scene)
{
    struct field *field =
        field_from(MEADOW "[level]\ngoal = survive\ntime = 1\n[scenes]\nwon = victory\n", "");
    run_to_tic(field, 30);
    ck_assert(sim_has_ended(&field->sim) && !sim_is_over(&field->sim));
    run_to_tic(field, 100);
    ck_assert(sim_is_over(&field->sim));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, an_area_starts_its_scene_once_and_scenes_run_side_by_side);
    add_test(suite, a_won_level_lingers_for_its_scene);
}
