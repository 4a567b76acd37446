/* Actors that a scene walks. */
#include "base/array.h"
#include "support/staging.h"
#include "worlds/field/scene/walks.h"

static const char *const walkers[] = {"weasel = 100 199", "cat = 100 199",
                                      "triceratops = 100 199 moss"};

START_TEST(each_kind_walks_exactly_as_far_as_it_is_told)
{
    struct field *field =
        staged(walkers[_i], "initiator =", "0 = initiator walk 30\n10 = initiator walk -7");
    run_to_tic(field, 5);
    ck_assert(actor_is_being_walked(field, &field->actors[0].actor));
    run_to_tic(field, 45);
    ck_assert(!actor_is_being_walked(field, &field->actors[0].actor));
    ck_assert_int_eq(field->actors[0].actor.x, fixed_from(130));
    run_to_tic(field, 70);
    assert_place(field, 0, 123, 199);
    ck_assert_int_eq(field->actors[0].actor.dir, LEFT);
}
END_TEST

START_TEST(a_scene_lasts_until_its_walks_are_done)
{
    struct field *field = staged(walkers[0], "initiator =", "0 = initiator walk 200");
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "acting", 1)), 1);
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "walking", 300)), 201);
    assert_place(field, 0, 300, 199);
}
END_TEST

START_TEST(a_walk_ends_at_a_wall_and_goes_down_a_drop)
{
    struct field *field =
        staged("weasel = 100 179\n[scenery]\nrect = 90 180 20 20\nrect = 150 150 9 50",
               "initiator =", "0 = initiator walk 4000");
    run_to_tic(field, 90);
    assert_place(field, 0, 146, 199);
    run_until_state(field, 0, "walking", 101);
}
END_TEST

START_TEST(a_walk_that_falls_in_the_water_ends)
{
    struct field *field =
        staged(walkers[_i], "initiator =", "0 = initiator walk 90\n1 = level cut 0 0 512 256");
    run_to_tic(field, 102);
    ck_assert_int_eq(field_scene_player_count(field), 0);
}
END_TEST

START_TEST(a_mirrored_scene_walks_and_makes_the_other_way)
{
    struct field *field =
        staged("weasel = 100 199\nexit = 20 199", "initiator =\nexit = 9 0\n[scene]\nflip = yes",
               "0 = initiator walk 30\n0 = narrator make cat 50 0 right as puss\n"
               "0 = level make fan 400 199 right");
    run_to_tic(field, 40);
    assert_place(field, 0, 70, 199);
    assert_place(field, 1, 50, 199);
    ck_assert_int_eq(field->actors[1].actor.dir, LEFT);
    ck_assert(field->objects[1].at.x == 400 && field->objects[1].dir == RIGHT);
}
END_TEST

START_TEST(a_triceratops_moves_its_legs)
{
    struct field *field = staged(walkers[2], "initiator =", "0 = initiator walk 30");
    run_to_tic(field, 10);
    ck_assert_int_gt(field->actors[0].triceratops.speed, 0);
    run_to_tic(field, 40);
    ck_assert_int_eq(field->actors[0].triceratops.speed, 0);
    ck_assert_int_eq(field->actors[0].triceratops.stride, fixed_from(30));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, each_kind_walks_exactly_as_far_as_it_is_told, 0, COUNT_OF(walkers));
    add_test(suite, a_scene_lasts_until_its_walks_are_done);
    add_test(suite, a_walk_ends_at_a_wall_and_goes_down_a_drop);
    add_loop_test(suite, a_walk_that_falls_in_the_water_ends, 0, COUNT_OF(walkers));
    add_test(suite, a_mirrored_scene_walks_and_makes_the_other_way);
    add_test(suite, a_triceratops_moves_its_legs);
}
