/* The four colours of teleport, and gates between blue ones. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario blues[] = {
    {"the nearest backward, and a hard slide out",
     "T . T . @ T .", "", "1 hold right; 2 hold left",
     {"1 #0.slide: hard", "5.0 #0.x: 5", "5.1 #0: 2,0 right resting", "5.2 #0: 3,0 right moving"}},
    {"it wraps, and passes over those that are shut or taken",
     "@ T . T . T # dirt_block+blue_teleport .", "", "1 hold right", {"5.1 #0.x: 3"}},
    {"with no way out it goes straight on",
     "T # @ T .", "", "1 hold right", {"5.1 #0.x: 3", "5.2 #0.x: 4"}},
    {"and if that is blocked it loses its slide",
     "@ T #", "", "1 hold right; 2 hold none", {"5.1 #0.slide: hard", "5.2 #0.slide: none"}},
    {"a test from a candidate really pushes",
     "T O . @ T", "", "1 hold right", {"5.1 #1.x: 0", "5.1 #0: 2,0 right moving"}},
    {"the walk goes on after a test has killed",
     "T . T blue_tank+up @ T", "", "1 hold right", {"5.1 #1.kind: explosion", "5.1 #1.x: 0"}},
    {"one who starts on it is not sent",
     "T . chip+blue_teleport .", "", "", {"5 #0.x: 2"}},
    {"a bowling ball that cannot leave explodes",
     "chip+right T #", "#0 bowling_ball", "1 drop",
     {"5.0 #1.kind: rolling_ball", "5.1 #1.kind: explosion"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_blue_teleport_searches_backward, blues)

/* clang-format off */
static const struct scenario networks[] = {
    {"a wired one keeps to its circuit",
     "blue_teleport+wires+d . T . @ blue_teleport+wires+d / "
     "floor+wires+ur - - - - floor+wires+ul", "", "1 hold right", {"5.1 #0: 0,0 right resting"}},
    {"an unwired one passes over wired ones",
     "T . blue_teleport+wires+d . @ T", "", "1 hold right", {"5.1 #0.x: 0"}},
    {"an actor waits in a gate whose output is powered, and goes on next frame",
     "@ . . / blue_teleport+wires+r or_gate+down - / "
     ". blue_teleport+wires+ur switch_on+wires+l / . . .", "", "1 hold down",
     {"5.1 #0: 1,1 down held", "5.1 #0.despawned: 1", "5.1 @1,1.occupant: -1",
      "5.2 #0: 1,2 down resting", "6.0 #0: 1,3 down moving"}},
    {"a gate whose output is unpowered is passed over",
     "@ . . / blue_teleport+wires+r or_gate+down . / . blue_teleport+wires+u . / . . .", "",
     "1 hold down", {"5.1 #0: 0,1 down resting", "5.2 #0.y: 2"}},
    {"with no way on it stays inside, and the gate takes no other",
     "ball+down . ball+down @ / "
     "blue_teleport+wires+r nand_gate+down blue_teleport+wires+l . / . . . .", "", "",
     {"5.1 #1: 1,1 down held", "5.1 #0: 0,1 down resting", "20 #1: 1,1 down held"}},
    {"it goes one gate further on each frame",
     "@ . . / blue_teleport+wires+r nand_gate+down . / . floor+wires+ur nand_gate+down / "
     ". . blue_teleport+wires+u / . . .", "", "1 hold down",
     {"5.1 #0: 1,1 down held", "5.2 #0: 2,2 down held", "6.0 #0: 2,3 down resting"}},
    {"the original hangs on a wired one after wrapping",
     "@ T . blue_teleport+wires+d .", "", "1 hold right",
     {"5.1 outcome: stuck", "5.1 #0.x: 1",
      "5.1 verdict: Stuck: the original game hangs on these teleports."}},
    {"but not if an unwired one came first",
     "@ T . blue_teleport+wires+d T #", "", "1 hold right", {"5.2 #0.x: 2", "6 outcome: playing"}},
    {"nor if its circuit begins before the first unwired blue one",
     "red_teleport floor+wires+d @ T . / . blue_teleport+wires+u . . .", "", "1 hold right",
     {"5.2 #0.x: 4", "6 outcome: playing"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(wires_keep_blue_teleports_apart, networks)

/* clang-format off */
static const struct scenario reds[] = {
    {"the next forward, with a soft slide",
     "red_teleport . @ red_teleport # red_teleport .", "", "1 hold right",
     {"5.1 #0: 5,0 right resting", "5.1 #0.slide: soft", "5.1 #0.momentum: 1"}},
    {"right comes before back",
     "@ red_teleport . red_teleport # / . . . . .", "", "1 hold right",
     {"5.1 #0: 3,0 down resting"}},
    {"back comes before left",
     ". . . . . / @ red_teleport . red_teleport #", "", "1 hold right",
     {"5.1 #0: 3,1 left resting"}},
    {"a player may steer out of it",
     "@ red_teleport . red_teleport . / . . . . .", "", "1 hold right; 2 hold down",
     {"5.2 #0: 3,1 down moving"}},
    {"one whose wire joins nothing is off",
     "@ red_teleport+wires+u . red_teleport .", "", "1 hold right",
     {"5.1 #0.x: 1", "5.1 #0.momentum: 1"}},
    {"one that is off is passed over, and a powered one is not",
     "@ red_teleport red_teleport+wires+u . switch_on+wires+r red_teleport+wires+l .", "",
     "1 hold right", {"5.1 #0.x: 5"}},
    {"with no way out it is put back",
     "@ red_teleport # red_teleport #", "", "1 hold right", {"5.1 #0: 1,0 right resting"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_red_teleport_searches_forward, reds)

/* clang-format off */
static const struct scenario greens[] = {
    {"the first draws, 1 and 3, skip one and start left",
     "@ green_teleport . green_teleport . green_teleport .", "", "1 hold right",
     {"5.1 #0: 5,0 left resting", "5.1 random_b: 3"}},
    {"the other directions follow clockwise",
     "@ green_teleport # green_teleport .", "", "1 hold right", {"5.1 #0: 3,0 right resting"}},
    {"alone, it draws nothing",
     "@ green_teleport .", "", "1 hold right", {"5.1 #0.x: 1", "5.1 random_b: 0"}},
    {"a taken one counts, and skipping to its own ends the walk",
     "@ green_teleport . dirt_block+green_teleport . green_teleport .", "", "1 hold right",
     {"5.1 #0: 1,0 right resting"}},
    {"skipping may pass its own: after a blob has drawn twice, 7 mod 5 are skipped",
     "blob # @ green_teleport dirt_block+green_teleport dirt_block+green_teleport "
     "dirt_block+green_teleport dirt_block+green_teleport . green_teleport", "#1 speed_boots",
     "1 hold right", {"3.1 #1: 9,0 left resting"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_green_teleport_draws_lots, greens)

/* clang-format off */
static const struct scenario yellows[] = {
    {"it searches backward",
     "yellow_teleport . @ yellow_teleport . yellow_teleport .", "", "1 hold right",
     {"5.1 #0: 0,0 right resting", "5.1 #0.slide: soft", "5.1 #0.momentum: 1"}},
    {"with no way out it is picked up",
     "yellow_teleport # @ yellow_teleport .", "", "1 hold right; 2 hold none",
     {"5.1 @3,0: floor", "5.1 #0.tool_1: yellow_teleport", "5.1 #0.slide: none"}},
    {"not with CC1 boots",
     "@ yellow_teleport .", "cc1_boots yes", "1 hold right",
     {"5.1 @1,0: yellow_teleport", "5.1 #0.slide: soft"}},
    {"a drop sends nobody",
     "@ yellow_teleport .", "#0 yellow_teleport", "1 drop",
     {"1 @0,0: yellow_teleport", "3 #0.x: 0"}},
    {"it needs floor",
     "chip+gravel .", "#0 yellow_teleport", "1 drop",
     {"1 @0,0: gravel", "1 #0.tool_1: yellow_teleport"}},
    {"one that a fifth tool displaces sends at once",
     "yellow_teleport . @ helmet", "#0 yellow_teleport cleats cleats cleats", "1 hold right",
     {"5.1 @3,0: yellow_teleport", "5.1 #0.x: 0", "5.1 #0.tool_4: helmet"}},
    {"a full inventory leaves its oldest tool in its place",
     "@ yellow_teleport", "#0 helmet cleats cleats cleats", "1 hold right",
     {"5.1 @1,0: floor", "5.1 @1,0.item: helmet", "5.1 #0.tool_4: yellow_teleport"}},
    {"unless an item is there",
     "@ yellow_teleport+stopwatch", "#0 helmet cleats cleats cleats", "1 hold right",
     {"5.1 @1,0: yellow_teleport", "5.1 #0.tool_1: helmet"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_yellow_teleport_can_be_carried, yellows)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_blue_teleport_searches_backward, 0, COUNT_OF(blues));
    add_loop_test(suite, wires_keep_blue_teleports_apart, 0, COUNT_OF(networks));
    add_loop_test(suite, a_red_teleport_searches_forward, 0, COUNT_OF(reds));
    add_loop_test(suite, a_green_teleport_draws_lots, 0, COUNT_OF(greens));
    add_loop_test(suite, a_yellow_teleport_can_be_carried, 0, COUNT_OF(yellows));
}
