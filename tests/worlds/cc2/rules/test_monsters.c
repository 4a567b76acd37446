/* How each monster chooses its way. */
#include <string.h>

#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario chasers[] = {
    {"red teeth wait for tics 4 to 7 of each 8",
     "red_teeth . . . @", "", "", {"3 #0.x: 0", "4 #0.x: 1", "11 #0.x: 1", "12 #0.x: 2"}},
    {"they flee Melinda",
     ". red_teeth . &", "", "", {"4 #0.x: 0"}},
    {"blue teeth chase her",
     ". blue_teeth . &", "", "", {"4 #0.x: 2"}},
    {"and flee Chip",
     ". blue_teeth . @", "", "", {"4 #0.x: 0"}},
    {"a mimic waits for tics 12 to 15 of each 16",
     "floor_mimic . . . &", "", "", {"11 #0.x: 0", "12 #0.x: 1", "27 #0.x: 1", "28 #0.x: 2"}},
    {"the longer axis comes first",
     "red_teeth . . / . . @", "", "", {"4 #0: 1,0 right moving"}},
    {"the vertical on a tie",
     "red_teeth . / . @", "", "", {"4 #0: 0,1 down moving"}},
    {"then the other",
     "red_teeth . / # @", "", "", {"4 #0: 1,0 right moving"}},
    {"but not one of no distance",
     "red_teeth # @ / . . .", "", "", {"4 #0: 0,0 right resting"}},
    {"a moving player is still partly behind its cell",
     "red_teeth . . / . . @ / . . .", "", "3 hold down", {"4 #0: 1,0 right moving"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_chaser_goes_by_the_active_player, chasers)

/* clang-format off */
static const struct scenario tanks[] = {
    {"a blue tank stops at a wall",
     "blue_tank+right . # @", "", "", {"12 #0: 1,0 right resting"}},
    {"a blue button turns it back",
     ". blue_tank+right # @ blue_button", "", "1 hold right",
     {"5.1 #0.reverse: 1", "5.2 #0: 0,0 left moving", "5.2 #0.reverse: 0"}},
    {"two presses in a frame cancel",
     ". blue_tank+right # @ blue_button ball+right blue_button", "", "1 hold right",
     {"5.1 #0.reverse: 0"}},
    {"a yellow tank goes once as the presser faced, and pushes",
     "yellow_tank O . . @ yellow_button", "", "1 hold right",
     {"5.1 #0.order: right", "5.2 #0: 1,0 right moving", "5.2 #1.x: 2", "12 #0.x: 1"}},
    {"it does not turn toward a shut way",
     "yellow_tank # @ yellow_button", "", "1 hold right",
     {"5.2 #0: 0,0 down resting", "5.2 #0.order: none"}},
    {"the frame's last press decides",
     "yellow_tank @ yellow_button yellow_button ball+left", "", "1 hold right",
     {"5.1 #0.order: right"}},
    {"an order turns a blue tank back",
     ". yellow_tank+left transmogrifier . / @ yellow_button yellow_button .", "#1 speed_boots",
     "1 hold right; 4 hold none",
     {"3.2 #0.x: 2", "7.1 #0.kind: blue_tank", "7.2 #0: 1,0 left moving"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_tank_obeys_its_button, tanks)

/* clang-format off */
static const struct scenario wanderers[] = {
    {"a walker draws nothing while its way is open",
     "walker+right . @", "", "", {"1 #0.x: 1", "1 random_b: 0"}},
    {"then turns by its draw: 1, then 3",
     "walker+right # / . . / # @", "", "", {"1 #0: 0,1 down moving", "5 #0: 1,1 right moving"}},
    {"a blob in four patterns adds 1 and 2, then 3 and 3",
     ". . . / . blob . / . . @", "blob_mode 1", "",
     {"1 #0: 0,1 left moving", "1 blob_offset: 2", "9 #0: 0,2 down moving"}},
    {"in one pattern its offset doubles",
     "# blob # @", "blob_mode 0", "",
     {"1 blob_offset: 183", "2 blob_offset: 110", "3 blob_offset: 193"}},
    {"a seed sets where it starts",
     "# blob # @", "blob_mode 2", "1.0 seed up 200", {"1 blob_offset: 144"}},
    {"the tenth draw is 63",
     "# blob # @", "", "",
     {"8 random_a: 0", "8 random_b: 255", "10 random_a: 192", "10 random_b: 255"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(chance_is_drawn_in_order, wanderers)

/* clang-format off */
static const struct scenario mirrors[] = {
    {"it goes the same way",
     "@ . / mirror_chip .", "", "1 hold right", {"1 #1.x: 0", "2 #1: 1,1 right moving"}},
    {"an older one sees the plan at once",
     "mirror_melinda . / & .", "", "1 hold right", {"1 #0.x: 1"}},
    {"not one of the other sex",
     "mirror_melinda . / @ .", "", "1 hold right", {"3 #0.x: 0"}},
    {"it follows a player who strains",
     "@ # / mirror_chip .", "", "1 hold right; 2 hold none", {"2 #1.x: 1"}},
    {"and stays by one who stands",
     "chip+right . / mirror_chip .", "", "", {"3 #1.x: 0"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_mirror_copies_the_player, mirrors)

/* clang-format off */
static const struct scenario rovers[] = {
    {"every 32 choices",
     "rover # @", "", "",
     {"31 #0.acts_as: red_teeth", "32 #0.acts_as: glider", "64 #0.acts_as: ant",
      "96 #0.acts_as: ball", "128 #0.acts_as: blue_teeth", "160 #0.acts_as: fireball",
      "192 #0.acts_as: centipede", "224 #0.acts_as: walker", "256 #0.acts_as: red_teeth"}},
    {"it is slow, and does not count while it moves",
     "rover . . . @", "", "", {"4 #0.length: 24", "11 #0.countdown: 28"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_rover_changes_its_ways, rovers)

/* Walls go up one by one, on each side that it would choose. */
START_TEST(a_monster_goes_through_its_list)
{
    static const char *const lists[][2] = {
        {"ant", "lurd"},      {"centipede", "ruld"}, {"glider", "ulrd"}, {"ghost", "ulrd"},
        {"fireball", "urld"}, {"ball", "ud"},        {"blue_tank", "u"},
    };
    static const char letters[] = "urdl";
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        char sides[] = "....";
        for (const char *choice = lists[i][1]; *choice; choice++) {
            ptrdiff_t way = strchr(letters, *choice) - letters;
            char map[80] = "";
            char claim[80] = "";
            text_append(map, sizeof map, ". %c . / %c %s+up %c / . %c @", sides[0], sides[3],
                        lists[i][0], sides[1], sides[2]);
            text_append(claim, sizeof claim, "1 #0.dir: %s", direction_names[way]);
            cc2_scenario_check(&(struct scenario){map, map, "", "", {claim, "1 #0.state: moving"}});
            sides[way] = 'X';
        }
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_chaser_goes_by_the_active_player, 0, COUNT_OF(chasers));
    add_loop_test(suite, a_tank_obeys_its_button, 0, COUNT_OF(tanks));
    add_loop_test(suite, chance_is_drawn_in_order, 0, COUNT_OF(wanderers));
    add_loop_test(suite, a_mirror_copies_the_player, 0, COUNT_OF(mirrors));
    add_loop_test(suite, a_rover_changes_its_ways, 0, COUNT_OF(rovers));
    add_test(suite, a_monster_goes_through_its_list);
}
