/* How wired terrain reacts to power. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario pulses[] = {
    {"a frame after the power rises, and only then",
     "@ pink_button+wires+d . / . toggle_wall .", "", "1 hold right; 2 hold none; 8 hold right",
     {"5.1 @1,1: toggle_wall", "5.2 @1,1: toggle_floor", "12 @1,1: toggle_floor"}},
    {"a purple wall also when it falls",
     "@ pink_button+wires+d . / . purple_wall .", "", "1 hold right; 2 hold none; 8 hold right",
     {"5.2 @1,1: purple_floor", "8.2 @1,1: purple_floor", "9.0 @1,1: purple_wall"}},
    {"force floors reverse",
     "@ ^ . / < switch_on+wires+urdl > / . v .", "", "",
     {"1.1 @1,0: force_down", "1.1 @0,1: force_right", "1.1 @2,1: force_left",
      "1.1 @1,2: force_up"}},
    {"swivels turn clockwise",
     "@ swivel_ur . / swivel_dr switch_on+wires+urdl swivel_dl / . swivel_ul .", "", "",
     {"1.1 @1,0: swivel_dr", "1.1 @0,1: swivel_dl", "1.1 @2,1: swivel_ul", "1.1 @1,2: swivel_ur"}},
    {"jets and open walls change form",
     "@ flame_jet_on . / flame_jet_off switch_on+wires+urdl toggle_floor / . purple_floor .", "",
     "",
     {"1.1 @1,0: flame_jet_off", "1.1 @0,1: flame_jet_on", "1.1 @2,1: toggle_wall",
      "1.1 @1,2: purple_wall"}},
    {"a second source on a powered cell gives no pulse",
     "switch_on+wires+r toggle_wall pink_button+wires+l @", "", "1 hold left",
     {"1.1 @1,0: toggle_floor", "5.2 @1,0: toggle_floor"}},
    {"a railroad's switch advances",
     "switch_on+wires+r railroad+ur+dl+ud+switch+ur @", "", "", {"1.1 @1,0.track: dl"}},
    {"a machine tries right, back and left too",
     "switch_on+wires+r ball+up+clone_machine # / @ . .", "", "",
     {"1.1 #0: 1,1 down moving", "1.1 #2: 1,0 down held"}},
    {"the last machine in reading order goes first",
     "ball+right+clone_machine . ball+left+clone_machine @ / "
     "switch_on+wires+u . switch_on+wires+u .", "", "",
     {"1.1 #1: 1,0 left moving", "1.1 #0.state: moving", "1.1 #0.y: 1"}},
    {"a jet that lights burns a block that was idle",
     "@ pink_button+wires+r ice_block+flame_jet_off", "", "1 hold right; 2 hold none",
     {"5.1 #1.kind: ice_block", "5.2 #1.kind: explosion"}},
    {"a force floor that reverses turns its rider",
     "# ice_block+force_left . / . pink_button+wires+u @", "", "1 hold left; 2 hold none",
     {"5.1 #0.x: 1", "5.2 #0: 2,0 right moving"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_listener_gets_a_pulse, pulses)

/* clang-format off */
static const struct scenario traps[] = {
    {"it closes in the first pass",
     "@ ball+trap_open -", "", "", {"1.0 @1,0: trap_closed", "1.0 #1.state: held"}},
    {"it opens with no try",
     "switch_on+wires+r dirt_block+right+trap_closed . @", "", "",
     {"1.0 #0.state: held", "1.1 @1,0: trap_open", "3 #0: 1,0 right resting"}},
    {"whatever its count",
     "chip+brown_button trap_closed -", "", "",
     {"0 @1,0: trap_open", "1.0 @1,0: trap_closed", "1.0 @1,0.presses: 1"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_wired_trap_follows_its_power, traps)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_listener_gets_a_pulse, 0, COUNT_OF(pulses));
    add_loop_test(suite, a_wired_trap_follows_its_power, 0, COUNT_OF(traps));
}
