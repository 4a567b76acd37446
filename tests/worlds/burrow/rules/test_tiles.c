/* Whom each tile admits, and what it does to those who arrive. */
#include <string.h>

#include "base/array.h"
#include "support/burrows.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario scenarios[] = {
    {"nobody arrives at time 0",
     "~_T*E", "keeper 0 0 up; keeper 1 0 up; keeper 2 0 up; keeper 3 0 up; keeper 4 0 up", "",
     {"9 #0: 0,0 up idle", "9 #1: 1,0 up idle", "9 #2: 2,0 up idle", "9 #3: 3,0 up idle",
      "9 #4: 4,0 up idle"}},
    {"water drowns a weasel, and stays water",
     ".~/..", "keeper 0 1 up; weasel 0 0 right bouncer", "",
     {"5.0 #1: 1,0 right moving", "5.1 #1: gone", "5.1 @1,0: water", "6 outcome: playing"}},
    {"fire destroys a keeper",
     ".*", "keeper 0 0 right", "1 hold right",
     {"5.0 outcome: playing", "5.1 #0: gone", "5.1 outcome: lost"}},
    {"a weasel's splash holds a keeper back",
     ".~./#.#", "keeper 1 1 up; weasel 2 0 left bouncer", "6 hold up",
     {"9.2 #0: 1,1 up idle", "10.2 #0: 1,0 up moving"}},
    {"a splash that a weasel's probe has wiped no longer holds a keeper back",
     ".~./#..", "weasel 0 0 right bouncer; weasel 2 1 up glider; keeper 1 1 up", "5 hold up",
     {"5.1 #0: gone", "5.2 #1: 1,0 left moving", "5.2 #2: gone"}},
    {"a weasel sinks a turtle as it leaves, and the splash lasts 18 frames",
     "t../.##", "keeper 0 1 up; weasel 0 0 right tank", "2 hold up",
     {"1.1 @0,0: turtle", "1.2 @0,0: water", "6.2 #0: 0,1 up idle", "7.2 #0: 0,0 up moving"}},
    {"a keeper clears dirt on arrival",
     ".,", "keeper 0 0 up", "1 hold right",
     {"5.0 @1,0: dirt", "5.1 @1,0: floor"}},
    {"a keeper goes straight through a fake blue wall",
     ".b", "keeper 0 0 up", "1 hold right",
     {"1.2 @1,0: floor", "1.2 #0: 1,0 right moving"}},
    {"only keepers bump",
     ".b/.B/..", "weasel 0 0 right tank; weasel 0 1 right tank; keeper 0 2 up", "",
     {"3 @1,0: blue_fake", "3 @1,1: blue_real"}},
    {"a switch flips for a block, and again for a keeper",
     "..s.", "keeper 0 0 up; block 1 0", "1 hold right",
     {"4.2 @2,0: switch_off", "5.0 @2,0: switch_on", "9.0 @2,0: switch_on",
      "9.1 @2,0: switch_off"}},
    {"a gate waits for the last egg",
     "oo.G", "keeper 2 0 up", "1 hold left; 2 hold right; 10 hold none",
     {"5.1 eggs: 1", "9.2 #0: 2,0 right idle"}},
};
/* clang-format on */

START_TEST(the_rule_holds)
{
    scenario_check(&scenarios[_i]);
}
END_TEST

static bool enters(enum tile tile, const char *things)
{
    struct dig dig = dig_start((char[]){'.', '.', tile_types[tile].letter, '/', '.', '.', '.', 0},
                               things, "1 hold right");
    sim_run_until(dig.sim, FRAMES_PER_TIC);
    bool entered = burrow_occupant(burrow_of(dig.sim), (struct point){2, 0}) != NULL;
    dig_free(&dig);
    return entered;
}

/* Each comes from the left, where two of the ice corners are walled. */
START_TEST(each_tile_admits_its_own)
{
    enum tile tile = (enum tile)_i;
    char letter = tile_types[tile].letter;
    bool blocks = !strchr("#BDFL,oGE+-Xb", letter);
    ck_assert_int_eq(enters(tile, "keeper 1 0 up"), !strchr("#BDFL", letter));
    ck_assert_int_eq(enters(tile, "keeper 0 0 up; block 1 0"), blocks);
    ck_assert_int_eq(enters(tile, "keeper 0 0 up; iceblock 1 0"), blocks);
    ck_assert_int_eq(enters(tile, "keeper 0 1 up; weasel 1 0 right tank"), blocks && letter != '*');
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_rule_holds, 0, COUNT_OF(scenarios));
    add_loop_test(suite, each_tile_admits_its_own, 0, TILE_COUNT);
}
