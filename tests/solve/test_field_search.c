/* The guided search of fields. */
#include <stdlib.h>

#include "base/array.h"
#include "solve/solving.h"
#include "support/depth.h"
#include "support/random_fields.h"
#include "support/scenarios.h"
#include "worlds/field/level/verbs.h"

#define PIER                                                                                       \
    "[level]\nsize = 160 84\ngoal = kill 2\nskills = none\ntime = 20\n"                            \
    "[scenery]\nrect = 0 60 160 3 wood\n"                                                          \
    "[objects]\nweasel = 10 59 right\nweasel = 40 59 right\nexit = 150 59\n[tools]\nshotgun = 0\n"

/* Between them they need every kind of move. */
static const char *const levels[] = {"fields/02-the-moat",     "fields/03-about-turn",
                                     "fields/04-open-season",  "fields/07-short-fuse",
                                     "fields/09-here-kitty",   "fields/32-pilot-light",
                                     "ranch/01-windfall",      "ranch/02-two-banks",
                                     "ranch/09-cold-shoulder", "ranch/10-skittles"};

START_TEST(a_shipped_level_is_won_with_no_input_to_spare)
{
    struct level *level = shipped_level(levels[_i]);
    const struct findings *findings = solve_briefly(quest_for(level), 50000);
    ck_assert(findings->solved && !findings->proved);
    ck_assert_int_eq(needless_inputs(level, input_list_span(&findings->inputs)), 0);
    level_free(level);
}
END_TEST

START_TEST(only_a_better_score_is_accepted)
{
    struct dig dig = dig_from_text(PIER "mine = 5\n[level]\nrefunds = no\n", "");
    struct quest quest = quest_for(dig.level);
    quest.under = 2;
    const struct findings *findings = solve(quest);
    ck_assert(findings->solved);
    ck_assert_int_eq(findings->score, 1);

    quest.under = 1;
    findings = solve_briefly(quest, 500);
    ck_assert(!findings->solved && !findings->proved);
    quest.under = 0;
    ck_assert(solve(quest)->proved);
    dig_free(&dig);
}
END_TEST

START_TEST(a_refund_is_found_unless_the_level_gives_none)
{
    struct dig dig = dig_from_text(
        _i ? PIER "flamethrower = 1\n" : PIER "flamethrower = 1\n[level]\nrefunds = no\n", "");
    struct quest quest = quest_for(dig.level);
    ck_assert(solve(quest)->solved);
    quest.under = 1;
    ck_assert(solve_briefly(quest, 3000)->solved == _i);
    dig_free(&dig);
}
END_TEST

START_TEST(the_given_inputs_stand_even_if_they_were_a_waste)
{
    struct dig dig = dig_from_text(PIER "mine = 2\n", "5.1 place mine 150 70");
    struct quest quest = quest_for(dig.level);
    quest.given = replay_inputs(dig.replay);
    quest.from = clock_frame(_i ? 20 : 5, FRAME_SECOND);
    const struct findings *findings = solve(quest);
    ck_assert(findings->solved);
    ck_assert_int_eq(findings->score, 2);
    ck_assert(inputs_begin_with(input_list_span(&findings->inputs), quest.given));
    ck_assert_int_gt(findings->inputs.items[1].frame, quest.from);
    dig_free(&dig);
}
END_TEST

START_TEST(what_is_in_the_hand_is_put_to_use)
{
    struct dig dig = dig_from_text(PIER "[objects]\nmine = 155 59\n", "1 grab 155 58");
    struct quest quest = quest_for(dig.level);
    quest.given = replay_inputs(dig.replay);
    const struct findings *findings = solve(quest);
    ck_assert(findings->solved);
    ck_assert_int_eq(field_order_of(&findings->inputs.items[1].command).verb, VERB_DROP);
    dig_free(&dig);
}
END_TEST

/* The stick is lit at once, and the weasel is not let out until long after. */
START_TEST(a_lit_stick_is_held_until_it_is_wanted)
{
    struct dig dig = dig_from_text(
        "[level]\nsize = 160 84\ngoal = kill 1\nskills = none\nweasels = 1\ninterval = 200\n"
        "[scenery]\nrect = 0 60 160 3 steel\n[objects]\nentrance = 10 59\nexit = 90 59\n"
        "dynamite = 155 59\n[tools]\nshotgun = 1\n[tuning]\ndynamite-radius = 20\n",
        "1 shoot 155 56");
    struct quest quest = quest_for(dig.level);
    quest.given = replay_inputs(dig.replay);
    const struct findings *findings = solve_briefly(quest, 20000);
    ck_assert(findings->solved);
    ck_assert_int_gt(inputs_last_frame(input_list_span(&findings->inputs)), 190 * FRAMES_PER_TIC);
    dig_free(&dig);
}
END_TEST

START_TEST(a_run_that_has_ended_is_its_own_answer)
{
    struct dig dig = dig_from_text(PIER "mine = 1\n", _i ? "1 place mine 90 59" : "");
    struct quest quest = quest_for(dig.level);
    quest.given = replay_inputs(dig.replay);
    quest.from = clock_frame(490, FRAME_THIRD);
    const struct findings *findings = solve(quest);
    ck_assert(findings->solved == _i && findings->proved == !_i);
    dig_free(&dig);
}
END_TEST

/* Nothing that is new happens in either for longer than the usual rules ever wait. */
START_TEST(a_long_wait_is_not_taken_for_the_end)
{
    scratch_file("speech.scene",
                 "[scene]\nplace = 10 59\nlock-controls = yes\n[cast]\nweasel = 0 0\n"
                 "[animation]\nsprite = stars\nframe-time = 10\nsequence = 0 1 2\n");
    struct field *field = field_from(
        _i ? "[level]\nsize = 160 84\ngoal = kill 1\n[scenery]\nrect = 0 60 160 3\n[objects]\n"
             "weasel = 10 59 right\nexit = 150 59\n[tools]\nflamethrower = 1\n"
             "[scenes]\nstart = speech.scene\n"
           : "[level]\nsize = 60 84\ngoal = kill 1\nskills = none\n[scenery]\nrect = 0 30 60 54\n"
             "cut = 20 40 20 14\n[objects]\nweasel = 30 53 right\n[tools]\ndynamite = 1\n"
             "[tuning]\ndynamite-fuse = 1000\n",
        "");
    ck_assert(solve_briefly(quest_for(field->sim.level), 2000)->solved);
}
END_TEST

START_TEST(a_seed_and_one_job_give_one_answer)
{
    struct level *level = shipped_level("fields/06-sea-breeze");
    struct quest quest = quest_for(level);
    struct input_list first = input_list_of(input_list_span(&solve(quest)->inputs));
    ck_assert_int_eq(
        inputs_parting(input_list_span(&first), input_list_span(&solve(quest)->inputs)), INT32_MAX);
    quest.seed++;
    ck_assert_int_ne(
        inputs_parting(input_list_span(&first), input_list_span(&solve(quest)->inputs)), INT32_MAX);
    free(first.items);
    level_free(level);
}
END_TEST

/* With so little memory that its archive fills and its keyframes thin. */
START_TEST(any_win_in_a_busy_field_is_a_real_one)
{
    struct input inputs[BUSY_INPUTS];
    struct field *field = busy_field((uint32_t)_i, inputs);
    struct field_level level = *field->level;
    level.goal = (struct goal){GOAL_KILL, .kills = 3};
    level.level.sandbox = false;
    struct quest quest = quest_for(&level.level);
    quest.given = (struct input_span){inputs, 3};
    quest.memory = 1 << 17;
    const struct findings *findings = solve_briefly(quest, 200);
    struct sim *sim = sim_start(&level.level);
    sim->inputs = input_list_span(&findings->inputs);
    sim_run_until(sim, findings->ended_at);
    ck_assert(findings->solved);
    ck_assert_int_eq(sim->state->outcome, OUTCOME_WON);
    sim_free(sim);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_shipped_level_is_won_with_no_input_to_spare, 0, COUNT_OF(levels));
    add_test(suite, only_a_better_score_is_accepted);
    add_loop_test(suite, a_refund_is_found_unless_the_level_gives_none, 0, 2);
    add_loop_test(suite, the_given_inputs_stand_even_if_they_were_a_waste, 0, 2);
    add_test(suite, what_is_in_the_hand_is_put_to_use);
    add_test(suite, a_lit_stick_is_held_until_it_is_wanted);
    add_loop_test(suite, a_run_that_has_ended_is_its_own_answer, 0, 2);
    add_loop_test(suite, a_long_wait_is_not_taken_for_the_end, 0, 2);
    add_test(suite, a_seed_and_one_job_give_one_answer);
    add_loop_test(suite, any_win_in_a_busy_field_is_a_real_one, 0, 4);
}
