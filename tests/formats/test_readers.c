/* A level's reader is chosen by its content, and its solution is found wherever it is kept. */
#include <stdlib.h>
#include <string.h>

#include "formats/level_file.h"
#include "formats/solution.h"
#include "support/suite.h"
#include "worlds/burrow/format/burrow_file.h"
#include "worlds/burrow/state/burrow.h"
#include "worlds/field/field_world.h"
#include "worlds/field/format/field_file.h"

#define CORRIDOR "[level]\nkind = burrow\n[map]\nrow = ..E\n[objects]\nkeeper = 0 0 right\n"

/* A binary form for the test: this mark, and then the direction that wins the corridor. */
static const char mark[] = {'\x89', 'B', '\0', 'W'};

static bool has_mark(const char *bytes, size_t size)
{
    return size >= sizeof mark && memcmp(bytes, mark, sizeof mark) == 0;
}

static struct level *read_binary(const char *path, const char *bytes, size_t size,
                                 struct problems *problems)
{
    if (size == sizeof mark) {
        problems_add(problems, path, 0, "it is cut off");
        return NULL;
    }
    struct level *level = level_parse(path, CORRIDOR, strlen(CORRIDOR), problems);
    level->solution = malloc(sizeof *level->solution);
    level->solution[0] = (struct input){1, burrow_hold_command(DIRECTION_BIT(bytes[sizeof mark]))};
    level->solution_count = 1;
    return level;
}

static struct level *parse(const char *name, const char *bytes, size_t size,
                           struct problems *problems)
{
    struct level_reader binary = burrow_reader;
    binary.recognises = has_mark;
    binary.read_own_form = read_binary;
    const struct level_reader *const readers[] = {&field_reader, &binary, NULL};
    return level_parse_with(readers, scratch_path(name), bytes, size, problems);
}

static void assert_solution_wins(const struct level *level, const char *name)
{
    struct problems problems = {0};
    ck_assert(solution_exists(level, scratch_path(name)));
    struct replay *solution = solution_load(level, scratch_path(name), &problems);
    struct sim *sim = sim_start(level);
    sim->inputs = replay_inputs(solution);
    sim_run_until(sim, 100);
    ck_assert_int_eq(sim->state->outcome, OUTCOME_WON);
    sim_free(sim);
    replay_free(solution);
}

START_TEST(a_binary_level_opens_under_any_name_with_its_own_solution)
{
    const char bytes[] = {'\x89', 'B', '\0', 'W', DIRECTION_RIGHT};
    struct problems problems = {0};
    scratch_file("a.replay", "[replay]\n[input]\n1 = hold left\n");
    struct level *level = parse("a.level", bytes, sizeof bytes, &problems);
    ck_assert_ptr_eq(level->world, burrow_reader.world);
    assert_solution_wins(level, "a.level");
    level_free(level);
}
END_TEST

START_TEST(a_damaged_binary_level_is_not_taken_for_text)
{
    struct problems problems = {0};
    ck_assert_ptr_null(parse("a.level", mark, sizeof mark, &problems));
    ck_assert_uint_eq(problems.count, 1);
    assert_contains(problems_first(&problems), "cut off");
    problems_clear(&problems);
}
END_TEST

START_TEST(text_is_read_by_its_kind_under_any_name)
{
    static const char plain[] = "[level]\nsize = 9 9\n";
    struct problems problems = {0};
    struct level *field = parse("a.bin", plain, strlen(plain), &problems);
    struct level *burrow = parse("a.bin", CORRIDOR, strlen(CORRIDOR), &problems);
    ck_assert_ptr_eq(field->world, &field_world);
    ck_assert_ptr_eq(burrow->world, burrow_reader.world);
    level_free(field);
    level_free(burrow);
}
END_TEST

START_TEST(otherwise_the_solution_is_the_replay_beside_the_level)
{
    struct problems problems = {0};
    struct level *level = parse("a.level", CORRIDOR, strlen(CORRIDOR), &problems);
    ck_assert(!solution_exists(level, scratch_path("a.level")));
    ck_assert_ptr_null(solution_load(level, scratch_path("a.level"), &problems));
    assert_contains(problems_first(&problems), "a.replay: cannot be read");
    scratch_file("a.replay", "[replay]\n[input]\n1 = hold right\n");
    assert_solution_wins(level, "a.level");
    problems_clear(&problems);
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_binary_level_opens_under_any_name_with_its_own_solution);
    add_test(suite, a_damaged_binary_level_is_not_taken_for_text);
    add_test(suite, text_is_read_by_its_kind_under_any_name);
    add_test(suite, otherwise_the_solution_is_the_replay_beside_the_level);
}
