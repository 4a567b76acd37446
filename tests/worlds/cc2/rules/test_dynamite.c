/* Dynamite that is lit on 1.2 blasts its three rings on 86.1, 86.2 and 87.0. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario lightings[] = {
    {"as a player leaves it, with a copy of the inventory",
     "@ .", "#0 dynamite helmet red_key", "1 drop; 1 hold right",
     {"1 #1: 0,0 right resting", "1 #1.kind: lit_dynamite", "1 #1.countdown: 256",
      "1 #1.tool_1: helmet", "1 #1.red_keys: 1", "1 @0,0.item: none", "2.0 #1.countdown: 255"}},
    {"the terrain feels no leaving",
     "chip+dynamite+turtle .", "", "1 hold right", {"1 @0,0: turtle"}},
    {"not if it is sealed",
     "chip+dynamite+no_sign .", "", "1 hold right", {"1 @0,0.item: dynamite"}},
    {"nor by a mirror",
     "mirror_chip+dynamite . / @ .", "", "1 hold right", {"1 #0.x: 1", "1 @0,0.item: dynamite"}},
    {"the fuse waits while it has a slide",
     "chip+dynamite+force_right . .", "#0 helmet", "",
     {"1.1 #1.kind: lit_dynamite", "3 #1.countdown: 255"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(dynamite_is_lit, lightings)

/* clang-format off */
static const struct scenario blasts[] = {
    {"ring by ring, but for the tips",
     ". . . . chip+dynamite # # # / . . . . # # # #", "", "1 hold left",
     {"86.0 @5,0: wall", "86.1 @5,0: floor", "86.1 @6,0: wall", "86.2 @6,0: floor",
      "86.2 @6,1: wall", "87.0 @6,1: floor", "87.0 @7,0: wall", "87.0 @7,1: wall"}},
    {"then its own cell, whose floor becomes fire",
     ". . . . chip+dynamite", "", "1 hold left",
     {"86.2 #1.kind: lit_dynamite", "87.0 #1.kind: explosion", "87.0 @4,0: fire"}},
    {"a levelled cell has a new explosion, and floor has none",
     ". . . . chip+dynamite water", "", "1 hold left",
     {"86.1 @5,0.occupant: 2", "86.1 #2.kind: explosion", "86.1 @3,0.occupant: -1"}},
    {"steel, sockets and gates stay",
     ". . . . chip+dynamite X = / . . . . not_gate+up . .", "", "1 hold left",
     {"88 @5,0: steel_wall", "88 @6,0: socket", "88 @4,1: not_gate"}},
    {"items, signs and thin walls go, and chips are still needed",
     ". . . . chip+dynamite ic_chip+no_sign+thin_walls+ud", "", "1 hold left",
     {"88 @5,0.item: none", "88 @5,0.no_sign: 0", "88 @5,0.thin_walls: none", "88 chips: 1"}},
    {"terrain stays under an actor, and an ice block leaves water",
     ". . . . chip+dynamite dirt_block+gravel o", "", "1 hold left",
     {"87 #1.kind: explosion", "87 @5,0: gravel", "87 @6,0: water"}},
    {"a canopy shelters all but the thin walls",
     ". . . . chip+dynamite dirt_block+canopy+cleats+thin_walls+u", "", "1 hold left",
     {"88 @5,0.canopy: 0", "88 @5,0.thin_walls: none", "88 @5,0.item: cleats",
      "88 #1.kind: dirt_block"}},
    {"and dynamite",
     ". . . . chip+dynamite+canopy", "", "1 hold left",
     {"87.0 #1.kind: explosion", "87.0 @4,0: floor"}},
    {"a player who stays near is lost",
     ". chip+dynamite", "", "1 hold left", {"86.1 verdict: Chip was too near the dynamite."}},
    {"a source that is gone gives nothing",
     ". . . . chip+dynamite switch_on+wires+r - purple_wall", "", "1 hold left",
     {"86.0 @7,0: purple_floor", "86.2 @7,0: purple_wall"}},
    {"a link to a cell that was levelled does nothing",
     "brown_button . . . . chip+dynamite trap_closed", "",
     "1 hold left; 14 hold none; 90 hold left", {"95 #0: 0,0 left resting", "95 @6,0: floor"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(dynamite_blasts_three_rings, blasts)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, dynamite_is_lit, 0, COUNT_OF(lightings));
    add_loop_test(suite, dynamite_blasts_three_rings, 0, COUNT_OF(blasts));
}
