/* How a player reads the keys. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario steerings[] = {
    {"only the keys of a .2 frame count",
     "@ .", "", "1.0 hold right; 1.2 hold none", {"3 #0.x: 0"}},
    {"opposite keys cancel all",
     ". @ . / . . .", "", "1 hold left right down", {"1 #0: 1,0 down resting"}},
    {"with both ways open, the vertical if it faces so",
     "@ . / . .", "", "1 hold right down", {"1 #0: 0,1 down moving"}},
    {"or else the horizontal",
     "chip+up . / . .", "", "1 hold right down", {"1 #0: 1,0 right moving"}},
    {"with one open, that one",
     "chip+right # / . .", "", "1 hold right down", {"1 #0: 0,1 down moving"}},
    {"with neither, the horizontal",
     "@ # / # .", "", "1 hold right down", {"1 #0: 0,0 right resting", "1 #0.straining: 1"}},
    {"both are tested, so it pushes a block in passing",
     "@ O . / . . .", "", "1 hold right down", {"1 #0.y: 1", "1 #1.x: 2"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(direction_keys_steer, steerings)

/* clang-format off */
static const struct scenario swaps[] = {
    {"to the next in turn order",
     "@ & @", "", "1 swap; 2 swap; 3 swap",
     {"0 active: 0", "1 active: 2", "2 active: 1", "3 active: 0"}},
    {"one press moves both if the new one's turn is to come",
     "@ & / . .", "", "1 swap; 2 swap; 2 hold down", {"2 active: 0", "2 #0.y: 1", "2 #1.y: 1"}},
    {"and only the old one if not",
     "@ & / . .", "", "1 swap; 1 hold down", {"1 #0.y: 1", "1 #1.y: 0"}},
    {"not with one player left",
     "@ .", "", "1 swap", {"1 active: 0"}},
    {"a press waits for a player that listens",
     "@ . &", "", "1 hold right; 2 hold none; 2 swap",
     {"5.1 active: 0", "5.1 pressed: swap", "5.2 active: 1", "5.2 pressed: none"}},
    {"a key that is kept down acts on every tic",
     "@ &", "", "1 keep swap; 4 keep none",
     {"1 active: 1", "2 active: 0", "3 active: 1", "4 active: 1"}},
    {"when the active player leaves",
     "@ E &", "", "1 hold right; 2 hold none",
     {"5.1 #0: gone", "5.1 active: 1", "5.1 players_left: 1"}},
    {"a player in a trap can still drop and swap",
     "chip+trap_closed &", "#0 cleats", "1 drop; 1 swap", {"1 @0,0.item: cleats", "1 active: 1"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(control_passes, swaps)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, direction_keys_steer, 0, COUNT_OF(steerings));
    add_loop_test(suite, control_passes, 0, COUNT_OF(swaps));
}
