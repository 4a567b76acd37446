/* How long moves take, and what keeps an actor in its cell. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario moves[] = {
    {"a walk is twelve frames",
     "@ . .", "", "1 hold right",
     {"1.1 #0: 0,0 down resting", "1.2 #0: 1,0 right moving", "1.2 #0.steps: 11", "5.0 #0.steps: 1",
      "5.1 #0: 1,0 right resting", "5.2 #0: 2,0 right moving"}},
    {"a blob's is twice that",
     ". blob @", "", "", {"1 #0.length: 24", "9.0 #0.state: moving", "9.1 #0.state: resting"}},
    {"speed boots halve it",
     "@ . .", "#0 speed_boots", "1 hold right", {"3.1 #0: 1,0 right resting", "3.2 #0.x: 2"}},
    {"but not twice",
     "@ _ .", "#0 speed_boots", "1 hold right", {"1 #0.length: 6"}},
    {"the cells change hands at the start",
     "@ .", "", "1 hold right", {"1 @0,0.occupant: -1", "1 @1,0.occupant: 0"}},
    {"the newest actor goes first",
     "ball+right . ball+left @", "", "",
     {"1 #1: 1,0 left moving", "1 #0: 0,0 right resting", "1 #0.blocked: 1", "2.0 #0.blocked: 0"}},
    {"all decide before any starts",
     ". ball+left ball+left . @", "", "", {"1 #0.x: 0", "1 #1: 3,0 right moving"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_move_takes_its_time, moves)

/* clang-format off */
static const struct scenario exits[] = {
    {"the edge stops even a ghost",
     "@ X ghost+right", "", "", {"1 #1.x: 2"}},
    {"a failed try turns it, and its plan stays",
     "@ #", "", "1 hold right", {"1 #0: 0,0 right resting", "1 #0.plan: right", "1 #0.blocked: 1"}},
    {"its own thin wall",
     "chip+thin_walls+r .", "", "1 hold right", {"1 #0.x: 0"}},
    {"a closed trap",
     "chip+trap_closed .", "", "1 hold right", {"1 #0: 0,0 right resting"}},
    {"a corner's wall",
     "melinda+ice_ur .", "", "1 hold right", {"1 #0.x: 0"}},
    {"none of them keeps a ghost",
     "ghost+right+trap_closed+thin_walls+r . @", "", "", {"1 #0.x: 1"}},
    {"a blob cannot go from canopy to canopy",
     "canopy blob+canopy @", "", "", {"1 #0.x: 1"}},
    {"an item is not looked at under an actor",
     "ball+right explosion+cleats # @", "", "", {"1 #1: gone", "1 #0: 0,0 right resting"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_cell_keeps_an_actor_in, exits)

/* clang-format off */
static const struct scenario despawnings[] = {
    {"of two actors in a cell the later occupies it",
     "dirt_block+ice_block @", "", "", {"0 #0.despawned: 1", "0 @0,0.occupant: 1"}},
    {"nothing meets the other",
     "@ blue_tank+up+dirt_block .", "", "1 hold right", {"1 #0.x: 1", "5 outcome: playing"}},
    {"its move empties the cell, whoever is there",
     "ball+right+dirt_block . @", "", "", {"1 #0.despawned: 0", "1 #1.despawned: 1"}},
    {"it still feels its cell",
     "@ orange_button ice_block+dirt_block+flame_jet_off", "", "1 hold right; 2 hold none",
     {"5.2 #1.kind: explosion"}},
    {"a wreck's removal empties its cell too",
     "explosion+dirt_block @", "", "",
     {"5.2 #1.despawned: 0", "6.0 #0: gone", "6.0 #1.despawned: 1"}},
    {"a drop while despawned is a crash of the original",
     "chip+dirt_block .", "#0 cleats", "1 drop",
     {"1 outcome: stuck", "1 verdict: Stuck: a despawned actor put down a tool."}},
};
/* clang-format on */
CC2_SCENARIO_TEST(despawning_follows_from_taking_a_cell, despawnings)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_move_takes_its_time, 0, COUNT_OF(moves));
    add_loop_test(suite, a_cell_keeps_an_actor_in, 0, COUNT_OF(exits));
    add_loop_test(suite, despawning_follows_from_taking_a_cell, 0, COUNT_OF(despawnings));
}
