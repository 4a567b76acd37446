/* Finding a level's solution by the level's name. */
#include "base/must.h"
#include "profile/catalogue.h"
#include "ui/driver.h"
#include "ui/levels.h"

static struct level *level;

static void set_up(void)
{
    use_scratch_home();
    put_file("data/weasels/levels/test.level", FLAME_LEVEL);
    level = must(catalogue_load("own/test", &(struct problems){0}));
}

static void tear_down(void)
{
    level_free(level);
}

static void assert_solution_begins_at(int32_t tic)
{
    ck_assert(catalogue_has_solution("own/test", level));
    struct replay *solution = catalogue_load_solution("own/test", level, &(struct problems){0});
    ck_assert_ptr_nonnull(solution);
    ck_assert_int_eq(clock_tic(solution->inputs[0].frame), tic);
    replay_free(solution);
}

START_TEST(the_solution_is_the_replay_beside_the_level)
{
    ck_assert(!catalogue_has_solution("own/test", level));
    put_file("data/weasels/levels/test.replay", FLAME_SOLUTION);
    assert_solution_begins_at(10);
}
END_TEST

START_TEST(a_solution_that_the_level_carries_comes_first)
{
    level->solution = must_allocate(1, sizeof *level->solution);
    level->solution[0].frame = clock_frame(7, FRAME_THIRD);
    level->solution_count = 1;
    assert_solution_begins_at(7);
    put_file("data/weasels/levels/test.replay", FLAME_SOLUTION);
    assert_solution_begins_at(7);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, the_solution_is_the_replay_beside_the_level);
    add_test(suite, a_solution_that_the_level_carries_comes_first);
}
