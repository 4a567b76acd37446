/* Ice and force floors. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario ices[] = {
    {"at twice the speed, whatever the keys",
     "@ _ _ . / . . . .", "", "1 hold right; 2 hold down",
     {"1 #0.slide: hard", "3.2 #0: 2,0 right moving", "5.2 #0: 3,0 right moving",
      "5.2 #0.length: 12"}},
    {"not with cleats",
     "@ _ .", "#0 cleats", "1 hold right; 2 hold none", {"1 #0.length: 12", "8 #0.x: 1"}},
    {"nor a female",
     "& _ .", "", "1 hold right; 2 hold none", {"1 #0.length: 12", "8 #0.x: 1"}},
    {"cleats that lie on it stop the slide",
     "@ cleats+ice .", "", "1 hold right; 2 hold none", {"3.1 #0.slide: none"}},
    {"a ghost slides at its own speed",
     "ghost+right _ . @", "", "", {"1 #0.length: 12", "1 #0.slide: hard"}},
    {"no time is lost at a wall",
     "@ _ #", "", "1 hold right; 2 hold none", {"3.2 #0: 0,0 left moving"}},
    {"nobody slides at the start",
     "chip+ice . / . .", "", "", {"3 #0.y: 0"}},
    {"a female who is blocked arrives again",
     "melinda+ice+red_key #", "", "2 hold right", {"1 #0.red_keys: 0", "2 #0.red_keys: 1"}},
    {"corners lead round clockwise",
     "F _ 7 / _ . _ / L chip+left J", "", "1 hold left; 2 hold none",
     {"3.1 #0: 0,2 up resting", "7.1 #0: 0,0 right resting", "11.1 #0: 2,0 down resting",
      "15.1 #0: 2,2 left resting"}},
    {"and anticlockwise",
     "F _ 7 / _ . _ / L chip+left J", "", "1 hold right; 2 hold none",
     {"3.1 #0: 2,2 up resting", "7.1 #0: 2,0 left resting", "11.1 #0: 0,0 down resting",
      "15.1 #0: 0,2 right resting"}},
    {"a wall beyond a corner sends it back the way it came",
     "@ 7 / . #", "", "1 hold right; 2 hold none", {"3.2 #0: 0,0 left moving"}},
    {"a corner does not turn a ghost",
     "ghost+right 7 . @", "", "", {"5.2 #0: 2,0 right moving"}},
    {"one who starts on a corner flips on every frame",
     "dirt_block+up+ice_ur @", "", "", {"1.0 #0.dir: left", "1.1 #0.dir: up"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(ice_carries_an_actor_on, ices)

/* clang-format off */
static const struct scenario forces[] = {
    {"it turns the actor on arrival",
     "@ v / . .", "", "1 hold right; 2 hold none",
     {"1 #0.slide: soft", "3.1 #0: 1,0 down resting", "3.2 #0: 1,1 down moving"}},
    {"from the first frame",
     "dirt_block+force_right . @", "", "", {"1.0 #0: 0,0 right resting", "1.1 #0.x: 1"}},
    {"not with suction boots",
     "@ v / . .", "#0 suction_boots", "1 hold right; 2 hold none",
     {"1 #0.length: 12", "8 #0: 1,0 right resting"}},
    {"boots that lie on it stop the slide",
     "@ suction_boots+force_down / . .", "", "1 hold right; 2 hold none",
     {"8 #0: 1,0 right resting"}},
    {"nor a ghost",
     "ghost+right v . / . . @", "", "", {"1 #0.length: 12", "5.2 #0: 2,0 right moving"}},
    {"a player can override only after one slide",
     "@ > > > . / . . . . .", "", "1 hold right; 2 hold down",
     {"3.2 #0: 2,0 right moving", "3.2 #0.momentum: 1", "5.2 #0: 2,1 down moving",
      "5.2 #0.momentum: 0"}},
    {"an override into a wall keeps the momentum and loses no time",
     "@ > > > . / . . # . .", "", "1 hold right; 2 hold down",
     {"5.2 #0: 3,0 right moving", "5.2 #0.straining: 0", "7.2 #0: 3,1 down moving"}},
    {"one that is out of step cannot override",
     "chip+force_right > > > . / . . . . .", "", "1 hold down", {"7.1 #0: 4,0 right moving"}},
    {"a monster that is blocked comes to own the item",
     "ball+force_up+cleats @", "", "", {"1.0 #0.tool_1: none", "1.1 #0.tool_1: cleats"}},
    {"random ones share an arrow that turns clockwise",
     "dirt_block+force_random dirt_block+force_random @", "", "",
     {"1.0 #1.dir: up", "1.0 #0.dir: right", "1.0 force_arrow: down"}},
    {"a wreck does not turn it",
     "@ force_random+bomb", "", "1 hold right", {"3.1 outcome: lost", "3.1 force_arrow: up"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_force_floor_carries_an_actor_its_way, forces)

void add_tests(struct suite *suite)
{
    add_loop_test(suite, ice_carries_an_actor_on, 0, COUNT_OF(ices));
    add_loop_test(suite, a_force_floor_carries_an_actor_its_way, 0, COUNT_OF(forces));
}
