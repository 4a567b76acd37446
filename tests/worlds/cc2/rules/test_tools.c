/* Picking up, dropping, cycling and bowling. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario inventories[] = {
    {"the newest is last, and may repeat",
     "@ c f c", "", "1 hold right", {"13.1 #0.tools: cleats fire_boots cleats none"}},
    {"a fifth takes the place of the oldest",
     "@ w", "#0 cleats helmet bribe bribe", "1 hold right",
     {"5.1 #0.tools: helmet bribe bribe flippers", "5.1 @1,0.item: cleats"}},
    {"not if the oldest is a teleport with no floor",
     "@ flippers+gravel", "#0 yellow_teleport helmet bribe bribe", "1 hold right",
     {"5.1 #0.tool_1: yellow_teleport", "5.1 @1,0.item: flippers"}},
    {"the oldest is dropped, and not picked up again",
     "@ .", "#0 cleats helmet", "1 drop",
     {"3 @0,0.item: cleats", "3 #0.tools: helmet none none none"}},
    {"a drop needs a cell with no item",
     "chip+red_key .", "#0 cleats", "1 drop", {"1 #0.tool_1: cleats"}},
    {"cycling makes the oldest the newest",
     "@ .", "#0 cleats helmet bribe", "1 cycle", {"1 #0.tools: helmet bribe cleats none"}},
    {"and comes before a drop",
     "@ .", "#0 cleats helmet", "1 drop; 1 cycle", {"1 @0,0.item: helmet"}},
    {"on a hard slide it can cycle but not drop",
     "@ _ _ _ .", "#0 helmet bribe", "1 hold right; 2 keep drop cycle; 4 keep none",
     {"3 #0.tools: bribe helmet none none"}},
    {"a monster's tools work for it",
     "ghost+right speed_boots . . @", "", "", {"5.2 #0.length: 6"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(tools_come_and_go_in_order, inventories)

/* clang-format off */
static const struct scenario cc1_levels[] = {
    {"once each",
     "@ w c w s f", "cc1_boots yes", "1 hold right",
     {"13.1 #0.tools: cleats flippers none none", "13.1 @3,0.item: none",
      "21.1 #0.tools: cleats suction_boots fire_boots flippers"}},
    {"no other tool is picked up",
     "@ hiking_boots", "cc1_boots yes", "1 hold right", {"5.1 @1,0.item: hiking_boots"}},
    {"nothing is dropped or cycled",
     "@ .", "cc1_boots yes; #0 cleats flippers", "1 drop; 1 cycle",
     {"1 #0.tools: cleats flippers none none"}},
    {"nothing is sealed, but a sign still stops",
     "@ no_sign+cleats no_sign+cleats", "cc1_boots yes", "1 hold right",
     {"5.1 #0.tool_1: cleats", "6 #0.x: 1"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(cc1_boots_are_kept_in_order, cc1_levels)

/* clang-format off */
static const struct scenario bowlings[] = {
    {"it starts at once, and the bowler keeps its cell",
     "chip+right . . #", "#0 bowling_ball red_key", "1 drop",
     {"1 #1: 1,0 right moving", "1 #1.keys: 0 0 0 0", "1 @0,0.occupant: 0", "5.0 #1.state: resting",
      "5.2 #1.x: 2", "9.2 #1.kind: explosion"}},
    {"against a wall it is used up",
     "chip+right #", "#0 bowling_ball", "1 drop",
     {"1 #1: gone", "1 #0.tool_1: none", "1 @0,0.occupant: 0"}},
    {"what its test did stays done",
     "chip+right O", "#0 bowling_ball", "1 drop", {"1 #1.kind: explosion", "1 #2: gone"}},
    {"it destroys what it meets, and itself",
     "chip+right . O", "#0 bowling_ball", "1 drop",
     {"5.2 #1.kind: explosion", "5.2 #2.kind: explosion"}},
    {"a helmet is no help against it",
     "chip+right . &", "#0 bowling_ball; #1 helmet", "1 drop",
     {"5.2 verdict: Melinda met a bowling ball."}},
    {"nor against running into it",
     "chip+right . .", "#0 bowling_ball", "1 drop; 1 hold right",
     {"1 verdict: Chip met a bowling ball."}},
    {"with a slide it rebounds",
     "chip+right _ #", "#0 bowling_ball", "1 drop", {"3.1 verdict: Chip met a bowling ball."}},
    {"it needs a cell with no item",
     "chip+right+red_key .", "#0 bowling_ball", "1 drop", {"1 #0.tool_1: bowling_ball"}},
    {"its leaving acts under the bowler",
     "chip+right+recessed_wall .", "#0 bowling_ball", "1 drop", {"1 @0,0: wall"}},
    {"but not on a black button",
     "chip+right+black_button .", "#0 bowling_ball", "1 drop", {"1 @0,0.pressed: 1"}},
    {"a fifth tool bowls it",
     "@ w .", "#0 bowling_ball bribe bribe bribe", "1 hold right; 2 hold none",
     {"5.1 #1.x: 2", "5.1 #0.tool_4: flippers", "5.1 @1,0.item: none"}},
    {"and stays where it lies if that fails",
     "@ w #", "#0 bowling_ball bribe bribe bribe", "1 hold right; 2 hold none",
     {"5.1 #0.tools: bribe bribe bribe none", "5.1 @1,0.item: flippers"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_ball_is_bowled, bowlings)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, tools_come_and_go_in_order, 0, COUNT_OF(inventories));
    add_loop_test(suite, cc1_boots_are_kept_in_order, 0, COUNT_OF(cc1_levels));
    add_loop_test(suite, a_ball_is_bowled, 0, COUNT_OF(bowlings));
}
