/* A clone is like its original, and apart from it. */
#include <pthread.h>

#include "api/samples.h"

START_TEST(a_clone_outlives_its_original_and_goes_both_ways)
{
    struct wz_run *run = open_sample(_i, 0);
    uint64_t start = wz_run_hash(run);
    wz_run_seek(run, 60);
    uint64_t earlier = wz_run_hash(run);
    wz_run_seek(run, FAR_TIC);
    uint64_t end = wz_run_hash(run);
    wz_run_seek(run, 110);
    ck_assert(wz_run_step(run));

    struct wz_run *clone = wz_run_clone(run, NULL);
    ck_assert_uint_eq(wz_run_hash(clone), wz_run_hash(run));
    wz_run_close(run);
    wz_run_seek(clone, FAR_TIC);
    ck_assert_uint_eq(wz_run_hash(clone), end);
    wz_run_seek(clone, 60);
    ck_assert_uint_eq(wz_run_hash(clone), earlier);
    wz_run_seek(clone, 0);
    ck_assert_uint_eq(wz_run_hash(clone), start);
    wz_run_close(clone);
}
END_TEST

START_TEST(editing_one_leaves_the_other_alone)
{
    struct wz_run *run = open_sample(_i, FAR_TIC);
    uint64_t end = wz_run_hash(run);
    size_t inputs = count_inputs(run);
    struct wz_run *clone = wz_run_clone(run, NULL);
    wz_run_seek(run, 10);
    ck_assert(wz_run_command(run, samples[_i].command, NULL));
    wz_run_seek(run, wz_run_tic(clone));
    ck_assert_uint_ne(wz_run_hash(run), end);

    ck_assert_uint_eq(count_inputs(clone), inputs);
    wz_run_seek(clone, 110);
    wz_run_seek(clone, FAR_TIC);
    ck_assert_uint_eq(wz_run_hash(clone), end);
    wz_run_close(clone);
    wz_run_close(run);
}
END_TEST

START_TEST(a_clone_keeps_the_commands_just_given)
{
    struct wz_run *run = open_sample(_i, 0);
    ck_assert(wz_run_command(run, samples[_i].command, NULL));
    struct wz_run *clone = wz_run_clone(run, NULL);
    ck_assert(wz_run_command(clone, samples[_i].command, NULL));
    ck_assert_uint_eq(count_inputs(clone), 2);
    ck_assert_uint_eq(count_inputs(run), 1);
    wz_run_close(clone);
    wz_run_close(run);
}
END_TEST

struct explorer {
    struct wz_run *run; /* which it closes */
    const char *command;
    uint64_t sum; /* of the hashes that it reached */
};

static void *explore(void *context)
{
    struct explorer *explorer = context;
    for (int32_t tic = 0; tic < 100; tic++) {
        wz_run_seek(explorer->run, tic);
        struct wz_run *branch = wz_run_clone(explorer->run, NULL);
        wz_run_command(branch, explorer->command, NULL);
        wz_run_seek(branch, tic + 60);
        explorer->sum += wz_run_hash(branch);
        wz_run_close(branch);
    }
    wz_run_close(explorer->run);
    return NULL;
}

START_TEST(two_threads_use_a_run_and_its_clone)
{
    struct explorer alone = {open_sample(_i, 120), samples[_i].command, 0};
    explore(&alone);
    struct explorer first = {open_sample(_i, 120), samples[_i].command, 0};
    struct explorer second = {wz_run_clone(first.run, NULL), samples[_i].command, 0};
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, explore, &second), 0);
    explore(&first);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    ck_assert_uint_eq(first.sum, alone.sum);
    ck_assert_uint_eq(second.sum, alone.sum);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_source_levels, NULL);
    add_loop_test(suite, a_clone_outlives_its_original_and_goes_both_ways, 0, SAMPLE_COUNT);
    add_loop_test(suite, editing_one_leaves_the_other_alone, 0, SAMPLE_COUNT);
    add_loop_test(suite, a_clone_keeps_the_commands_just_given, 0, SAMPLE_COUNT);
    add_loop_test(suite, two_threads_use_a_run_and_its_clone, 0, SAMPLE_COUNT);
}
