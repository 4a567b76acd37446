/* The ranch levels that ship are puzzles: fair to a person, shut to the obvious way, and honest
 * about when they are lost. */
#include <stdlib.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "formats/replay_file.h"
#include "formats/solution.h"
#include "sim/random.h"
#include "support/depth.h"
#include "support/suite.h"
#include "text/paths.h"
#include "ui/ranch/setbacks.h"
#include "worlds/field/field_world.h"
#include "worlds/field/foresight.h"
#include "worlds/field/level/verbs.h"

enum { MOST_ACTIONS = 8, HALF_A_SECOND = 12, A_FEW_PIXELS = 3, NEVER = INT32_MAX };

static const struct puzzle {
    const char *name;
    const char *obvious_way;
    const char *reason; /* that is given for it, once it has come about */
    int32_t told_by;    /* the tic by which it is known to have failed */
    int32_t idling_told_by;
} puzzles[] = {
    {"01-windfall", "10 = grab 18 26\n20 = drop 37 59\n", "Gobble ate an apple that Pip needed",
     150, 150},
    {"02-two-banks", "10 = grab 18 57\n30 = drop 110 60\n", "Pip has mated with Conker", 200, 300},
    {"03-threes-a-crowd", "10 = grab 20 20\n20 = drop 53 62\n", "Bluebell has mated with Rusty", 20,
     400},
    {"04-egg-thieves", "150 = place weight 45 45\n", "A weasel stole the egg", 170, 250},
    {"05-the-barn-cat", "20 = pair 0 2\n150 = point 66 38\n", "A weasel stole the egg", 450, 1400},
    {"06-long-winter", "1 = pair 0 1\n", "The hatchling cannot live until there are pears enough",
     90, 500},
    {"07-special-delivery", "20 = grab 33 60\n50 = drop 138 30\n", "Bluebell cannot reach Rusty",
     50, 1400},
    {"08-downhill", "10 = grab 24 54\n20 = drop 120 50\n", "Rusty cannot reach enough berries", 20,
     125},
    {"09-cold-shoulder", "1 = place weight 68 40\n1 = pet 138 54\n", "Pip has mated with Violet",
     130, 1800},
    {"10-skittles", "380 = place fence 54 59\n", "A weasel stole the egg", 840, 600},
    {"11-leftovers", "60 = place fence 114 65\n450 = take 114 59\n", "Pip ate an apple that ", 750,
     400},
    {"12-trapdoor", "15 = place dynamite 26 35\n40 = shoot 26 32\n",
     "Pip cannot reach enough apples", 70, 175},
};

static struct level *level;
static struct replay *solution;

static void tear_down(void)
{
    replay_free(solution);
    level_free(level);
}

static void load(int index)
{
    struct problems problems = {0};
    char *path = path_format(SOURCE_DIR "/levels/ranch/%s.level", puzzles[index].name);
    level = level_load(path, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    solution = solution_load(level, path, &problems);
    ck_assert_msg(solution, "%s", problems_first(&problems));
    ck_assert_uint_le(solution->input_count, MOST_ACTIONS);
    free(path);
}

struct attempt {
    bool wins;
    int32_t told_at;          /* the first tic on which it was called lost, or NEVER */
    struct short_text reason; /* as it is worded at the end */
};

/* It looks ahead once in so many tics. */
static struct attempt play(struct input_span inputs, int32_t look_interval)
{
    struct sim *sim = sim_start(level);
    sim->inputs = inputs;
    int32_t told_at = NEVER;
    struct inquest finding = {0};
    for (int32_t tic = 1; !sim_has_ended(sim); tic++) {
        sim_run_until(sim, clock_frame(tic, FRAME_THIRD));
        if (told_at != NEVER || tic % look_interval != 0)
            continue;
        enum prospect prospect = breeding_foresight(field_of(sim));
        if (prospect != PROSPECT_OPEN) {
            told_at = tic;
            finding = inquest_hold(field_of(sim), prospect);
        }
    }
    struct attempt result = {sim->state->outcome == OUTCOME_WON, told_at, {""}};
    if (told_at != NEVER)
        result.reason = setbacks_reason(field_of(sim), &finding);
    sim_free(sim);
    return result;
}

static struct input askew(struct input input, int32_t tics, int32_t pixels)
{
    struct field_order order = field_order_of(&input.command);
    order.at.x += pixels;
    if (order.verb == VERB_PLACE)
        input.command = field_command_place(order.tool, order.at, order.dir);
    else if (order.verb != VERB_PAIR)
        input.command = field_command_at(order.verb, order.at);
    input.frame = clock_frame(max32(1, clock_tic(input.frame) + tics), FRAME_FIRST);
    return input;
}

static bool wins_askew(int32_t tics, int32_t pixels)
{
    struct input_span given = replay_inputs(solution);
    struct input inputs[MOST_ACTIONS];
    for (size_t i = 0; i < given.count; i++)
        inputs[i] = askew(given.items[i], tics, pixels);
    return play((struct input_span){inputs, given.count}, NEVER).wins;
}

START_TEST(the_solution_needs_every_input_and_is_never_called_lost)
{
    load(_i);
    ck_assert(((const struct field_level *)level)->tended);
    struct attempt result = play(replay_inputs(solution), 1);
    ck_assert(result.wins);
    ck_assert_int_eq(result.told_at, NEVER);
    ck_assert_int_eq(needless_inputs(level, replay_inputs(solution)), 0);
}
END_TEST

START_TEST(it_wins_early_or_late_or_a_little_to_one_side)
{
    load(_i);
    for (int32_t tics = -HALF_A_SECOND; tics <= HALF_A_SECOND; tics += 2)
        ck_assert_msg(wins_askew(tics, 0), "%s, %d tics late", puzzles[_i].name, tics);
    ck_assert(wins_askew(0, -A_FEW_PIXELS));
    ck_assert(wins_askew(0, A_FEW_PIXELS));
}
END_TEST

START_TEST(doing_nothing_loses_and_is_told)
{
    load(_i);
    ck_assert_int_gt(level->seconds, 0);
    struct attempt result = play((struct input_span){0}, FIELD_TICS_PER_SECOND);
    ck_assert(!result.wins);
    ck_assert_int_le(result.told_at, puzzles[_i].idling_told_by);
}
END_TEST

START_TEST(the_obvious_way_loses_and_is_told)
{
    load(_i);
    struct problems problems = {0};
    char *text = path_format("[replay]\n[input]\n%s", puzzles[_i].obvious_way);
    struct replay *way = replay_parse("way.replay", text, strlen(text), &field_world, &problems);
    ck_assert_msg(way, "%s", problems_first(&problems));
    struct attempt result = play(replay_inputs(way), 1);
    ck_assert(!result.wins);
    ck_assert_int_le(result.told_at, puzzles[_i].told_by);
    ck_assert_msg(strstr(result.reason.text, puzzles[_i].reason), "%s", result.reason.text);
    replay_free(way);
    free(text);
}
END_TEST

START_TEST(no_clumsy_try_that_wins_was_called_lost)
{
    enum { TRIES = 12, DAWDLING = 40, FUMBLING = 8 };
    load(_i);
    uint32_t dice = random_scramble((uint32_t)_i + 1);
    struct input_span given = replay_inputs(solution);
    for (int32_t try = 0; try < TRIES; try++) {
        struct input inputs[MOST_ACTIONS];
        int32_t late = -DAWDLING;
        for (size_t i = 0; i < given.count; i++) {
            late += random_between(&dice, 0, DAWDLING);
            inputs[i] = askew(given.items[i], late, random_between(&dice, -FUMBLING, FUMBLING));
        }
        struct attempt result = play((struct input_span){inputs, given.count}, HALF_A_SECOND);
        ck_assert_msg(!result.wins || result.told_at == NEVER, "%s, try %d, tic %d",
                      puzzles[_i].name, try, result.told_at);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    const int count = COUNT_OF(puzzles);
    use_fixture(suite, NULL, tear_down);
    add_loop_test(suite, the_solution_needs_every_input_and_is_never_called_lost, 0, count);
    add_loop_test(suite, it_wins_early_or_late_or_a_little_to_one_side, 0, count);
    add_loop_test(suite, doing_nothing_loses_and_is_told, 0, count);
    add_loop_test(suite, the_obvious_way_loses_and_is_told, 0, count);
    add_loop_test(suite, no_clumsy_try_that_wins_was_called_lost, 0, count);
}
