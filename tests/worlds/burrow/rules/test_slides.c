/* Ice, force floors and teleports. */
#include "base/array.h"
#include "support/burrows.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario scenarios[] = {
    {"each corner turns a mover, clockwise",
     "F_7/L_J", "keeper 1 0 up", "1 hold right",
     {"3.1 #0: 2,0 down sliding", "5.1 #0: 2,1 left sliding", "9.1 #0: 0,1 up sliding",
      "11.1 #0: 0,0 right sliding"}},
    {"and anticlockwise",
     "F_7/L_J", "keeper 1 0 up", "1 hold left",
     {"3.1 #0: 0,0 down sliding", "5.1 #0: 0,1 right sliding", "9.1 #0: 2,1 up sliding",
      "11.1 #0: 2,0 left sliding"}},
    {"a corner cannot be left through its wall, so the keeper rebounds",
     ".F./...", "keeper 1 0 up", "1 hold left",
     {"1.2 #0: 2,0 right moving"}},
    {"a rebound on a corner goes back round it",
     ".7", "keeper 0 0 up", "1 hold right; 2 hold none",
     {"3.1 #0: 1,0 down sliding", "3.2 #0: 0,0 left moving"}},
    {"if the rebound fails too, the slide is still owed, and is tried on every frame",
     "_", "keeper 0 0 up", "1 hold right; 2 hold none",
     {"1.2 #0: 0,0 left sliding", "2.0 #0: 0,0 right sliding", "2.1 #0: 0,0 left sliding"}},
    {"a keeper that is pinned gains momentum, and can step off",
     ".>/#.", "keeper 0 0 up", "1 hold right; 2 hold down",
     {"3.1 #0.momentum: 0", "3.2 #0: 1,0 right sliding", "3.2 #0.momentum: 1",
      "4.2 #0: 1,1 down moving", "4.2 #0.momentum: 0"}},
    {"a pinned keeper gains momentum off the beat too",
     ">/.", "keeper 0 0 up", "1 hold down",
     {"1.0 #0.momentum: 0", "1.1 #0.momentum: 1", "1.2 #0: 0,1 down moving"}},
    {"ice keeps momentum for the next force floor, and cannot be overridden",
     ".>_>>/.....", "keeper 0 0 up", "1 hold right; 2 hold down",
     {"5.2 #0: 3,0 right sliding", "5.2 #0.momentum: 1", "7.2 #0: 3,1 down moving"}},
    {"a keeper may override against the arrow",
     ".>>>", "keeper 0 0 up", "1 hold right; 2 hold left",
     {"5.2 #0: 1,0 left sliding", "7.2 #0: 2,0 right sliding"}},
    {"opposite keys do not override",
     ".>>>/....", "keeper 0 0 up", "1 hold right; 2 hold up down",
     {"5.2 #0: 3,0 right sliding"}},
    {"a walk turns momentum off",
     ".>.>>/.....", "keeper 0 0 up", "1 hold right; 2 hold none; 9 hold right; 10 hold down",
     {"8 #0.momentum: 1", "9.2 #0.momentum: 0", "11.2 #0: 4,0 right sliding"}},
    {"a keeper without control cannot override",
     ".>>>./...../#####", "keeper 0 0 up; keeper 0 1 up",
     "1 hold right; 2 hold none; 2 swap; 4 hold down",
     {"5.2 #0: 3,0 right sliding"}},
    {"a slide that starts on .1 is off the beat",
     ">>.", "keeper 0 0 up", "",
     {"1.1 #0.off_beat: 1", "3.0 #0.off_beat: 1", "7.0 #0.off_beat: 0"}},
    {"the search for a teleport wraps round from the last",
     ".T./T../T..", "keeper 0 0 up", "1 hold right; 2 hold none",
     {"5.1 #0.waiting: 1", "5.2 #0: 1,2 right moving"}},
    {"a mover's own teleport comes last",
     ".T.T", "keeper 0 0 up", "1 hold right; 2 hold none",
     {"5.2 #0: 2,0 right moving"}},
    {"with no way out it is left standing, and does not teleport again",
     ".T/TD/p.", "keeper 0 0 up; keeper 1 2 up; wire 0 2 1 1",
     "1 hold right; 2 hold none; 6 swap; 7 hold left",
     {"5.2 #0: 1,0 right idle", "11.1 @1,1: door_open", "14 #0: 1,0 right idle"}},
    {"one that arrives on a .2 teleports at once, and leaves on the next .0",
     ".._.T/T....", "keeper 0 0 up; iceblock 1 0; iceblock 3 0", "1 hold right; 2 hold none",
     {"6.1 #2: 4,0 right moving", "6.2 #2: 0,1 right sliding", "7.0 #2: 1,1 right moving"}},
    {"a teleport's probe bumps a wall that the keeper never reaches",
     "TB./.T.", "keeper 0 1 up", "1 hold right; 2 hold none",
     {"5.2 @1,0: wall", "5.2 #0: 2,1 right moving"}},
    {"a teleport's probe finds a weasel, and kills",
     "T./.T", "keeper 0 1 up; weasel 1 0 up tank", "1 hold right; 2 hold none",
     {"5.1 outcome: playing", "5.2 #0: gone"}},
    {"a probe passes into the cell that the mover is about to leave",
     "TT.", "keeper 0 0 up", "1 hold right; 2 hold none",
     {"5.1 #0: 1,0 right sliding", "5.2 #0: 1,0 right moving"}},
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
