/* Each terrain's row. */
#include "base/table.h"
#include "worlds/cc2/rules/effects.h"

enum {
    ALL = CC2_ALL_BUT_GHOSTS,
    GHOSTS = CC2_ONLY(GHOST),
    FIREPROOF = CC2_ONLY(DIRT_BLOCK) | CC2_ONLY(FIREBALL),
    SHY_OF_FIRE =
        (CC2_COMMON_MONSTERS & ~CC2_ONLY(FIREBALL) & ~CC2_ONLY(YELLOW_TANK)) | CC2_ONLY(ROVER),
    UR = UP_SIDE | RIGHT_SIDE,
    DR = DOWN_SIDE | RIGHT_SIDE,
    DL = DOWN_SIDE | LEFT_SIDE,
    UL = UP_SIDE | LEFT_SIDE,
    TWO_INPUTS = UP_SIDE | LEFT_SIDE | RIGHT_SIDE,
};

/* clang-format off */
#define NEEDS(item, kinds) .pass = (item), .need_pass = (kinds), .also_stops = cc2_stops_without_pass
#define PULSES_TO(other) .wiring = CC2_LISTENS, .becomes = (other), .on_pulse = cc2_transform
#define DISGUISE(truth) .stops = ALL, .becomes = (truth), .on_bump = cc2_bump_disguise
#define SWIVEL(walled, next) .sides = (walled), PULSES_TO(next), \
    .also_stops = cc2_walled_side_stops, .on_leave = cc2_leave_swivel
#define DOOR(key, keepers) .stops = CC2_SIMPLE, NEEDS(key, ALL), \
    .spared = (keepers), .on_arrival = cc2_arrive_at_door
#define ICE .footing = CC2_ICY, .pass = CC2_CLEATS, .spared = GHOSTS | CC2_FEMALES, \
    .on_arrival = cc2_arrive_on_ice, .on_rest = cc2_rest_on_ice
#define CORNER(walled) ICE, .sides = (walled), .also_stops = cc2_walled_side_stops, \
    .leads = cc2_lead_from_corner
#define FORCE .footing = CC2_FORCED, .pass = CC2_SUCTION_BOOTS, .spared = GHOSTS, \
    .on_arrival = cc2_arrive_on_force, .on_rest = cc2_rest_on_force
#define FORCE_TO(way, reversed) FORCE, .arrow = (way), PULSES_TO(reversed)
#define SWITCH(other) .wiring = CC2_WIRES_END, .becomes = (other), \
    .on_arrival = cc2_flip_switch, .gives = cc2_give_switch
#define GATE(terminals, source) .wiring = CC2_GATE, .sides = (terminals), \
    .on_rest = cc2_rest_on_gate, .gives = (source)

TABLE_BEGIN(cc2_terrain_types);
const struct cc2_terrain_type cc2_terrain_types[] = {
    [ROW(CC2_FLOOR)] = {"floor", .wiring = CC2_WIRES_MEET, .on_rest = cc2_rest_on_floor,
                        .gives = cc2_give_if_rested_on},
    [ROW(CC2_LETTER)] = {.name = "letter"},
    [ROW(CC2_CUSTOM_FLOOR)] = {"custom_floor", .stops = GHOSTS},
    [ROW(CC2_WALL)] = {"wall", .stops = ALL, .becomes = CC2_STEEL_WALL, .on_bump = cc2_bump_wall},
    [ROW(CC2_STEEL_WALL)] = {"steel_wall", .stops = CC2_EVERYONE, .wiring = CC2_WIRES_MEET},
    [ROW(CC2_CUSTOM_WALL)] = {"custom_wall", .stops = CC2_EVERYONE},
    [ROW(CC2_INVISIBLE_WALL)] = {"invisible_wall", .stops = ALL,
                                 .on_bump = cc2_bump_invisible_wall},
    [ROW(CC2_HIDDEN_WALL)] = {"hidden_wall", DISGUISE(CC2_WALL)},
    [ROW(CC2_REAL_BLUE_WALL)] = {"real_blue_wall", DISGUISE(CC2_WALL)},
    [ROW(CC2_FAKE_BLUE_WALL)] = {"fake_blue_wall", DISGUISE(CC2_FLOOR)},
    [ROW(CC2_REAL_GREEN_WALL)] = {"real_green_wall", .stops = ALL},
    [ROW(CC2_FAKE_GREEN_WALL)] = {"fake_green_wall", .stops = CC2_BLOCKS},
    [ROW(CC2_TOGGLE_WALL)] = {"toggle_wall", .stops = ALL, PULSES_TO(CC2_TOGGLE_FLOOR)},
    [ROW(CC2_TOGGLE_FLOOR)] = {"toggle_floor", PULSES_TO(CC2_TOGGLE_WALL)},
    [ROW(CC2_PURPLE_WALL)] = {"purple_wall", .stops = ALL, PULSES_TO(CC2_PURPLE_FLOOR)},
    [ROW(CC2_PURPLE_FLOOR)] = {"purple_floor", PULSES_TO(CC2_PURPLE_WALL)},
    [ROW(CC2_RECESSED_WALL)] = {"recessed_wall", .stops = CC2_SIMPLE, .becomes = CC2_WALL,
                                .on_leave = cc2_leave_recessed_wall},
    [ROW(CC2_SWIVEL_UR)] = {"swivel_ur", SWIVEL(UR, CC2_SWIVEL_DR)},
    [ROW(CC2_SWIVEL_DR)] = {"swivel_dr", SWIVEL(DR, CC2_SWIVEL_DL)},
    [ROW(CC2_SWIVEL_DL)] = {"swivel_dl", SWIVEL(DL, CC2_SWIVEL_UL)},
    [ROW(CC2_SWIVEL_UL)] = {"swivel_ul", SWIVEL(UL, CC2_SWIVEL_UR)},
    [ROW(CC2_RED_DOOR)] = {"red_door", DOOR(CC2_RED_KEY, 0)},
    [ROW(CC2_BLUE_DOOR)] = {"blue_door", DOOR(CC2_BLUE_KEY, 0)},
    [ROW(CC2_YELLOW_DOOR)] = {"yellow_door", DOOR(CC2_YELLOW_KEY, CC2_FEMALES)},
    [ROW(CC2_GREEN_DOOR)] = {"green_door", DOOR(CC2_GREEN_KEY, CC2_MALES)},
    [ROW(CC2_SOCKET)] = {"socket", .stops = CC2_SIMPLE, .also_stops = cc2_socket_stops,
                         .on_arrival = cc2_arrive_at_socket},
    [ROW(CC2_EXIT)] = {"exit", .stops = CC2_SIMPLE, .on_arrival = cc2_arrive_at_exit},
    [ROW(CC2_HINT)] = {"hint", .stops = CC2_SIMPLE},
    [ROW(CC2_TOOL_THIEF)] = {"tool_thief", .stops = CC2_SIMPLE, .on_arrival = cc2_arrive_at_thief},
    [ROW(CC2_KEY_THIEF)] = {"key_thief", .stops = CC2_SIMPLE, .on_arrival = cc2_arrive_at_thief},
    [ROW(CC2_MALE_ONLY)] = {"male_only", .stops = CC2_FEMALES},
    [ROW(CC2_FEMALE_ONLY)] = {"female_only", .stops = CC2_MALES},
    [ROW(CC2_DIRT)] = {"dirt", .stops = CC2_SIMPLE, NEEDS(CC2_HIKING_BOOTS, CC2_FEMALES),
                       .on_arrival = cc2_arrive_on_dirt},
    [ROW(CC2_GRAVEL)] = {"gravel", .stops = CC2_COMMON_MONSTERS, NEEDS(CC2_HIKING_BOOTS, CC2_FEMALES)},
    [ROW(CC2_WATER)] = {"water", NEEDS(CC2_FLIPPERS, GHOSTS),
                        .spared = GHOSTS | CC2_ONLY(GLIDER), .on_arrival = cc2_arrive_in_water},
    [ROW(CC2_TURTLE)] = {"turtle", .stops = GHOSTS | CC2_ONLY(FIREBALL),
                         .on_leave = cc2_leave_turtle},
    [ROW(CC2_FIRE)] = {"fire", .stops = SHY_OF_FIRE, .pass = CC2_FIRE_BOOTS, .spared = FIREPROOF,
                       .on_arrival = cc2_arrive_in_fire},
    [ROW(CC2_FLAME_JET_OFF)] = {"flame_jet_off", PULSES_TO(CC2_FLAME_JET_ON)},
    [ROW(CC2_FLAME_JET_ON)] = {"flame_jet_on", PULSES_TO(CC2_FLAME_JET_OFF), .pass = CC2_FIRE_BOOTS,
                               .spared = FIREPROOF, .on_rest = cc2_rest_on_flame},
    [ROW(CC2_SLIME)] = {"slime", .spared = GHOSTS | CC2_ONLY(BLOB),
                        .on_arrival = cc2_arrive_in_slime, .on_leave = cc2_leave_slime},
    [ROW(CC2_TRANSMOGRIFIER)] = {"transmogrifier", .wiring = CC2_LISTENS,
                                 .on_arrival = cc2_transmogrify},
    [ROW(CC2_ICE)] = {"ice", ICE},
    [ROW(CC2_ICE_UR)] = {"ice_ur", CORNER(UR)},
    [ROW(CC2_ICE_DR)] = {"ice_dr", CORNER(DR)},
    [ROW(CC2_ICE_DL)] = {"ice_dl", CORNER(DL)},
    [ROW(CC2_ICE_UL)] = {"ice_ul", CORNER(UL)},
    [ROW(CC2_FORCE_UP)] = {"force_up", FORCE_TO(DIRECTION_UP, CC2_FORCE_DOWN)},
    [ROW(CC2_FORCE_RIGHT)] = {"force_right", FORCE_TO(DIRECTION_RIGHT, CC2_FORCE_LEFT)},
    [ROW(CC2_FORCE_DOWN)] = {"force_down", FORCE_TO(DIRECTION_DOWN, CC2_FORCE_UP)},
    [ROW(CC2_FORCE_LEFT)] = {"force_left", FORCE_TO(DIRECTION_LEFT, CC2_FORCE_RIGHT)},
    [ROW(CC2_FORCE_RANDOM)] = {"force_random", FORCE},
    [ROW(CC2_BLUE_TELEPORT)] = {"blue_teleport", .footing = CC2_HARD_TELEPORT,
                                .wiring = CC2_WIRES_JOIN, .on_rest = cc2_rest_on_blue_teleport},
    [ROW(CC2_RED_TELEPORT)] = {"red_teleport", .footing = CC2_SOFT_TELEPORT,
                               .wiring = CC2_WIRES_END, .on_rest = cc2_rest_on_red_teleport},
    [ROW(CC2_GREEN_TELEPORT)] = {"green_teleport", .footing = CC2_HARD_TELEPORT,
                                 .on_rest = cc2_rest_on_green_teleport},
    [ROW(CC2_YELLOW_TELEPORT)] = {"yellow_teleport", .footing = CC2_SOFT_TELEPORT,
                                  .on_rest = cc2_rest_on_yellow_teleport},
    [ROW(CC2_GREEN_BUTTON)] = {"green_button", .on_arrival = cc2_press_green},
    [ROW(CC2_BLUE_BUTTON)] = {"blue_button", .on_arrival = cc2_press_blue},
    [ROW(CC2_YELLOW_BUTTON)] = {"yellow_button", .on_arrival = cc2_press_yellow},
    [ROW(CC2_RED_BUTTON)] = {"red_button", .on_arrival = cc2_press_red},
    [ROW(CC2_BROWN_BUTTON)] = {"brown_button", .on_arrival = cc2_press_brown,
                               .on_leave = cc2_leave_brown},
    [ROW(CC2_ORANGE_BUTTON)] = {"orange_button", .on_arrival = cc2_press_orange,
                                .on_leave = cc2_leave_orange},
    [ROW(CC2_GRAY_BUTTON)] = {"gray_button", .on_arrival = cc2_press_gray},
    [ROW(CC2_PINK_BUTTON)] = {"pink_button", .wiring = CC2_WIRES_END, .on_rest = cc2_rest_on_pink,
                              .gives = cc2_give_if_rested_on},
    [ROW(CC2_BLACK_BUTTON)] = {"black_button", .wiring = CC2_WIRES_CROSS,
                               .on_arrival = cc2_press_black, .on_leave = cc2_leave_black,
                               .gives = cc2_give_black},
    [ROW(CC2_SWITCH_OFF)] = {"switch_off", SWITCH(CC2_SWITCH_ON)},
    [ROW(CC2_SWITCH_ON)] = {"switch_on", SWITCH(CC2_SWITCH_OFF)},
    [ROW(CC2_TRAP_OPEN)] = {"trap_open", .wiring = CC2_LISTENS},
    [ROW(CC2_TRAP_CLOSED)] = {"trap_closed", .wiring = CC2_LISTENS, .leads = cc2_lead_from_trap,
                              .on_arrival = cc2_arrive_in_trap},
    [ROW(CC2_CLONE_MACHINE)] = {"clone_machine", .stops = CC2_SIMPLE | CC2_PLAYERS,
                                .wiring = CC2_LISTENS, .on_arrival = cc2_arrive_on_machine,
                                .on_pulse = cc2_clone},
    [ROW(CC2_RAILROAD)] = {"railroad", .wiring = CC2_LISTENS, .also_stops = cc2_railroad_stops,
                           .on_arrival = cc2_arrive_on_railroad, .on_leave = cc2_leave_railroad,
                           .leads = cc2_lead_from_railroad, .on_pulse = cc2_advance_switch},
    [ROW(CC2_NOT_GATE)] = {"not_gate", GATE(UP_SIDE | DOWN_SIDE, cc2_give_not)},
    [ROW(CC2_AND_GATE)] = {"and_gate", GATE(TWO_INPUTS, cc2_give_and)},
    [ROW(CC2_OR_GATE)] = {"or_gate", GATE(TWO_INPUTS, cc2_give_or)},
    [ROW(CC2_XOR_GATE)] = {"xor_gate", GATE(TWO_INPUTS, cc2_give_xor)},
    [ROW(CC2_NAND_GATE)] = {"nand_gate", GATE(TWO_INPUTS, cc2_give_nand)},
    [ROW(CC2_LATCH_GATE)] = {"latch_gate", GATE(TWO_INPUTS, cc2_give_latch)},
    [ROW(CC2_MIRROR_LATCH_GATE)] = {"mirror_latch_gate", GATE(TWO_INPUTS, cc2_give_mirror_latch)},
    [ROW(CC2_COUNTER_GATE)] = {"counter_gate", GATE(ALL_SIDES, cc2_give_counter)},
};
TABLE_END(cc2_terrain_types, CC2_TERRAIN_COUNT);
/* clang-format on */
