/* Green, orange and gray buttons. The others are tested with tanks, traps and wires. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario buttons[] = {
    {"green exchanges walls and floors, chips and bombs",
     "@ green_button toggle_wall toggle_floor+green_chip green_bomb purple_wall", "",
     "1 hold right; 2 hold none",
     {"5.1 @2,0: toggle_floor", "5.1 @3,0: toggle_wall", "5.1 @3,0.item: green_bomb",
      "5.1 @4,0.item: green_chip", "5.1 @5,0: purple_wall"}},
    {"two presses in a frame cancel",
     "@ green_button ghost+right green_button toggle_wall", "", "1 hold right",
     {"5.1 @4,0: toggle_wall"}},
    {"a press counts even as the level ends",
     "@ green_button+bomb toggle_wall", "", "1 hold right",
     {"5.1 outcome: lost", "5.1 @2,0: toggle_floor"}},
    {"closing does nothing to an occupant",
     "@ green_button dirt_block+toggle_floor", "", "1 hold right; 2 hold none",
     {"8 #1: 2,0 down resting"}},
    {"orange works its jet on arrival and on leaving",
     "@ orange_button . flame_jet_on", "", "1 hold right",
     {"5.1 @3,0: flame_jet_off", "5.2 @3,0: flame_jet_on"}},
    {"gray pulses the 5 by 5 square, wired or not",
     "@ gray_button . toggle_wall toggle_wall / > trap_closed swivel_ur . . / "
     ". . . flame_jet_off . / purple_wall . . . .", "", "1 hold right; 2 hold none",
     {"5.1 @3,0: toggle_floor", "5.1 @4,0: toggle_wall", "5.1 @0,1: force_left",
      "5.1 @1,1: trap_closed", "5.1 @2,1: swivel_dr", "5.1 @3,2: flame_jet_on",
      "5.1 @0,3: purple_wall"}},
    {"it clones ahead only",
     "@ gray_button ball+up+clone_machine ball+right+clone_machine .", "",
     "1 hold right; 2 hold none", {"5.1 #1: 2,0 up held", "5.1 #2: 4,0 right moving"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_button_changes_the_map, buttons)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_button_changes_the_map, 0, COUNT_OF(buttons));
}
