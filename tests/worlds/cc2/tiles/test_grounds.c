/* Thieves, turtles, slime and transmogrifiers. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario thieves[] = {
    {"one takes the tools and half the bonus",
     "@ flag_10 tool_thief tool_thief", "#0 hook red_key cleats", "1 hold right",
     {"9.1 #0.tools: none none none none", "9.1 #0.keys: 1 0 0 0", "9.1 bonus: 5",
      "13.1 bonus: 2"}},
    {"the other takes the keys",
     "@ flag_100 key_thief", "#0 hook red_key green_key", "1 hold right",
     {"9.1 #0.keys: 0 0 0 0", "9.1 #0.tool_1: hook", "9.1 bonus: 50"}},
    {"the newest bribe is all that is lost",
     "@ flag_10 tool_thief", "#0 bribe cleats bribe helmet", "1 hold right",
     {"9.1 #0.tools: bribe cleats helmet none", "9.1 bonus: 10"}},
    {"a monster loses a bribe and nothing else",
     "ghost+right tool_thief tool_thief . @", "#0 bribe cleats", "",
     {"5.1 #0.tools: cleats none none none", "9.1 #0.tool_1: cleats"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(thieves_rob_players, thieves)

/* clang-format off */
static const struct scenario trails[] = {
    {"a turtle dives under a new splash",
     "chip+turtle .", "", "1 hold right; 2 hold none",
     {"1 @0,0: water", "1 #1.kind: splash", "6.2 #1.countdown: 1", "7.0 #1: gone"}},
    {"but not behind a glider",
     "glider+right+turtle . @", "", "", {"1 #0.x: 1", "1 @0,0: turtle"}},
    {"nor a ghost",
     "ghost+right+turtle . @", "", "", {"1 #0.x: 1", "1 @0,0: turtle"}},
    {"a blob spreads slime onto floor",
     ". blob+slime . / . . @", "", "", {"1 #0: 0,0 left moving", "1 @0,0: slime"}},
    {"and onto nothing else",
     "ice blob+slime . / . . @", "", "", {"1 #0.x: 0", "1 @0,0: ice"}},
    {"a ghost spreads none",
     "ghost+right+slime . @", "", "", {"1 @1,0: floor"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_trail_is_left, trails)

/* clang-format off */
static const struct scenario transmogrifiers[] = {
    {"a player stays active, with all that it had",
     "@ transmogrifier", "#0 cleats", "1 hold right",
     {"5.0 #0.kind: chip", "5.1 #0.kind: melinda", "5.1 active: 0", "5.1 #0.tool_1: cleats"}},
    {"a wired one needs power",
     "@ transmogrifier switch_off+wires+l", "", "1 hold right", {"5.1 #0.kind: chip"}},
    {"and works when it has it",
     "@ transmogrifier switch_on+wires+l", "", "1 hold right", {"5.1 #0.kind: melinda"}},
    {"a blob's draw of 3 makes an ant",
     "transmogrifier blob @", "", "", {"9.1 #0.kind: ant"}},
    {"a blue tank's reverse mark sends a yellow one ahead",
     "blue_tank+right transmogrifier . . / @ blue_button . .", "#1 speed_boots",
     "1 hold right; 2 hold none",
     {"5.1 #0.kind: yellow_tank", "5.1 #0.reverse: 1", "5.2 #0: 2,0 right moving",
      "12 #0: 2,0 right resting"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_transmogrifier_works_on_arrival, transmogrifiers)

START_TEST(a_transmogrifier_changes_the_kind)
{
    static const char *const changes[][2] = {
        {"melinda", "chip"},
        {"mirror_chip", "mirror_melinda"},
        {"mirror_melinda", "mirror_chip"},
        {"dirt_block", "ice_block"},
        {"ice_block", "dirt_block"},
        {"ball", "walker"},
        {"walker", "ball"},
        {"yellow_tank", "blue_tank"},
        {"red_teeth", "blue_teeth"},
        {"blue_teeth", "red_teeth"},
        {"fireball", "ant"},
        {"ant", "glider"},
        {"glider", "centipede"},
        {"centipede", "fireball"},
        {"floor_mimic", "floor_mimic"},
        {"rover", "rover"},
        {"directional_block", "directional_block"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        char map[80] = "";
        char claim[80] = "";
        text_append(map, sizeof map, "%s+force_right transmogrifier # @", changes[i][0]);
        text_append(claim, sizeof claim, "9 #0.kind: %s", changes[i][1]);
        cc2_scenario_check(&(struct scenario){changes[i][0], map, "", "", {claim}});
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, thieves_rob_players, 0, COUNT_OF(thieves));
    add_loop_test(suite, a_trail_is_left, 0, COUNT_OF(trails));
    add_loop_test(suite, a_transmogrifier_works_on_arrival, 0, COUNT_OF(transmogrifiers));
    add_test(suite, a_transmogrifier_changes_the_kind);
}
