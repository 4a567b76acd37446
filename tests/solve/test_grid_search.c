/* The exact search, on burrows and Chip's Challenge 2 levels. */
#include "base/array.h"
#include "formats/solution.h"
#include "solve/solving.h"
#include "support/burrows.h"

#define CC2 "[level]\nkind = cc2\n[map]\n"

START_TEST(the_quickest_way_is_found)
{
    struct dig dig = dig_start("....../.####./....E.", "keeper 0 0 down", "");
    struct quest quest = quest_for(dig.level);
    quest.jobs = _i;
    const struct findings *findings = solve(quest);
    ck_assert(findings->solved && !findings->proved);
    ck_assert_int_eq(clock_tic(findings->ended_at), 6 * 4 + 1);
    ck_assert_int_eq(findings->score, 2);
    ck_assert_uint_le(findings->inputs.count, 2);
    dig_free(&dig);
}
END_TEST

static const struct {
    const char *map, *things;
} impossibles[] = {
    {"..#E", "keeper 0 0 down"},
    {"..~~E", "keeper 0 0 down; block 1 0"},
    {".....E", "keeper 0 0 down; keeper 1 0 down; time 1"},
    {"o#...GE/##...##", "keeper 2 0 down; weasel 4 1 up chaser"},
};

START_TEST(an_impossible_burrow_is_proved_so)
{
    struct dig dig = dig_start(impossibles[_i].map, impossibles[_i].things, "");
    struct quest quest = quest_for(dig.level);
    quest.jobs = 2;
    const struct findings *findings = solve(quest);
    ck_assert(!findings->solved && findings->proved);
    dig_free(&dig);
}
END_TEST

START_TEST(a_score_that_cannot_be_beaten_is_proved_so)
{
    struct dig dig = dig_start("......E", "keeper 0 0 down", "");
    struct quest quest = quest_for(dig.level);
    quest.under = 3;
    ck_assert(solve(quest)->solved);
    quest.under = 2;
    const struct findings *findings = solve(quest);
    ck_assert(!findings->solved && findings->proved);
    dig_free(&dig);
}
END_TEST

/* The way back from the bonus passes the start again, with more on the clock. */
START_TEST(a_detour_for_time_is_taken)
{
    struct dig dig = dig_start("+.........E", "keeper 1 0 down; time 1", "");
    ck_assert(solve(quest_for(dig.level))->solved);
    dig_free(&dig);
}
END_TEST

START_TEST(it_goes_on_from_any_frame_of_a_run)
{
    struct dig dig = dig_start("~....E", "keeper 3 0 down", "1 hold left");
    struct quest quest = quest_for(dig.level);
    quest.given = replay_inputs(dig.replay);
    quest.from = _i;
    const struct findings *findings = solve(quest);
    bool is_doomed = _i >= clock_frame(9, FRAME_THIRD);
    ck_assert(findings->solved == !is_doomed && findings->proved == is_doomed);
    ck_assert(inputs_begin_with(input_list_span(&findings->inputs), quest.given));
    if (!is_doomed)
        ck_assert_int_gt(findings->inputs.items[1].frame, _i);
    dig_free(&dig);
}
END_TEST

START_TEST(a_full_memory_proves_nothing)
{
    struct dig dig = dig_start("........#E/........##/........##/........##/........##",
                               "keeper 0 0 down; block 2 2; block 4 2; block 5 3", "");
    struct quest quest = quest_for(dig.level);
    quest.memory = 1 << 20;
    const struct findings *findings = solve(quest);
    ck_assert(findings->ran_out_of_memory && !findings->proved && !findings->solved);
    dig_free(&dig);
}
END_TEST

START_TEST(a_challenge_is_solved_or_proved_impossible)
{
    struct dig dig = dig_from_text(_i ? CC2 "row = @O~~E\n" : CC2 "row = .@O~E\n", "");
    const struct findings *findings = solve(quest_for(dig.level));
    ck_assert(findings->solved == !_i && findings->proved == _i);
    dig_free(&dig);
}
END_TEST

/* Those that take a moment; `make bench-solver` does them all. */
static const char *const burrows[] = {"burrows/01-down-the-hole", "burrows/08-skating-rink",
                                      "burrows/12-dead-letter", "burrows/14-glancing-blow",
                                      "burrows/16-in-step"};

START_TEST(a_shipped_burrow_is_won_no_slower_than_by_its_replay)
{
    char path[1024] = "";
    text_append(path, sizeof path, "%s/levels/%s.level", SOURCE_DIR, burrows[_i]);
    struct level *level = shipped_level(burrows[_i]);
    struct problems problems = {0};
    struct replay *replay = solution_load(level, path, &problems);
    struct sim *sim = sim_start(level);
    sim->inputs = replay_inputs(replay);
    sim_run_until(sim, PATIENCE_TICS);

    const struct findings *findings = solve(quest_for(level));
    ck_assert(findings->solved);
    ck_assert_int_le(findings->ended_at, sim->state->ended_at);
    sim_free(sim);
    replay_free(replay);
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_quickest_way_is_found, 1, 4);
    add_loop_test(suite, an_impossible_burrow_is_proved_so, 0, COUNT_OF(impossibles));
    add_test(suite, a_score_that_cannot_be_beaten_is_proved_so);
    add_test(suite, a_detour_for_time_is_taken);
    add_loop_test(suite, it_goes_on_from_any_frame_of_a_run, 0, 45);
    add_test(suite, a_full_memory_proves_nothing);
    add_loop_test(suite, a_challenge_is_solved_or_proved_impossible, 0, 2);
    add_loop_test(suite, a_shipped_burrow_is_won_no_slower_than_by_its_replay, 0,
                  COUNT_OF(burrows));
}
