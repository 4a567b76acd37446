/* Stepping, and listing and removing inputs. */
#include "api/samples.h"

static void assert_input(const struct wz_run *run, size_t index, int32_t tic, int32_t frame,
                         const char *command)
{
    struct wz_input input;
    ck_assert(wz_run_input(run, index, &input));
    ck_assert_int_eq(input.tic, tic);
    ck_assert_int_eq(input.frame, frame);
    ck_assert_str_eq(input.command, command);
}

START_TEST(steps_reach_the_end_that_a_seek_does_and_stay_there)
{
    struct wz_run *sought = open_sample(_i, FAR_TIC);
    struct wz_run *stepped = open_sample(_i, 0);
    int32_t steps = 0;
    while (wz_run_step(stepped))
        steps++;
    ck_assert_int_eq(steps, 3 * (wz_run_tic(sought) - 1) + read_path(sought, "frame").number + 1);
    ck_assert_int_eq(wz_run_outcome(stepped), WZ_WON);
    ck_assert_uint_eq(wz_run_hash(stepped), wz_run_hash(sought));
    wz_run_close(stepped);
    wz_run_close(sought);
}
END_TEST

START_TEST(a_command_after_a_step_falls_within_the_tic)
{
    struct wz_run *run = open_sample(_i, 0);
    const char *command = samples[_i].command;
    ck_assert(wz_run_command(run, command, NULL) && wz_run_step(run));
    ck_assert(wz_run_command(run, command, NULL));
    ck_assert_uint_eq(count_inputs(run), 2);
    assert_input(run, 0, 1, 0, command);
    assert_input(run, 1, 1, 1, command);
    wz_run_seek(run, 1);
    ck_assert_int_eq(read_path(run, "frame").number, 2);
    wz_run_close(run);
}
END_TEST

START_TEST(a_step_back_to_a_moment_does_not_keep_its_old_command)
{
    struct wz_run *run = open_sample(BURROW, 0);
    ck_assert(wz_run_step(run) && wz_run_command(run, "hold left", NULL) && wz_run_step(run));
    wz_run_seek(run, 0);
    ck_assert(wz_run_step(run) && wz_run_command(run, "hold up", NULL));
    ck_assert_uint_eq(count_inputs(run), 2);
    assert_input(run, 1, 1, 1, "hold up");
    wz_run_close(run);
}
END_TEST

START_TEST(inputs_to_come_are_listed)
{
    struct wz_run *run = open_sample(FIELD, 80);
    ck_assert_uint_eq(count_inputs(run), 3);
    assert_input(run, 0, 70, 0, "place mine 100 56");
    assert_input(run, 2, 120, 0, "place mine 112 56");
    ck_assert(!wz_run_remove_input(run, 3));
    ck_assert(wz_run_remove_input(run, 1));
    assert_input(run, 1, 120, 0, "place mine 112 56");
    wz_run_close(run);
}
END_TEST

START_TEST(a_removal_gives_what_a_fresh_run_would_reach)
{
    struct wz_run *run = open_sample(_i, 110);
    uint64_t before = wz_run_hash(run);
    ck_assert(wz_run_remove_input(run, 0));
    ck_assert_uint_ne(wz_run_hash(run), before);

    ck_assert(wz_run_save(run, scratch_path("a.replay"), NULL));
    struct wz_run *fresh = wz_run_open_named(samples[_i].name, scratch_path("a.replay"), NULL);
    wz_run_seek(fresh, 110);
    ck_assert_uint_eq(wz_run_hash(run), wz_run_hash(fresh));
    wz_run_close(fresh);
    wz_run_close(run);
}
END_TEST

START_TEST(removing_an_input_can_undo_the_end)
{
    struct wz_run *run = open_sample(BURROW, FAR_TIC);
    int32_t end = wz_run_tic(run);
    ck_assert(wz_run_remove_input(run, count_inputs(run) - 2));
    ck_assert_int_eq(wz_run_outcome(run), WZ_PLAYING);
    ck_assert_int_eq(wz_run_tic(run), end);
    ck_assert(wz_run_step(run));
    wz_run_close(run);
}
END_TEST

START_TEST(a_removal_that_wins_sooner_stops_before_the_victory_scene)
{
    const char *level = scratch_file(
        "a.level", "[level]\nsize = 512 256\ngoal = kill 1\n[scenery]\nrect = 0 200 500 40\n"
                   "[objects]\nweasel = 9 199\n[tools]\nflamethrower = 1\n"
                   "[scenes]\nwon = victory.scene\n");
    const char *replay = scratch_file(
        "a.replay", "[replay]\n[input]\n1 = place flamethrower 50 199\n2 = take 50 199\n");
    struct wz_run *run = wz_run_open(level, replay, NULL);
    wz_run_seek(run, 200);
    ck_assert_int_eq(wz_run_outcome(run), WZ_PLAYING);
    ck_assert(wz_run_remove_input(run, 1));
    ck_assert_int_eq(wz_run_outcome(run), WZ_WON);
    int32_t stopped = wz_run_tic(run);
    wz_run_seek(run, stopped - 1);
    ck_assert_int_eq(wz_run_outcome(run), WZ_PLAYING);
    wz_run_close(run);
}
END_TEST

START_TEST(a_removal_keeps_the_other_commands_just_given)
{
    struct wz_run *run = open_sample(BURROW, 0);
    ck_assert(wz_run_command(run, "hold left", NULL) && wz_run_command(run, "hold up", NULL));
    ck_assert(wz_run_remove_input(run, 0) && wz_run_command(run, "hold down", NULL));
    ck_assert_uint_eq(count_inputs(run), 2);
    assert_input(run, 0, 1, 0, "hold up");
    wz_run_close(run);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_source_levels, NULL);
    add_loop_test(suite, steps_reach_the_end_that_a_seek_does_and_stay_there, 0, SAMPLE_COUNT);
    add_loop_test(suite, a_command_after_a_step_falls_within_the_tic, 0, SAMPLE_COUNT);
    add_test(suite, a_step_back_to_a_moment_does_not_keep_its_old_command);
    add_test(suite, inputs_to_come_are_listed);
    add_loop_test(suite, a_removal_gives_what_a_fresh_run_would_reach, 0, SAMPLE_COUNT);
    add_test(suite, removing_an_input_can_undo_the_end);
    add_test(suite, a_removal_that_wins_sooner_stops_before_the_victory_scene);
    add_test(suite, a_removal_keeps_the_other_commands_just_given);
}
