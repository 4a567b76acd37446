/* Traps and clone machines. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario traps[] = {
    {"on arrival",
     "ball+right trap_closed . @", "", "", {"5.1 #0.state: held", "10 #0.x: 1"}},
    {"a player is kept in but not held",
     "@ trap_closed .", "", "1 hold right", {"10 #0: 1,0 right resting"}},
    {"a ghost passes through",
     "ghost+right trap_closed . @", "", "", {"5.2 #0.x: 2"}},
    {"a press sends the captive out at once",
     "@ brown_button dirt_block+right+trap_closed .", "", "1 hold right; 2 hold none",
     {"0 #1.state: held", "5.1 @2,0: trap_open", "5.1 #1: 3,0 right moving"}},
    {"and a player too",
     "ball+right brown_button chip+down+trap_closed / . . .", "", "", {"5.1 #1: 2,1 down moving"}},
    {"a button that starts occupied opens it with no try",
     "chip+brown_button dirt_block+right+trap_closed .", "", "",
     {"0 @1,0: trap_open", "3 #1: 1,0 right resting"}},
    {"it stays open while any button is pressed",
     "chip+brown_button dirt_block+brown_button trap_closed / . . .", "", "1 hold down",
     {"0 @2,0.presses: 2", "1 @2,0.presses: 1", "1 @2,0: trap_open"}},
    {"and holds even a captive that is moving",
     "chip+brown_button ball+right trap_open . / . . . .", "", "2 hold down",
     {"2 @2,0: trap_closed", "2 #1.held: 1", "10 #1: 2,0 right held"}},
    {"a press on an open trap makes no try",
     "@ brown_button dirt_block+right+trap_open .", "", "1 hold right; 2 hold none", {"8 #1.x: 2"}},
    {"nor does one that is still coming in",
     "ball+right trap_closed . @ brown_button", "#1 speed_boots", "1 hold right",
     {"3.1 @1,0: trap_open", "3.1 #0: 1,0 right moving", "3.1 #0.steps: 6"}},
    {"destroying the presser releases it",
     "dirt_block+brown_button+bomb trap_closed @", "", "",
     {"0 @1,0: trap_open", "1.0 @1,0: trap_closed"}},
    {"the count stops at 0",
     "chip+right+brown_button . . / . . trap_closed", "#0 bowling_ball", "1 drop; 2 hold down",
     {"1 @2,1.presses: 0", "2 #0.y: 1", "2 @2,1.presses: 0"}},
    {"a captive that shuts its own trap still leaves, and stays held",
     "mirror_chip+trap_open dirt_block+brown_button . . / @ . . .", "", "1 hold right",
     {"1 #0.x: 1", "1 #0.held: 1", "10 #0: 1,0 right held"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_trap_holds_its_captive, traps)

/* clang-format off */
static const struct scenario machines[] = {
    {"the original leaves, and a copy is held",
     "@ red_button glider+right+clone_machine . .", "#1 cleats", "1 hold right; 2 hold none",
     {"5.1 #1: 3,0 right moving", "5.1 #1.tool_1: cleats", "5.1 #2: 2,0 right held",
      "5.1 #2.kind: glider", "5.1 #2.tool_1: none"}},
    {"a red button clones ahead only",
     "@ red_button glider+up+clone_machine .", "", "1 hold right; 2 hold none",
     {"5.1 #1: 2,0 up held", "5.1 #1.slide: none", "5.1 #2: gone"}},
    {"the copy has the memory",
     "@ red_button directional_block+right+arrows+ul+clone_machine .", "",
     "1 hold right; 2 hold none", {"5.1 #2.arrows: ul"}},
    {"a cloned player does not add to the players left",
     "@ red_button melinda+right+clone_machine .", "", "1 hold right; 2 hold none",
     {"5.1 #2.kind: melinda", "5.1 players_left: 2"}},
    {"an empty machine does nothing",
     "@ red_button clone_machine", "", "1 hold right", {"5.1 next_id: 1"}},
    {"a ghost that arrives is held",
     "ghost+right clone_machine . @", "", "", {"10 #0: 1,0 right held"}},
    {"one that is still on its way is not cloned",
     "@ red_button ghost+right clone_machine .", "#0 speed_boots", "1 hold right; 2 hold none",
     {"3.1 #1.x: 3", "3.1 next_id: 2"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_machine_clones, machines)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_trap_holds_its_captive, 0, COUNT_OF(traps));
    add_loop_test(suite, a_machine_clones, 0, COUNT_OF(machines));
}
