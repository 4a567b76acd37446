/* Terrain that changes as it is unlocked or left. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario doors[] = {
    {"a red key is spent on arrival",
     "@ R .", "#0 red_key red_key", "1 hold right",
     {"5.0 @1,0: red_door", "5.1 @1,0: floor", "5.1 #0.keys: 1 0 0 0"}},
    {"a male keeps only a green key",
     "@ G Y B", "#0 green_key yellow_key blue_key", "1 hold right",
     {"13.1 #0.keys: 0 0 0 1", "13.1 @3,0: floor"}},
    {"a female keeps only a yellow key",
     "& G Y B", "#0 green_key yellow_key blue_key", "1 hold right", {"13.1 #0.keys: 0 0 1 0"}},
    {"a socket opens once the last chip is taken",
     "$ @ =", "", "1 hold right; 2 hold left; 3 hold right",
     {"1 #0: 1,0 right resting", "6.1 chips: 0", "14.0 @2,0: socket", "14.1 @2,0: floor"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(doors_take_keys, doors)

/* clang-format off */
static const struct scenario leavings[] = {
    {"a recessed wall closes as the move off it starts",
     "chip+recessed_wall .", "", "1 hold right", {"1.1 @0,0: recessed_wall", "1.2 @0,0: wall"}},
    {"but not behind a ghost",
     "ghost+right+recessed_wall . @", "", "", {"1 #0.x: 1", "1 @0,0: recessed_wall"}},
    {"a swivel's top wall swings down",
     ". . / chip+swivel_ur .", "", "1 hold up", {"1 @0,1: swivel_dr"}},
    {"its right wall swings left",
     "chip+swivel_ur .", "", "1 hold right", {"1 @0,0: swivel_ul"}},
    {"its left wall swings right",
     ". chip+swivel_dl", "", "1 hold left", {"1 @1,0: swivel_dr"}},
    {"its bottom wall swings up",
     "chip+swivel_dl . / . .", "", "1 hold down", {"1 @0,0: swivel_ul"}},
    {"leaving by an open side does nothing",
     "chip+swivel_dl .", "", "1 hold right", {"1 #0.x: 1", "1 @0,0: swivel_dl"}},
    {"nor does a ghost",
     "ghost+right+swivel_ur . @", "", "", {"1 #0.x: 1", "1 @0,0: swivel_ur"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(leaving_changes_a_wall, leavings)

START_TEST(an_invisible_wall_shows_for_twelve_frames)
{
    struct dig dig = cc2_dig("@ invisible_wall / ball+right invisible_wall", "", "1 hold right");
    sim_run_until(dig.sim, 3);
    ck_assert_int_eq(cc2_of(dig.sim)->cells[1].shown_until, 3 + 12);
    ck_assert_int_eq(cc2_of(dig.sim)->cells[3].shown_until, 0);
    dig_free(&dig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, doors_take_keys, 0, COUNT_OF(doors));
    add_loop_test(suite, leaving_changes_a_wall, 0, COUNT_OF(leavings));
    add_test(suite, an_invisible_wall_shows_for_twelve_frames);
}
