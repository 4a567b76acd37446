#include <stdlib.h>
#include <sys/stat.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "formats/recording.h"
#include "formats/replay_audit.h"
#include "sim/digest.h"
#include "support/fields.h"
#include "text/paths.h"
#include "worlds/field/field_world.h"

#define MINED MEADOW "[objects]\nweasel = 9 199\n[tools]\nmine = 1\n"

static struct replay *parse(const char *text, struct problems *problems)
{
    return replay_parse("a.replay", text, strlen(text), &field_world, problems);
}

static void assert_fixture_agrees(const char *name)
{
    struct problems problems = {0};
    char *level_path = path_format(SOURCE_DIR "/tests/fixtures/format-1/%s.level", name);
    char *replay_path = path_with_ending(level_path, ".replay");
    struct level *level = level_load(level_path, &problems);
    struct replay *replay = replay_load(replay_path, NULL, &problems);
    ck_assert_msg(level && replay && replay_audit(replay, level, LAST_FRAME, &problems), "%s",
                  problems_first(&problems));
    ck_assert_uint_gt(replay->checkpoint_count, 0);
    replay_free(replay);
    level_free(level);
    free(level_path), free(replay_path);
}

START_TEST(inputs_are_sorted_by_time_and_then_by_line)
{
    struct input_span inputs =
        field_from(MINED, "9 = Shoot 1,2\n3.2 = point off\n9.0 = place mine 3 4 LEFT\n")
            ->sim.inputs;
    ck_assert_uint_eq(inputs.count, 3);
    ck_assert_int_eq(inputs.items[0].frame, 9);
    ck_assert_str_eq(command_format(&inputs.items[1].command).text, "shoot 1 2");
    ck_assert_str_eq(command_format(&inputs.items[2].command).text, "place mine 3 4 left");
}
END_TEST

START_TEST(bad_inputs_say_what_is_allowed)
{
    struct problems problems = {0};
    ck_assert_ptr_null(parse("[replay]\n[input]\n1.3 = point off\n0 = point off\n2 = hold left\n3 "
                             "= place mine 4\n4 = point\n",
                             &problems));
    ck_assert_uint_eq(problems.count, 5);
    assert_contains(problems.messages[0], "a.replay:3: '1.3' is not a time");
    assert_contains(problems.messages[1], "count from 1");
    assert_contains(problems.messages[2], "place, grab");
    assert_contains(problems.messages[3], "place TOOL X Y [DIR]");
    assert_contains(problems.messages[4], "'point X Y' or 'point off'");
    problems_clear(&problems);
}
END_TEST

START_TEST(a_recording_reads_back_and_notices_a_changed_level)
{
    struct field *field = field_from(MINED, "300.1 = place mine 400 100\n");
    run_to_tic(field, 600);
    const char *path = scratch_path("run.replay");
    ck_assert(recording_save(&(struct recording){&field->sim, "a\n[b]", .quick = false}, path));

    struct problems problems = {0};
    struct replay *replay = replay_load(path, &field_world, &problems);
    ck_assert(replay_audit(replay, field->sim.level, LAST_FRAME, &problems));
    ck_assert_int_eq(replay->end, 1800);
    ck_assert_int_eq(replay->inputs[0].frame, clock_frame(300, FRAME_SECOND));
    ck_assert(replay_audit(replay, field_from(MINED "[level]\ntitle = New\n", "")->sim.level,
                           LAST_FRAME, &problems));

    ck_assert(!replay_audit(replay, field_from(MINED "[tuning]\nmine-trigger = 0\n", "")->sim.level,
                            LAST_FRAME, &problems));
    assert_contains(problems.messages[0], "level has changed");
    assert_contains(problems.messages[1], "tic 500 disagrees");
    problems_clear(&problems);
    replay_free(replay);
}
END_TEST

START_TEST(format_1_files_still_play_as_recorded)
{
    assert_fixture_agrees("everything");
    assert_fixture_agrees("tunnel");
}
END_TEST

static const char *const odd_names[] = {"/a ;b", "/ends ",   " begins",  "/new\nline",
                                        "/\xFF", "/a\tb",    "/100%41",  "/no\xC2\xA0space",
                                        ";",     "/\x1B[2J", "/Ünï code"};

static struct replay *saved_and_loaded(const struct field *field, const char *level_name,
                                       const char *file)
{
    struct problems problems = {0};
    ck_assert(recording_save(&(struct recording){&field->sim, level_name, .quick = true},
                             scratch_path(file)));
    struct replay *replay = replay_load(scratch_path(file), &field_world, &problems);
    ck_assert_msg(replay, "%s", problems_first(&problems));
    return replay;
}

START_TEST(any_level_name_comes_back_whole)
{
    struct replay *replay = saved_and_loaded(field_from(MINED, ""), odd_names[_i], "a.replay");
    ck_assert_str_eq(replay->level_name, odd_names[_i]);
    replay_free(replay);
}
END_TEST

START_TEST(a_level_and_its_replay_can_be_moved_together)
{
    ck_assert_int_eq(mkdir(scratch_path("old"), 0700), 0);
    replay_free(saved_and_loaded(field_from(MINED, ""), scratch_file("old/a ;b.level", MINED),
                                 "old/a.replay"));
    ck_assert_int_eq(rename(scratch_path("old"), scratch_path("new")), 0);
    struct problems problems = {0};
    struct replay *replay = replay_load(scratch_path("new/a.replay"), NULL, &problems);
    ck_assert_str_eq(replay->level_name, scratch_path("new/a ;b.level"));
    replay_free(replay);
}
END_TEST

#define SCENE "[scene]\n[animation]\nsprite = dust\nsequence = 0\n"
#define VARIANTS "[variants]\n[names]\nnames = Ann\n[variant a]\ncolours = 1 2 3 4\nfruit = "
#define SOURCED MINED "[level]\nvariants = a.variants\n[scenes]\nwon = a.scene\n"

static const struct level *sourced_level(const char *scene, const char *variants)
{
    scratch_file("a.scene", scene);
    scratch_file("a.variants", variants);
    return field_from(SOURCED, "")->sim.level;
}

START_TEST(a_changed_scene_or_variant_is_a_changed_level)
{
    const struct level *first = sourced_level(SCENE, VARIANTS "plum\n");
    struct replay *replay = saved_and_loaded(field_from(SOURCED, ""), NULL, "a.replay");
    ck_assert(
        !replay_level_has_changed(replay, sourced_level("; respelt\r\n" SCENE, VARIANTS " Plum")));
    ck_assert(replay_level_has_changed(replay, sourced_level(SCENE, VARIANTS "pear\n")));

    const struct level *changed = sourced_level(SCENE "sequence = 1\n", VARIANTS "plum\n");
    struct problems problems = {0};
    ck_assert_uint_eq(changed->digest, first->digest);
    ck_assert(!replay_audit(replay, changed, LAST_FRAME, &problems));
    assert_contains(problems_first(&problems), "a.replay:4: warning: the level has changed");
    problems_clear(&problems);

    replay->sources_digest = 0; /* as in a replay that has no such key */
    ck_assert(!replay_level_has_changed(replay, changed));
    replay_free(replay);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, inputs_are_sorted_by_time_and_then_by_line);
    add_test(suite, bad_inputs_say_what_is_allowed);
    add_test(suite, a_recording_reads_back_and_notices_a_changed_level);
    add_test(suite, format_1_files_still_play_as_recorded);
    add_loop_test(suite, any_level_name_comes_back_whole, 0, COUNT_OF(odd_names));
    add_test(suite, a_level_and_its_replay_can_be_moved_together);
    add_test(suite, a_changed_scene_or_variant_is_a_changed_level);
}
