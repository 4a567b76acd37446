/* What scenes make, the room for it, and the goals that count on it. */
#include "support/staging.h"
#include "worlds/field/goal.h"
#include "worlds/field/prospects.h"

START_TEST(any_kind_can_be_made_in_a_level_that_has_none)
{
    const struct field_type *type = field_type((enum field_kind)_i);
    char actions[128] = "";
    text_append(actions, sizeof actions, "0 = level make %s 100 150 %s named It\n0 = It turn",
                type->entity.name,
                type->placed_as == PLACED_WITH_FRUIT     ? "plum"
                : type->placed_as == PLACED_WITH_VARIANT ? "sky"
                                                         : "");
    struct field *field = staged("", "", actions);
    run_frames(field, 1);
    const struct entity *made = sim_find(&field->sim, type->entity.family, 0);
    ck_assert_int_eq(made->kind, _i);
    ck_assert_str_eq(field_level_name(field->level, field_entity_name(made)), "It");
    ck_assert_int_eq(
        attribute_stored(attribute_find(type->entity.attributes, "dir"), &field->sim, made), LEFT);
}
END_TEST

START_TEST(one_with_a_name_is_held_and_one_without_is_loose)
{
    struct field *field =
        staged("", "", "0 = level make weasel 100 199 as held\n1 = held make weasel 50 0");
    run_to_tic(field, 20);
    assert_place(field, 0, 100, 199);
    assert_place(field, 1, 165, 199);
    run_until_state(field, 0, "walking", 101);
}
END_TEST

START_TEST(a_made_cat_hunts_and_a_made_egg_hatches)
{
    struct field *field =
        staged("", "", "0 = level make cat 100 150\n0 = level make egg 300 199 moss");
    run_to_tic(field, 60);
    assert_place(field, 0, 100, 199);
    ck_assert_str_eq(give(field, "point 200 190"), "");
    ck_assert_int_ne(field->level->catch_scene, NO_SCENE);
    run_until_state(field, 1, "acting", 251);
}
END_TEST

#define KILL(n) "exit = 104 199\nweasel = 100 199\n[level]\ngoal = kill " #n "\n"

START_TEST(a_goal_waits_for_a_weasel_that_is_yet_to_be_made)
{
    struct field *field =
        staged(KILL(1), "", "10 = level make weasel 300 199 as late\n12 = late kill");
    ck_assert_int_eq(field_escapes_allowed(field), 1);
    run_to_tic(field, 40);
    ck_assert(field->state->escaped == 1 && !sim_has_ended(&field->sim));
    ck_assert(field_weasels_alive(field) == 0 && field_escapes_allowed(field) == 0);
    run_to_tic(field, 55);
    ck_assert(field_weasels_alive(field) == 1 && field_escapes_allowed(field) == 0);
    run_to_tic(field, 80);
    ck_assert_int_eq(field->state->ending, ENDING_GOAL_MET);
    ck_assert_int_eq(field_weasels_alive(field), 0);
}
END_TEST

START_TEST(it_is_lost_once_the_scene_ends_without_making_it)
{
    struct field *field = staged(KILL(1) "[objects]\ncat = 300 199",
                                 "cat =", "5 = cat kill\n10 = level make weasel 300 199");
    run_to_tic(field, 24);
    ck_assert(!sim_has_ended(&field->sim));
    run_to_tic(field, 27);
    ck_assert_int_eq(field->state->ending, ENDING_TOO_FEW_LEFT);
}
END_TEST

START_TEST(an_area_counts_only_while_someone_could_enter_it)
{
    write_scene("b.scene", "", "0 = level make weasel 300 199");
    struct field *field =
        field_from(MEADOW "[scenes]\nrepeat-area = 0 0 9 9 b\n[objects]\n" KILL(5), "");
    run_to_tic(field, 2);
    ck_assert(!sim_has_ended(&field->sim));
    ck_assert_int_eq(field_escapes_allowed(field), -1);
    run_to_tic(field, 20);
    ck_assert_int_eq(field->state->ending, ENDING_TOO_FEW_LEFT);
}
END_TEST

START_TEST(a_scene_that_repeats_makes_only_while_there_is_room)
{
    write_scene("b.scene", "", "0 = level make weasel 99 199");
    struct field *field = field_from(
        MEADOW "[scenes]\nrepeat-area = 100 190 9 10 b\n[objects]\nweasel = 99 199\n", "");
    run_to_tic(field, 300);
    ck_assert_int_gt(field->state->made, 200);
    ck_assert_int_eq(field_actor_count(field), field->room[FAMILY_ACTOR]);
    ck_assert_int_eq(field_weasels_alive(field), field_actor_count(field));
}
END_TEST

#define BREED "[level]\ngoal = breed sky\n"

START_TEST(a_breeding_goal_waits_for_an_egg_that_is_yet_to_be_made)
{
    struct field *field = staged(BREED, "", "10 = level make egg 300 199 sky");
    run_to_tic(field, 20);
    ck_assert(!sim_has_ended(&field->sim));
    ck_assert_int_eq(breeding_prospect(field), PROSPECT_OPEN);
    run_to_tic(field, 301);
    ck_assert_int_eq(field->state->ending, ENDING_GOAL_MET);
}
END_TEST

START_TEST(a_placed_egg_wins_on_the_last_tic_and_is_never_called_too_late)
{
    struct field *field = field_from(MEADOW BREED "time = 10\n[objects]\negg = 100 199 sky\n", "");
    for (; !sim_has_ended(&field->sim); run_frames(field, 1))
        ck_assert_int_eq(breeding_prospect(field), PROSPECT_OPEN);
    ck_assert_int_eq(field->state->ending, ENDING_GOAL_MET);
}
END_TEST

START_TEST(a_placed_egg_is_stolen)
{
    struct field *field =
        field_from(MEADOW BREED "[objects]\negg = 100 199 sky\nweasel = 80 199\n", "");
    run_to_tic(field, 30);
    ck_assert_int_eq(field->state->escaped, 1);
    ck_assert_int_eq(field->state->ending, ENDING_HERD_LOST);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, any_kind_can_be_made_in_a_level_that_has_none, 0, KIND_SCENE_PLAYER);
    add_test(suite, one_with_a_name_is_held_and_one_without_is_loose);
    add_test(suite, a_made_cat_hunts_and_a_made_egg_hatches);
    add_test(suite, a_goal_waits_for_a_weasel_that_is_yet_to_be_made);
    add_test(suite, it_is_lost_once_the_scene_ends_without_making_it);
    add_test(suite, an_area_counts_only_while_someone_could_enter_it);
    add_test(suite, a_scene_that_repeats_makes_only_while_there_is_room);
    add_test(suite, a_breeding_goal_waits_for_an_egg_that_is_yet_to_be_made);
    add_test(suite, a_placed_egg_wins_on_the_last_tic_and_is_never_called_too_late);
    add_test(suite, a_placed_egg_is_stolen);
}
