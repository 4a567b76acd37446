/* Who is cast, by role and by name, and what scenes do with objects. */
#include "support/staging.h"
#include "worlds/field/scene/scene_player.h"

#define THREE "weasel = 100 199\nweasel = 110 199\nweasel = 300 199 named Bert\n"

static int32_t life_of(const struct field *field, int32_t actor)
{
    return fixed_ceiling(weasel_of(field, actor)->life);
}

START_TEST(two_weasels_are_told_apart)
{
    struct field *field =
        staged(THREE, "initiator = as first\nweasel = 10 0 as Second\nweasel = stays as third",
               "0 = first wound 1\n0 = second wound 2\n0 = THIRD wound 3");
    run_to_tic(field, 2);
    for (int32_t i = 0; i < 3; i++)
        ck_assert_int_eq(life_of(field, i), 99 - i);
    assert_place(field, 2, 300, 199);
}
END_TEST

START_TEST(a_name_is_cast_over_one_that_is_nearer)
{
    struct field *field =
        staged(THREE, "initiator = 0 0\nweasel = stays named bert", "0 = bert say Me?");
    run_to_tic(field, 2);
    ck_assert_str_eq(state_of(field, 1), "walking");
    ck_assert_int_eq(field_speaker(field)->id, 2);
    ck_assert_str_eq(field_level_name(field->level, field->state->speech.name), "Bert");
}
END_TEST

START_TEST(one_that_is_wanted_by_name_takes_no_other_role)
{
    struct field *field =
        staged("weasel = 100 199 named Bert\nweasel = 400 199\nweasel = 20 199",
               "initiator = stays\nweasel = stays as any\nweasel = stays named Bert", "");
    run_frames(field, 1);
    ck_assert_int_eq(field->scene_players[0].entity.state, SCENE_PLAYING);
    ck_assert_mem_eq(field->scene_players[0].cast, ((int32_t[]){1, 2, 0}), 3 * sizeof(int32_t));
}
END_TEST

START_TEST(an_object_and_an_actor_may_have_the_same_id)
{
    struct field *field =
        staged("weasel = 100 199\nfan = 200 199 named Puff", "fan = named Puff\ninitiator = stays",
               "0 = Puff turn\n0 = Puff say Whirr.");
    run_frames(field, 1);
    ck_assert_int_eq(field->scene_players[0].at.x, 200);
    ck_assert_int_eq(field->objects[0].dir, LEFT);
    ck_assert_int_eq(field->actors[0].actor.dir, RIGHT);
    ck_assert_ptr_eq(field_speaker(field), &field->objects[0].entity);
}
END_TEST

START_TEST(a_scene_outlasts_the_mine_that_it_sets_off)
{
    struct field *field =
        staged("mine = 100 199\nweasel = 110 199",
               "mine =", "1 = mine trigger\n2 = mine move 5 5\n3 = narrator say Oops.");
    run_to_tic(field, 6);
    ck_assert_int_eq(field_object_count(field), 0);
    ck_assert(!scenery_solid(&field->scenery, 100, 210));
    ck_assert_str_eq(state_of(field, 0), "flying");
    run_to_tic(field, 17);
    ck_assert_str_eq(field_speech(field), "Oops.");
}
END_TEST

START_TEST(a_trigger_does_now_what_each_object_waits_for)
{
    struct field *field = staged("dynamite = 20 199\ncannon = 200 199\negg = 300 199 sky\n"
                                 "tree = 400 199 pear\nentrance = 220 199\n[level]\nweasels = 2",
                                 "dynamite =\ncannon =\negg =\ntree =\nentrance =",
                                 "0 = dynamite trigger\n0 = entrance trigger\n0 = cannon trigger\n"
                                 "0 = egg trigger\n0 = tree trigger");
    run_frames(field, 1);
    ck_assert_int_eq(field_object(field, 0)->explodes_at, 1 + field->tuning.dynamite_fuse);
    ck_assert_int_eq(field->state->waiting, 1);
    ck_assert(field_object(field, 1)->pellet.flying);
    ck_assert_int_eq(field_actor(field, 1)->entity.kind, KIND_TRICERATOPS);
    ck_assert_int_eq(field_object(field, 5)->fruit.kind, FRUIT_PEAR);
}
END_TEST

START_TEST(an_exit_that_is_off_lets_nobody_out)
{
    struct field *field = staged("weasel = 90 199\nweasel = 40 199\nexit = 100 199",
                                 "exit =", "0 = exit off\n6 = exit on");
    run_to_tic(field, 29);
    ck_assert_int_eq(field->state->escaped, 0);
    assert_place(field, 0, 119, 199);
    run_to_tic(field, 62);
    ck_assert_str_eq(state_of(field, 1), "exiting");
}
END_TEST

START_TEST(an_object_is_moved_and_removed_but_not_from_the_hand)
{
    struct field *field =
        staged("fan = 100 199\nexit = 300 199",
               "fan =\nexit =", "1 = exit move 20 -30\n1 = fan remove\n9 = exit remove");
    run_to_tic(field, 2);
    ck_assert_str_eq(give(field, "grab 100 195"), "");
    run_to_tic(field, 30);
    ck_assert(points_same(field_object(field, 1)->at, (struct point){320, 199}));
    ck_assert_str_eq(give(field, "drop 50 199"), "");
    run_to_tic(field, 50);
    ck_assert_int_eq(field_object_count(field), 1);
    ck_assert_ptr_null(field_object(field, 1));
}
END_TEST

START_TEST(one_that_is_freed_can_die_without_ending_the_scene)
{
    struct field *field = staged("weasel = 506 240", "initiator =", "1 = initiator free");
    run_to_tic(field, 90);
    ck_assert_int_eq(field->state->killed, 1);
    ck_assert_int_eq(field->scene_players[0].entity.state, SCENE_PLAYING);
}
END_TEST

START_TEST(a_named_egg_hatches_as_an_animal_that_can_be_cast_by_that_name)
{
    write_scene("a.scene", "triceratops = named Dot", "0 = Dot say Hello.");
    struct field *field =
        field_from(MEADOW "[objects]\negg = 100 199 left clay named Dot\nweasel = 200 199\n"
                          "[level]\nskills = none\n[scenes]\narea = 490 190 5 10 a\n",
                   "");
    run_to_tic(field, 295);
    ck_assert_str_eq(field_speech(field), "Hello.");
    ck_assert_int_eq(field_speaker(field)->id, 1);
    struct kin self = field_actor(field, 1)->triceratops.lineage.kin[KIN_SELF];
    ck_assert_str_eq(field->level->variants.pet_names[self.name], "Dot");
    ck_assert_str_eq(field->level->variants.items[self.variant].name, "clay");
    ck_assert_int_ne(field->level->hatch_scene, NO_SCENE);
}
END_TEST

static const char *name_of_first(const struct field *field)
{
    return field->level->variants
        .pet_names[field->actors[0].triceratops.lineage.kin[KIN_SELF].name];
}

START_TEST(a_given_name_is_not_drawn_for_another_and_changes_no_other_draw)
{
#define FIRST MEADOW "[objects]\ntriceratops = 100 199 moss\n"
    const char *drawn = name_of_first(field_from(FIRST, ""));
    ck_assert_str_eq(name_of_first(field_from(FIRST "triceratops = 200 199 sky named Zog", "")),
                     drawn);
    char level[256] = "";
    text_append(level, sizeof level, FIRST "triceratops = 200 199 sky named %s", drawn);
    ck_assert_str_ne(name_of_first(field_from(level, "")), drawn);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, two_weasels_are_told_apart);
    add_test(suite, a_name_is_cast_over_one_that_is_nearer);
    add_test(suite, one_that_is_wanted_by_name_takes_no_other_role);
    add_test(suite, an_object_and_an_actor_may_have_the_same_id);
    add_test(suite, a_scene_outlasts_the_mine_that_it_sets_off);
    add_test(suite, a_trigger_does_now_what_each_object_waits_for);
    add_test(suite, an_exit_that_is_off_lets_nobody_out);
    add_test(suite, an_object_is_moved_and_removed_but_not_from_the_hand);
    add_test(suite, one_that_is_freed_can_die_without_ending_the_scene);
    add_test(suite, a_named_egg_hatches_as_an_animal_that_can_be_cast_by_that_name);
    add_test(suite, a_given_name_is_not_drawn_for_another_and_changes_no_other_draw);
}
