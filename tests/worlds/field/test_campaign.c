/* The fields that ship are puzzles. `make bench-depth` and `make bench-solver PART=par` look
 * harder. */
#include "base/array.h"
#include "formats/level_file.h"
#include "formats/solution.h"
#include "support/depth.h"
#include "support/suite.h"
#include "text/paths.h"

enum { FIELDS = 60, FIRST_DEEP_FIELD = 34, FEWEST_INPUTS = 3, DROPS = 150 };

static struct path_list paths;
static struct level *level;
static struct replay *replay;

static void set_up(void)
{
    ck_assert(path_list_gather(&paths, SOURCE_DIR "/levels/fields", ".level"));
    ck_assert_uint_eq(paths.count, FIELDS);
}

static void tear_down(void)
{
    replay_free(replay);
    level_free(level);
    path_list_free(&paths);
}

static void load(int number)
{
    struct problems problems = {0};
    level = level_load(paths.items[number - 1], &problems);
    replay = solution_load(level, paths.items[number - 1], &problems);
    ck_assert_msg(replay, "%s", problems_first(&problems));
}

START_TEST(a_late_field_needs_every_input_and_has_tools_to_spare)
{
    load(_i);
    ck_assert_uint_ge(replay->input_count, FEWEST_INPUTS);
    ck_assert_int_eq(needless_inputs(level, replay_inputs(replay)), 0);
    ck_assert_int_gt(level->par, 0);
    ck_assert_int_lt(level->par, whole_stock(level));

    struct sim *sim = sim_start(level);
    sim->inputs = replay_inputs(replay);
    sim_run_until(sim, level_time_up(level));
    ck_assert_int_eq(sim->state->outcome, OUTCOME_WON);
    ck_assert_int_eq(level->world->score(sim), level->par);
    sim_free(sim);
}
END_TEST

/* Too few drops to show one in a thousand, but they find a way that has been opened wide. */
START_TEST(tools_dropped_at_random_do_not_win)
{
    load(_i);
    ck_assert_int_le(lucky_wins(level, SCATTER_ON_FLOORS, DROPS), 1);
}
END_TEST

START_TEST(they_do_win_a_tutorial)
{
    load(1);
    ck_assert_int_gt(lucky_wins(level, SCATTER_ON_FLOORS, DROPS), 1);
}
END_TEST

START_TEST(no_two_fields_have_one_title)
{
    struct level *levels[FIELDS];
    for (size_t i = 0; i < FIELDS; i++) {
        levels[i] = level_load(paths.items[i], &(struct problems){0});
        for (size_t earlier = 0; earlier < i; earlier++)
            ck_assert_str_ne(levels[i]->title, levels[earlier]->title);
    }
    for (size_t i = 0; i < FIELDS; i++)
        level_free(levels[i]);
}
END_TEST

void add_tests(struct suite *suite)
{
    static const int once_cheap[] = {8, 14, 22, 25};
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_late_field_needs_every_input_and_has_tools_to_spare, FIRST_DEEP_FIELD,
                  FIELDS + 1);
    add_loop_test(suite, tools_dropped_at_random_do_not_win, FIRST_DEEP_FIELD, FIELDS + 1);
    for (size_t i = 0; i < COUNT_OF(once_cheap); i++)
        add_loop_test(suite, tools_dropped_at_random_do_not_win, once_cheap[i], once_cheap[i] + 1);
    add_test(suite, they_do_win_a_tutorial);
    add_test(suite, no_two_fields_have_one_title);
}
