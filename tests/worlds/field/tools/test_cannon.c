#include "support/fields.h"
#include "worlds/field/weasel/weasel.h"

START_TEST(a_cannon_picks_the_weakest_in_range)
{
    struct field *field = field_from(
        MEADOW
        "[objects]\nweasel = 155 199\nweasel = 255 199 left\nweasel = 10 199\ncannon = 200 199\n",
        "");
    weasel_of(field, 1)->life = fixed_from(60);
    weasel_of(field, 2)->life = fixed_from(10);
    run_to_tic(field, 40);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(100));
    ck_assert_int_eq(weasel_of(field, 1)->life, fixed_from(35));
}
END_TEST

START_TEST(a_miss_does_not_cost_a_cannon_its_next_shot)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 206 199\ncannon = 200 199\n", "");
    run_to_tic(field, 25);
    ck_assert(field->objects[0].pellet.flying);
    actor_put(&weasel_of(field, 0)->actor, (struct point){150, 199});
    run_to_tic(field, 60);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(75));
}
END_TEST

START_TEST(a_point_blank_pellet_flies_on)
{
    struct field *field = field_from(
        MEADOW "[objects]\nweasel = 9 199\ncannon = 200 199\n[scenery]\ncut = 199 200 3 2\n", "");
    run_to_tic(field, 24);
    actor_put(&weasel_of(field, 0)->actor, (struct point){200, 201});
    weasel_cause(field, weasel_of(field, 0), WEASEL_WAS_CAST);
    run_to_tic(field, 25);
    ck_assert_int_eq(field->objects[0].pellet.dx, FIXED_ONE);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_cannon_picks_the_weakest_in_range);
    add_test(suite, a_miss_does_not_cost_a_cannon_its_next_shot);
    add_test(suite, a_point_blank_pellet_flies_on);
}
