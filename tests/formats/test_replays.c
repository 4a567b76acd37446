#include <stdlib.h>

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
    ck_assert(recording_save(&(struct recording){&field->sim, "a\n[b]", false}, path));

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

void add_tests(struct suite *suite)
{
    add_test(suite, inputs_are_sorted_by_time_and_then_by_line);
    add_test(suite, bad_inputs_say_what_is_allowed);
    add_test(suite, a_recording_reads_back_and_notices_a_changed_level);
    add_test(suite, format_1_files_still_play_as_recorded);
}
