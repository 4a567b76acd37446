/* What gives power, and when. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario buttons[] = {
    {"a pink button, in the frames of a rest",
     "@ pink_button+wires+d .", "", "1 hold right",
     {"5.0 @1,0.powered: none", "5.1 @1,0.powered: d", "5.2 @1,0.powered: none"}},
    {"a switch, a pass late",
     "@ switch_off+wires+d", "", "1 hold right", {"5.1 @1,0.powered: none", "5.2 @1,0.powered: d"}},
    {"a switch that starts on",
     "@ switch_on+wires+d", "", "1 hold right",
     {"0 @1,0.powered: none", "1.0 @1,0.powered: d", "5.1 @1,0.powered: d",
      "5.2 @1,0.powered: none"}},
    {"a black button, until a pass after it is pressed",
     "@ black_button+wires+d .", "", "1 hold right; 2 hold none; 7 hold right",
     {"5.1 @1,0.powered: d", "5.2 @1,0.powered: none", "7.2 @1,0.powered: none",
      "8.0 @1,0.powered: d"}},
    {"even an occupied one gives in the first pass",
     "@ dirt_block+black_button+wires+d", "", "",
     {"1.0 @1,0.powered: d", "1.1 @1,0.powered: none"}},
    {"a lightning bolt powers all four wires",
     "@ + .", "#0 lightning_bolt", "1 hold right",
     {"5.0 @1,0.powered: none", "5.1 @1,0.powered: urdl", "5.2 @1,0.powered: none"}},
    {"nothing else does",
     "@ +", "#0 cleats", "1 hold right", {"6 @1,0.powered: none"}},
    {"floor that was a teleport still has its wires",
     "chip+wires+d . .", "#0 yellow_teleport lightning_bolt",
     "1 drop; 2 hold right; 3 hold left; 7 hold none",
     {"1.1 @0,0.powered: d", "1.2 @0,0.powered: none", "10.1 @0,0: floor", "10.2 @0,0.powered: d"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_button_gives_power, buttons)

/* clang-format off */
static const struct scenario memories[] = {
    {"each gate takes a pass",
     "switch_on+wires+r not_gate+right not_gate+right @", "", "",
     {"1.0 @2,0.powered: rl", "1.1 @2,0.powered: none", "1.2 @2,0.powered: r"}},
    {"a latch keeps its bit when the power on its right goes",
     "switch_on+wires+r latch_gate+up chip+pink_button+wires+l .", "", "1 hold right",
     {"3 @1,0.powered: ul"}},
    {"a mirror latch, enabled from its left, does not",
     "switch_on+wires+r mirror_latch_gate+up chip+pink_button+wires+l .", "", "1 hold right",
     {"1.1 @1,0.powered: url", "3 @1,0.powered: l"}},
    {"a counter goes up when its right side rises",
     "@ counter_gate+4 switch_on+wires+l", "", "",
     {"1.0 @1,0.count: 4", "1.1 @1,0.count: 5", "5 @1,0.count: 5"}},
    {"from 9 it carries for one pass",
     "@ counter_gate+9 switch_on+wires+l", "", "",
     {"1.1 @1,0.count: 0", "1.1 @1,0.powered: rl", "1.2 @1,0.powered: r"}},
    {"it goes down when its bottom side rises",
     "@ counter_gate+4 / . switch_on+wires+u", "", "",
     {"1.1 @1,0.count: 3", "1.1 @1,0.powered: d"}},
    {"from 0 it borrows until the next rise",
     "counter_gate+0 pink_button+wires+l @ / switch_on+wires+u . .", "", "1 hold left; 2 hold none",
     {"1.1 @0,0.count: 9", "5.0 @0,0.powered: ud", "5.2 @0,0.count: 0", "5.2 @0,0.powered: rdl"}},
    {"both at once do not count",
     "counter_gate+4 switch_on+wires+l / switch_on+wires+u @", "", "", {"3 @0,0.count: 4"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_gate_remembers, memories)

/* The outputs are for neither input, the left, the right and both. */
START_TEST(a_gate_follows_its_truth_table)
{
    static const struct {
        const char *gate, *outputs;
    } tables[] = {
        {"and_gate", "0001"},  {"or_gate", "0111"},    {"xor_gate", "0110"},
        {"nand_gate", "1110"}, {"latch_gate", "0001"}, {"mirror_latch_gate", "0001"},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (int inputs = 0; inputs < 4; inputs++) {
            char map[160] = "";
            text_append(map, sizeof map,
                        "@ floor+wires+d . / switch_%s+wires+r %s+up switch_%s+wires+l",
                        inputs & 1 ? "on" : "off", tables[i].gate, inputs & 2 ? "on" : "off");
            const char *claim =
                tables[i].outputs[inputs] == '1' ? "2 @1,0.powered: d" : "2 @1,0.powered: none";
            cc2_scenario_check(&(struct scenario){map, map, "", "", {claim}});
        }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_button_gives_power, 0, COUNT_OF(buttons));
    add_loop_test(suite, a_gate_remembers, 0, COUNT_OF(memories));
    add_test(suite, a_gate_follows_its_truth_table);
}
