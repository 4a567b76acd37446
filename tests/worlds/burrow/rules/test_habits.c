/* How each habit of weasel chooses its way. */
#include "base/array.h"
#include "support/burrows.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario scenarios[] = {
    {"a shut-in weasel plans the last of its list",
     ".#.", "weasel 0 0 right bouncer; keeper 2 0 up", "",
     {"1.2 #0: 0,0 left idle", "2.2 #0: 0,0 right idle"}},
    {"a bouncer pushes nothing",
     "..../.###", "weasel 1 0 right bouncer; block 2 0; keeper 0 1 up", "",
     {"1.2 #0: 0,0 left moving", "1.2 #1: 2,0 down idle"}},
    {"a glider goes right if ahead and left are shut",
     "../#./#.", "weasel 0 0 up glider; keeper 1 2 up", "",
     {"1.2 #0: 1,0 right moving"}},
    {"a glider goes back last",
     ".#./.#.", "weasel 0 0 up glider; keeper 2 0 up", "",
     {"1.2 #0: 0,1 down moving"}},
    {"a second press cancels a tank's mark",
     ".u.../.u.../.....", "weasel 0 0 right tank; weasel 0 1 right tank; keeper 0 2 up", "",
     {"5.1 #0.reverse_mark: 0", "5.2 #0: 2,0 right moving"}},
    {"a tank keeps its mark through a slide",
     ".___../.u####", "weasel 0 0 right tank; keeper 0 1 up", "1 hold right",
     {"5.1 #0.reverse_mark: 1", "7.2 #0: 4,0 right moving", "11.2 #0: 3,0 left sliding",
      "11.2 #0.reverse_mark: 0"}},
    {"a button marks only tanks",
     ".u#.", "keeper 0 0 up; weasel 3 0 up bouncer", "1 hold right",
     {"5.1 #1.reverse_mark: 0"}},
    {"a chaser takes the other axis if the longer is shut",
     ".#../....", "weasel 0 0 up chaser; keeper 3 1 up", "",
     {"3.2 #0: 0,0 up idle", "4.2 #0: 0,1 down moving"}},
    {"a chaser leaves out an axis with no distance",
     ".#../....", "weasel 0 0 up chaser; keeper 3 0 up", "",
     {"7.2 #0: 0,0 right idle"}},
    {"a chaser sees a keeper part way: short of a tie, it goes across",
     ".../.../...", "weasel 0 0 up chaser; keeper 2 1 up", "1 hold down",
     {"4.2 #0: 1,0 right moving"}},
    {"a chaser sees a keeper part way: short of its own row, it has a second axis",
     "..../.#../....", "weasel 0 1 up chaser; keeper 3 0 up", "3 hold down",
     {"4.2 #0: 0,0 up moving"}},
    {"a chaser follows control",
     ".....", "keeper 0 0 up; keeper 4 0 up; weasel 2 0 up chaser", "4 swap",
     {"4.2 #2: 3,0 right moving"}},
    {"a chaser slides whatever the tic",
     ">../##.", "weasel 0 0 up chaser; keeper 2 1 up", "",
     {"1.1 #0: 1,0 right moving"}},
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
