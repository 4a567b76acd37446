/* Moves, pushes, collisions, and what the keys do. */
#include "base/array.h"
#include "support/burrows.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario scenarios[] = {
    {"a move shows its plan and its progress",
     "..", "keeper 0 0 up", "1 hold right; 2 hold none",
     {"1.2 #0.plan: right", "1.2 #0.progress: 1", "1.2 #0.length: 12", "2.0 #0.plan: none",
      "5.0 #0.progress: 11", "5.1 #0.length: 0"}},
    {"the edge of the map is a wall",
     ".", "keeper 0 0 up", "1 hold left",
     {"1.2 #0: 0,0 left idle"}},
    {"a block that cannot move is not turned",
     "..#", "keeper 0 0 up; block 1 0", "1 hold right",
     {"1.2 #0: 0,0 right idle", "1.2 #1: 1,0 down idle"}},
    {"a dirt block pushes nothing",
     "....", "keeper 0 0 up; block 1 0; iceblock 2 0", "1 hold right",
     {"3 #1: 1,0 down idle", "3 #2: 2,0 down idle"}},
    {"a sliding ice block pushes another, with a head start",
     ".._...", "keeper 0 0 up; iceblock 1 0; iceblock 3 0", "1 hold right; 2 hold none",
     {"3.0 #1: 2,0 right sliding", "3.1 #1: 3,0 right moving", "3.1 #2: 4,0 right moving",
      "6.2 #2: 4,0 right idle", "6.2 #1: 3,0 right moving", "7.0 #1: 3,0 right idle"}},
    {"a sliding keeper gives the head start to a block before it in actor order",
     "._...", "block 2 0; keeper 0 0 up", "1 hold right; 2 hold none",
     {"3.2 #0: 3,0 right moving", "7.0 #0: 3,0 right idle", "7.0 #1: 2,0 right moving"}},
    {"a block under way cannot be pushed",
     "#..#/....", "keeper 2 0 down; weasel 0 1 right pusher; block 1 1", "2 hold down",
     {"2.2 #0: 2,0 down idle", "2.2 #2: 2,1 right moving"}},
    {"a block that is pushed at a weasel only stops",
     "..../####", "keeper 0 0 up; block 1 0; weasel 2 0 down tank", "1 hold right",
     {"3 #1: 1,0 down idle", "3 outcome: playing"}},
    {"one keeper only blocks another",
     "..", "keeper 0 0 up; keeper 1 0 up", "1 hold right",
     {"3 #0: 0,0 right idle", "3 outcome: playing"}},
    {"even a pusher's probe crushes a keeper behind the block",
     "...", "weasel 0 0 right pusher; block 1 0; keeper 2 0 up", "",
     {"1.2 #2: gone", "1.2 outcome: lost"}},
    {"a keeper's second key can kill it",
     "../..", "keeper 0 0 right; weasel 0 1 down tank", "1 hold right down",
     {"1.2 #0: gone"}},
    {"a keeper that its first key kills tests no second",
     "../B.", "keeper 0 0 right; weasel 1 0 up tank", "1 hold right down",
     {"1.2 #0: gone", "1.2 @0,1: blue_real"}},
    {"a keeper that loses the race for a cell meets the weasel there",
     "...", "weasel 0 0 right tank; keeper 2 0 up", "1 hold left",
     {"1.2 #0: 1,0 right moving", "1.2 #1: gone"}},
    {"a swap waits until the active keeper decides, and two count as one",
     ".../.../...", "keeper 0 0 up; keeper 0 1 up; keeper 0 2 up",
     "1 hold right; 2 hold none; 2 swap; 3 swap",
     {"5.1 active: 0", "5.2 active: 1", "9 active: 1"}},
    {"both keepers move if the new one comes later",
     "../..", "keeper 0 0 up; keeper 0 1 up", "1 hold right; 1 swap",
     {"1.2 #0: 1,0 right moving", "1.2 #1: 1,1 right moving"}},
    {"only the old keeper moves if control wraps round",
     "../..", "keeper 0 0 up; keeper 0 1 up", "1 swap; 2 swap; 2 hold right",
     {"2.2 active: 0", "2.2 #0: 0,0 up idle", "2.2 #1: 1,1 right moving",
      "3.2 #0: 1,0 right moving"}},
    {"a keeper that owes a slide serves a swap",
     ".__./....", "keeper 0 0 up; keeper 0 1 up", "1 hold right; 2 hold none; 2 swap",
     {"3.1 active: 0", "3.2 active: 1", "3.2 #0: 2,0 right sliding"}},
    {"a keeper without control exits, and control stays",
     "._E/.../...", "keeper 0 0 up; keeper 0 1 up; keeper 0 2 up",
     "1 hold right; 2 hold none; 2 swap; 4 swap",
     {"7.1 #0: gone", "7.1 active: 2"}},
    {"a lone keeper keeps control",
     "..", "keeper 0 0 up", "1 swap; 2 hold right",
     {"1.2 swap: 0", "2.2 #0: 1,0 right moving"}},
};
/* clang-format on */

START_TEST(the_rule_holds)
{
    scenario_check(&scenarios[_i]);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_rule_holds, 0, COUNT_OF(scenarios));
}
