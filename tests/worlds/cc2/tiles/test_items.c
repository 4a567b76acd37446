/* What taking an item does to the chips, the clock, the bonus and the keys. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario items[] = {
    {"green chips and bombs are needed, and extra chips are not",
     "@ $ extra_chip green_chip green_bomb", "", "1 hold right",
     {"0 chips: 3", "5.1 chips: 2", "9.1 chips: 1", "13.1 chips: 0"}},
    {"the chips left stop at 0",
     "@ extra_chip", "", "1 hold right", {"5.1 chips: 0"}},
    {"a time bonus is 600 frames",
     "@ time_bonus", "time 10", "1 hold right",
     {"5.0 clock_frames: 587", "5.1 clock_frames: 1186"}},
    {"it starts the clock of an untimed level",
     "@ time_bonus", "time 0", "1 hold right", {"5.1 clock_frames: 600", "5.2 clock_frames: 599"}},
    {"a time penalty is 600 frames",
     "@ time_penalty", "time 20", "1 hold right", {"5.1 clock_frames: 586"}},
    {"in an untimed level it loses at once",
     "@ time_penalty", "time 0", "1 hold right", {"5.1 outcome: lost", "5.1 clock_frames: 0"}},
    {"unless the clock is paused",
     "@ stopwatch time_penalty", "time 5", "1 hold right",
     {"20 clock_frames: 1", "20 outcome: playing"}},
    {"a stopwatch pauses and unpauses",
     "@ stopwatch stopwatch", "time 5", "1 hold right",
     {"9.0 paused: 1", "9.1 clock_frames: 286", "9.2 clock_frames: 285"}},
    {"a mirror works one, and a ghost does not",
     "mirror_chip stopwatch / @ . / ghost+right stopwatch", "", "1 hold right", {"5.1 paused: 1"}},
    {"flags add up and double",
     "@ flag_10 flag_100 flag_double flag_1000", "", "1 hold right",
     {"5.1 bonus: 10", "9.1 bonus: 110", "13.1 bonus: 220", "17.1 bonus: 1220"}},
    {"a flag that a mirror takes is lost",
     "mirror_chip flag_10 / @ .", "", "1 hold right", {"5.1 @1,0.item: none", "5.1 bonus: 0"}},
    {"each colour of key has its count",
     "@ r b b y g", "", "1 hold right", {"21.1 #0.keys: 1 2 1 1"}},
    {"a bomb goes off under one who starts on it",
     "dirt_block+bomb @", "", "", {"1.0 #0.kind: explosion", "1.0 @0,0.item: none"}},
    {"a green one does not",
     "dirt_block+green_bomb @", "", "", {"3 #0.kind: dirt_block"}},
    {"nor one under a ghost",
     "ghost+bomb X @", "", "", {"3 #0.kind: ghost", "3 @0,0.item: bomb"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(an_item_is_counted, items)

START_TEST(counts_have_limits)
{
    struct dig dig = cc2_dig("@ r flag_double flag_10", "", "1 hold right");
    const struct cc2 *cc2 = cc2_of(dig.sim);
    cc2->actors[0].inventory.keys[0] = 255;
    cc2->state->bonus = INT32_MAX / 2 + 1;
    dig_check(dig, &(struct scenario){"keys wrap round, and the bonus stops",
                                      .claims = {"5.1 #0.red_keys: 0", "9.1 bonus: 2147483647",
                                                 "13.1 bonus: 2147483647"}});
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, an_item_is_counted, 0, COUNT_OF(items));
    add_test(suite, counts_have_limits);
}
