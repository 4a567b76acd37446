/* Collisions, pushes and hooks. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario collisions[] = {
    {"a player walks into a monster",
     "@ blue_tank+up", "", "1 hold right",
     {"1 #0.kind: explosion", "1 outcome: lost", "1 active: -1"}},
    {"a monster walks into a player",
     "ball+right @", "", "", {"1 #1.kind: explosion", "1 verdict: Chip met a monster."}},
    {"a mirror is a monster",
     "@ mirror_melinda", "", "1 hold right", {"1 outcome: lost"}},
    {"a helmet on the player saves it",
     "ball+right @", "#1 helmet", "", {"3 outcome: playing"}},
    {"so does one on the monster",
     "@ blue_tank+up", "#1 helmet", "1 hold right", {"3 #0: 0,0 right resting"}},
    {"a block crushes a player",
     "dirt_block+force_right &", "", "", {"1.1 verdict: Melinda was hit by a block."}},
    {"players only stop each other",
     "@ & .", "", "1 hold right", {"3 #0.x: 0", "3 #1.x: 1"}},
    {"a wreck stops a player until it is gone",
     "@ explosion", "", "1 hold right", {"5 #0.x: 0", "6 #0.x: 1"}},
    {"anyone else clears it away",
     "ball+right explosion @", "", "", {"1 #1: gone", "1 #0.x: 1"}},
    {"a fireball melts an ice block on floor",
     "fireball+right o @", "", "", {"1 #1.kind: splash", "1 @1,0: water"}},
    {"or on water",
     "fireball+right ice_block+water @", "", "", {"1 #1.kind: splash"}},
    {"but not elsewhere",
     "fireball+right ice_block+toggle_floor @", "", "", {"1 #1.kind: ice_block"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(actors_collide, collisions)

/* clang-format off */
static const struct scenario pushes[] = {
    {"while the player decides, so it arrives a frame sooner",
     "@ O .", "", "1 hold right",
     {"1 #1: 2,0 right moving", "1 #0.x: 1", "1 #0.straining: 1", "5.0 #1.state: resting",
      "5.0 #0.state: moving"}},
    {"one that cannot go does not turn",
     "@ O #", "", "1 hold right", {"1 #1: 1,0 down resting", "1 #0.x: 0"}},
    {"a dirt block pushes nothing",
     "@ O o .", "", "1 hold right", {"1 #0.x: 0"}},
    {"ice blocks go in a row",
     "@ o o o .", "", "1 hold right", {"1 #3.x: 4", "1 #1.x: 2", "1 #0.x: 1"}},
    {"an ice block cannot push a dirt block",
     "@ o O .", "", "1 hold right", {"1 #0.x: 0"}},
    {"a directional block can",
     "@ directional_block+arrows+r O .", "", "1 hold right", {"1 #2.x: 3"}},
    {"but needs an arrow itself",
     "@ directional_block+arrows+udl .", "", "1 hold right", {"1 #0.x: 0"}},
    {"a common monster pushes nothing",
     "ball+right o . @", "", "", {"1 #1.x: 1"}},
    {"a rover pushes",
     "rover O . @", "", "", {"4 #1.x: 2"}},
    {"a held block stays",
     "@ dirt_block+trap_closed .", "", "1 hold right", {"1 #1.x: 1"}},
    {"a moving block is not pushed",
     "@ O . .", "#0 speed_boots", "1 hold right", {"4 #1.x: 2", "4 #0.x: 1", "5 #1.x: 3"}},
    {"a push on a sliding block is stored until it arrives",
     ". . . / ice_block+force_right ice . / . @ .", "", "1 hold up; 2 hold none",
     {"1 #0.shove: up", "3.0 #0.committed: 1", "3.1 #0: 1,0 up moving"}},
    {"a sliding block does not yield to another block",
     ". . . / ice_block+force_right ice . / . o . / . @ .", "", "1 hold up; 2 hold none",
     {"1 #0.shove: none", "3.1 #0: 2,1 right moving"}},
    {"a ring of blocks does not push itself for ever",
     "@ ice_block+railroad+dr+lr+heading+right ice_block+railroad+dl+heading+right / "
     ". ice_block+railroad+ur+heading+left ice_block+railroad+ul+heading+down", "", "1 hold right",
     {"1 #0.x: 0", "1 #1.state: resting"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_block_is_pushed, pushes)

/* clang-format off */
static const struct scenario hooks[] = {
    {"a block follows",
     "O @ . .", "#1 hook", "1 hold right; 2 hold none",
     {"1 #1.x: 2", "1 #0: 1,0 right moving", "1 #1.angler: 1"}},
    {"a newer block is blocked at first, and is pulled again",
     ". . @ O", "#0 hook", "1 hold left; 2 hold none",
     {"1 #0.x: 1", "1 #1.x: 3", "2.0 #1: 2,0 left moving"}},
    {"a directional block needs its arrow",
     "directional_block+arrows+l @ .", "#1 hook", "1 hold right", {"3 #0: 0,0 down resting"}},
    {"a held block only turns",
     "dirt_block+trap_closed @ .", "#1 hook", "1 hold right", {"3 #0: 0,0 right held"}},
    {"a monster is not pulled",
     "blue_tank+up @ .", "#1 hook", "1 hold right", {"3 #0.x: 0", "3 #1.x: 2"}},
    {"a moving actor holds the hook back",
     ". @ . / ball+up . .", "#0 hook", "2 hold right", {"2 #0.x: 1"}},
    {"a towed monster spares its angler",
     "ball+right @ .", "#1 hook", "1 hold right", {"1 #1: 2,0 right moving", "1 outcome: playing"}},
    {"it reaches round the edge of the map",
     ". . O / @ . .", "#1 hook", "1 hold right", {"1 #0.dir: right"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_hook_pulls, hooks)

/* Bends of track lead the row to and fro across the map. */
START_TEST(an_endless_row_of_blocks_is_stuck)
{
    enum { SIDE = 36, MAP_SIZE = 8192 };
    static const char *const firsts[] = {"ice_block+railroad+ur+heading+down",
                                         "ice_block+railroad+dr+heading+left"};
    static const char *const lasts[] = {"ice_block+railroad+dl+heading+right",
                                        "ice_block+railroad+ul+heading+down"};
    char map[MAP_SIZE] = "";
    for (int y = 0; y < SIDE; y++) {
        text_append(map, MAP_SIZE, "%s%s", y == 0 ? "" : " / ", y == 0 ? "@" : firsts[y % 2]);
        for (int x = 1; x < SIDE; x++)
            text_append(map, MAP_SIZE, " %s", x < SIDE - 1 ? "o" : lasts[y % 2]);
    }
    cc2_scenario_check(&(struct scenario){
        "it is too long", map, "", "1 hold right", {"1 outcome: stuck", "1 #0.x: 0"}});
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, actors_collide, 0, COUNT_OF(collisions));
    add_loop_test(suite, a_block_is_pushed, 0, COUNT_OF(pushes));
    add_loop_test(suite, a_hook_pulls, 0, COUNT_OF(hooks));
    add_test(suite, an_endless_row_of_blocks_is_stuck);
}
