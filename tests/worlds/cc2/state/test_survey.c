/* The links and circuits that are worked out at the start. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario links[] = {
    {"a brown button to the next trap of either form",
     "trap_closed brown_button @ / . trap_open trap_closed", "", "",
     {"0 @1,0.link_x: 1", "0 @1,0.link_y: 1"}},
    {"a red button to the next machine, wrapping round",
     ". clone_machine clone_machine / red_button trap_open @", "", "",
     {"0 @0,1.link_x: 1", "0 @0,1.link_y: 0"}},
    {"a button may find nothing, and then does nothing",
     "@ red_button brown_button orange_button .", "", "1 hold right",
     {"0 @1,0.link_x: -1", "0 @2,0.link_x: -1", "0 @3,0.link_x: -1", "17.1 #0.x: 4"}},
    {"an orange button to the nearest jet",
     "flame_jet_on orange_button @ flame_jet_off", "", "", {"0 @1,0.link_x: 0"}},
    {"a ring starts at the right",
     "@ flame_jet_on . / flame_jet_on orange_button flame_jet_off", "", "", {"0 @1,1.link_x: 2"}},
    {"and runs anticlockwise",
     "flame_jet_on . @ / . orange_button . / flame_jet_on . flame_jet_on", "", "",
     {"0 @1,1.link_x: 0", "0 @1,1.link_y: 0"}},
    {"the last ring is one more than the longer side",
     "orange_button . . . / . . . . / . . . . / @ . flame_jet_on .", "", "", {"0 @0,0.link_x: 2"}},
    {"a jet beyond it is not found",
     "orange_button . . . / . . . . / . . . . / @ . . flame_jet_on", "", "", {"0 @0,0.link_x: -1"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_button_is_linked, links)

/* clang-format off */
static const struct scenario circuits[] = {
    {"three wires join",
     "switch_on+wires+r floor+wires+lrd steel_wall+wires+lu @", "", "",
     {"1.0 @1,0.powered: rdl", "1.0 @2,0.powered: ul"}},
    {"four cross",
     "switch_on+wires+r + steel_wall+wires+urdl @", "", "",
     {"1.0 @1,0.powered: rl", "1.0 @2,0.powered: rl"}},
    {"a blue teleport joins all four",
     "switch_on+wires+r blue_teleport+wires+urdl @", "", "", {"1.0 @1,0.powered: urdl"}},
    {"a black button joins only opposite sides",
     "switch_on+wires+r chip+black_button+wires+lrd", "", "", {"2 @1,0.powered: rl"}},
    {"a red teleport joins none",
     "switch_on+wires+r red_teleport+wires+lr @", "", "", {"1.0 @1,0.powered: l"}},
    {"nor a pink button or a switch",
     "pink_button+wires+lr switch_on+wires+lr switch_off+wires+lr . @", "", "",
     {"1.0 @0,0.powered: r", "1.0 @2,0.powered: l"}},
    {"a listener has a terminal where a wire comes, and joins none",
     "switch_on+wires+r toggle_wall - @", "", "", {"0 @1,0.wired: rl", "1.0 @1,0.powered: l"}},
    {"a random force floor is no listener",
     "switch_on+wires+r force_random @", "", "", {"0 @1,0.wired: none"}},
    {"a row's end joins the next row's start",
     "@ switch_on+wires+r / purple_wall .", "", "", {"1.0 @0,1.powered: l"}},
    {"a tunnel passes under what is between",
     "switch_on+wires+r floor+wires+lr+tunnels+r toggle_wall - floor+wires+lr+tunnels+l @", "", "",
     {"1.0 @2,0.wired: r", "1.0 @3,0.powered: none", "1.0 @4,0.powered: rl"}},
    {"tunnels nest",
     "switch_on+wires+r floor+wires+lr+tunnels+r floor+wires+r+tunnels+r "
     "floor+wires+l+tunnels+l floor+wires+l+tunnels+l @", "", "",
     {"1.0 @3,0.powered: none", "1.0 @4,0.powered: l"}},
    {"they run down as well",
     "switch_on+wires+r floor+wires+ld+tunnels+d / @ # / . floor+wires+u+tunnels+u", "", "",
     {"1.0 @1,2.powered: u"}},
    {"a tunnel ends at the edge",
     "@ switch_on+wires+r floor+wires+lr+tunnels+r / floor+wires+l+tunnels+l . .", "", "",
     {"1.0 @0,1.powered: none"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(wires_are_traced, circuits)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_button_is_linked, 0, COUNT_OF(links));
    add_loop_test(suite, wires_are_traced, 0, COUNT_OF(circuits));
}
