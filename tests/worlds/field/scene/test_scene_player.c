#include <stdlib.h>

#include "support/fields.h"
#include "text/paths.h"
#include "worlds/field/scene/scene_player.h"

#define SPARKLE "[animation]\nsprite = sparkle\nsequence = 0 0 0 0 1 2 0 1 2 3\n"
#define DUET                                                                                       \
    "[scene]\nflip = yes\nlock-controls = yes\n[cast]\ninitiator = 0 0\ncat = 6 0\n" SPARKLE

static struct field *stage(const char *scene, const char *objects)
{
    scratch_file("play.scene", scene);
    char *level = path_format(
        MEADOW "[tools]\nmine = 1\n[scenes]\nstart = play.scene\n[objects]\n%s", objects);
    struct field *field = field_from(level, "");
    free(level);
    return field;
}

START_TEST(the_cast_gathers_on_the_nearer_side_with_the_controls_locked)
{
    struct field *field = stage(DUET "[actions]\n8 = initiator wound 30\n",
                                "weasel = 100 199\ncat = 70 199\ncat = 150 199\n");
    run_frames(field, 25);
    assert_place(field, 1, 94, 199);
    ck_assert_str_eq(state_of(field, 2), "sitting");
    ck_assert_int_eq(field->scene_players[0].entity.state, SCENE_PLAYING);
    assert_contains(give(field, "place mine 9 9"), "locked");
    run_frames(field, 59);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(100));
    run_frames(field, 1);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(70));
    ck_assert_int_eq(run_until_state(field, 0, "walking", 50), 25 + 75);
    ck_assert_str_eq(state_of(field, 1), "falling");
    ck_assert_str_eq(give(field, "place mine 9 9"), "");
}
END_TEST

START_TEST(actions_fire_once_and_in_order_though_images_are_skipped)
{
    struct field *field =
        stage("[scene]\n[cast]\ninitiator = 0 0\n" SPARKLE
              "frame-time = 0.0001\n[actions]\n9 = initiator say last\n2 = initiator wound 1\n"
              "9 = initiator wound 10\n0 = narrator say first\n5 = initiator turn\n",
              "weasel = 100 199\n");
    run_to_tic(field, 20);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(89));
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert_str_eq(field_speech(field), "last");
    run_to_tic(field, 200);
    ck_assert_ptr_null(field_speech(field));
}
END_TEST

START_TEST(a_member_that_is_missing_late_or_dead_ends_the_scene)
{
    struct field *field = stage(DUET, "weasel = 100 199\n");
    run_to_tic(field, 1);
    assert_place(field, 0, 101, 199);
    ck_assert(!field_controls_are_locked(field));

    field = stage(DUET, "weasel = 100 199\ncat = 400 199\n");
    run_frames(field, 1);
    ck_assert_int_eq(run_until_state(field, 0, "walking", 60), 150);

    field = stage(DUET "[scene]\ngather = no\n[actions]\n1 = cat kill\n2 = initiator kill\n",
                  "weasel = 100 199\ncat = 400 199\n");
    run_to_tic(field, 50);
    ck_assert_str_eq(state_of(field, 0), "walking");
    ck_assert_str_eq(state_of(field, 1), "gone");
}
END_TEST

START_TEST(a_launch_is_mirrored_and_frees_its_target)
{
    struct field *field = stage(
        DUET "[scene]\ngather = no\n[actions]\n0 = initiator launch 2 -3\n0 = cat launch 1 -4\n",
        "weasel = 100 199\ncat = 20 199\n");
    run_to_tic(field, 4);
    ck_assert_str_eq(state_of(field, 0), "flying");
    ck_assert_int_eq(place_of(field, 0).x, 92);
    ck_assert(place_of(field, 1).x < 94 && place_of(field, 1).y < 195);
}
END_TEST

START_TEST(dialogue_waits_for_the_player)
{
    struct field *field = stage(
        "[scene]\n" SPARKLE
        "[actions]\n0 = narrator say Place it.\n1 = narrator await place\n1 = narrator say Good.\n",
        "");
    run_to_tic(field, 500);
    ck_assert_str_eq(field_speech(field), "Place it.");
    give(field, "place mine 9 9");
    run_frames(field, 1);
    ck_assert_str_eq(field_speech(field), "Good.");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_cast_gathers_on_the_nearer_side_with_the_controls_locked);
    add_test(suite, actions_fire_once_and_in_order_though_images_are_skipped);
    add_test(suite, a_member_that_is_missing_late_or_dead_ends_the_scene);
    add_test(suite, a_launch_is_mirrored_and_frees_its_target);
    add_test(suite, dialogue_waits_for_the_player);
}
