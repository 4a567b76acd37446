/* Tracks and switches. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario turns[] = {
    {"a bend turns a player, whatever its key",
     "@ railroad+dl . / . . .", "", "1 hold right", {"5.2 #0: 1,1 down moving"}},
    {"ahead comes first",
     ". . . / @ railroad+dl+ul+lr . / . . .", "", "1 hold right", {"5.2 #0.x: 2"}},
    {"then right",
     ". . . / @ railroad+dl+ul . / . . .", "", "1 hold right", {"5.2 #0.y: 2"}},
    {"then left, if a thin wall is on the right",
     ". . . / @ railroad+dl+ul+thin_walls+d . / . . .", "", "1 hold right", {"5.2 #0.y: 0"}},
    {"nobody goes back out by the entry side",
     "@ railroad+lr .", "", "1 hold right; 2 hold left", {"5.2 #0: 2,0 right moving"}},
    {"but a block",
     ". dirt_block+railroad+lr+heading+right @", "", "1 hold left", {"1 #0.x: 0"}},
    {"only a track from the entry side serves",
     "chip+railroad+ur+heading+right .", "", "1 hold right", {"1 #0.x: 0"}},
    {"a railroad sign frees its carrier",
     "@ railroad+dl . / . . .", "#0 railroad_sign", "1 hold right", {"5.2 #0.x: 2"}},
    {"a monster plans the way as listed",
     "blue_tank+right+railroad+dl+heading+right . / # @", "", "",
     {"1 #0.plan: right", "1 #0.dir: down"}},
    {"a directional block's arrows turn with it",
     "@ directional_block+arrows+ur+railroad+dl+heading+right / . .", "", "1 hold right",
     {"1 #1: 1,1 down moving", "1 #1.arrows: rd"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_railroad_turns_a_test, turns)

/* clang-format off */
static const struct scenario switches[] = {
    {"to the next track that the cell has, wrapping round",
     "@ railroad+dl+lr+switch+lr .", "", "1 hold right",
     {"5.1 @1,0.track: lr", "5.2 @1,0.track: dl"}},
    {"not if it is wired",
     "@ railroad+dl+lr+switch+lr -", "", "1 hold right", {"5.2 #0.x: 2", "5.2 @1,0.track: lr"}},
    {"nor for a ghost",
     "ghost+right railroad+dl+lr+switch+lr . @", "", "", {"5.2 #0.x: 2", "5.2 @1,0.track: lr"}},
    {"nor for one that leaves off the track",
     "@ railroad+dl+lr+switch+dl .", "#0 railroad_sign", "1 hold right",
     {"5.2 #0.x: 2", "5.2 @1,0.track: dl"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_switch_advances, switches)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_railroad_turns_a_test, 0, COUNT_OF(turns));
    add_loop_test(suite, a_switch_advances, 0, COUNT_OF(switches));
}
