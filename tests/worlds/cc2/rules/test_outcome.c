/* The clock, and each way in which a level ends. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario endings[] = {
    {"a win costs one more frame",
     "@ E", "time 10", "1 hold right",
     {"5.1 outcome: won", "5.1 clock_frames: 585", "5.1 clock: 10", "5.1 verdict: Chip got out."}},
    {"every player must leave",
     "@ E & E", "", "1 hold right", {"5.1 outcome: playing", "9.1 verdict: Everyone got out."}},
    {"the clock runs out at one frame",
     "@ .", "time 1", "",
     {"20.0 clock: 1", "20.1 outcome: lost", "20.1 clock: 0", "20.1 verdict: The clock ran out."}},
    {"an untimed level goes on",
     "@ .", "time 0", "", {"100 outcome: playing"}},
    {"a win beats a time penalty",
     "@ exit+time_penalty", "time 5", "1 hold right", {"5.1 outcome: won", "5.1 clock_frames: 0"}},
    {"any player's death loses",
     "@ melinda+flame_jet_on", "", "", {"1.0 verdict: Melinda was burnt."}},
    {"a drowning is told apart",
     "@ ~", "", "1 hold right", {"5.1 verdict: Chip went under."}},
    {"a bomb on the exit comes first",
     "@ exit+bomb", "", "1 hold right", {"5.1 verdict: Chip stepped on a bomb."}},
    {"a win beats a clone's death, and then costs no frame",
     "rover chip+right+clone_machine E / . switch_on+wires+u .", "time 10", "",
     {"4.1 #2.kind: chip", "4.2 #2: gone", "4.2 outcome: won", "4.2 clock_frames: 588"}},
    {"a player and its clone leave together",
     ". dirt_block+black_button+wires+d . . / "
     "switch_off+wires+r chip+right+clone_machine . E / ball+up E . .", "#1 speed_boots",
     "7 hold right",
     {"9.1 players_left: -1", "9.1 outcome: stuck",
      "9.1 verdict: Stuck: too many players left at once."}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_level_ends, endings)

START_TEST(the_score_adds_number_time_and_bonus)
{
    struct dig dig = cc2_dig("@ flag_100 E", "time 30", "21 hold right");
    sim_run_until(dig.sim, 200);
    ck_assert_int_eq(dig.sim->state->outcome, OUTCOME_WON);
    ck_assert_int_eq(cc2_points(cc2_of(dig.sim), 3), 3 * 500 + 29 * 10 + 100);
    ck_assert_int_eq(cc2_seconds_taken(cc2_of(dig.sim)), 2);
    dig_free(&dig);
}
END_TEST

START_TEST(a_level_with_no_room_for_an_actor_is_stuck)
{
    struct dig dig = cc2_dig("chip+right .", "#0 bowling_ball", "1 drop");
    cc2_of(dig.sim)->state->next_id = INT32_MAX;
    dig_check(
        dig, &(struct scenario){"the ids have run out",
                                .claims = {"1 outcome: stuck",
                                           "1 verdict: Stuck: there is no room for more actors."}});
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_level_ends, 0, COUNT_OF(endings));
    add_test(suite, the_score_adds_number_time_and_bonus);
    add_test(suite, a_level_with_no_room_for_an_actor_is_stuck);
}
