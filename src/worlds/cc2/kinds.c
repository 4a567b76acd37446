/* Each kind of actor's row. The groups that it is in are in state/actor.h. */
#include "base/table.h"
#include "worlds/cc2/attributes.h"
#include "worlds/cc2/rules/monsters.h"

enum { SLOW_FRAMES = 2 * CC2_WALK_FRAMES, ROVER_CHOICES = 32, TEETH_PERIOD = 8, MIMIC_PERIOD = 16 };

/* clang-format off */
#define KIND(name, machine, attributes, frames, ...)                                      \
    &(const struct cc2_actor_type){{name, FAMILY_ACTOR, &(machine), attributes}, frames,  \
                                   __VA_ARGS__}.entity
#define PLAYER(name, other) \
    KIND(name, cc2_player_machine, cc2_player_attributes, CC2_WALK_FRAMES, .transmogrified = (other))
#define ACTOR(name, attributes, other, ...) \
    KIND(name, cc2_actor_machine, cc2_##attributes##_attributes, CC2_WALK_FRAMES, \
         .transmogrified = (other), __VA_ARGS__)
#define SLOW_ACTOR(name, attributes, other, ...) \
    KIND(name, cc2_actor_machine, cc2_##attributes##_attributes, SLOW_FRAMES, \
         .transmogrified = (other), __VA_ARGS__)

#define STILL .choose = NULL
#define TURNS(count, ...) .choose = cc2_choose_by_turns, .turns = {__VA_ARGS__}, .turn_count = (count)
#define CHASES(players, tics) .choose = cc2_choose_by_chase, .chases = (players), .period = (tics)
#define MIRRORS(player) .choose = cc2_choose_as_mirror, .chases = (player)

TABLE_BEGIN(cc2_actor_types);
const struct entity_type *const cc2_actor_types[] = {
    [ROW(CC2_CHIP)] = PLAYER("chip", CC2_MELINDA),
    [ROW(CC2_MELINDA)] = PLAYER("melinda", CC2_CHIP),
    [ROW(CC2_MIRROR_CHIP)] = ACTOR("mirror_chip", plain, CC2_MIRROR_MELINDA,
        MIRRORS(CC2_ONLY(CHIP))),
    [ROW(CC2_MIRROR_MELINDA)] = ACTOR("mirror_melinda", plain, CC2_MIRROR_CHIP,
        MIRRORS(CC2_ONLY(MELINDA))),
    [ROW(CC2_DIRT_BLOCK)] = ACTOR("dirt_block", plain, CC2_ICE_BLOCK, STILL),
    [ROW(CC2_ICE_BLOCK)] = ACTOR("ice_block", plain, CC2_DIRT_BLOCK, STILL),
    [ROW(CC2_DIRECTIONAL_BLOCK)] = ACTOR("directional_block", arrow, CC2_DIRECTIONAL_BLOCK, STILL),
    [ROW(CC2_ANT)] = ACTOR("ant", plain, CC2_GLIDER,
        TURNS(4, TURN_TO_LEFT, TURN_AHEAD, TURN_TO_RIGHT, TURN_BACK)),
    [ROW(CC2_CENTIPEDE)] = ACTOR("centipede", plain, CC2_FIREBALL,
        TURNS(4, TURN_TO_RIGHT, TURN_AHEAD, TURN_TO_LEFT, TURN_BACK)),
    [ROW(CC2_GLIDER)] = ACTOR("glider", plain, CC2_CENTIPEDE,
        TURNS(4, TURN_AHEAD, TURN_TO_LEFT, TURN_TO_RIGHT, TURN_BACK)),
    [ROW(CC2_FIREBALL)] = ACTOR("fireball", plain, CC2_ANT,
        TURNS(4, TURN_AHEAD, TURN_TO_RIGHT, TURN_TO_LEFT, TURN_BACK)),
    [ROW(CC2_BALL)] = ACTOR("ball", plain, CC2_WALKER, TURNS(2, TURN_AHEAD, TURN_BACK)),
    [ROW(CC2_WALKER)] = ACTOR("walker", plain, CC2_BALL, .choose = cc2_choose_as_walker),
    [ROW(CC2_BLOB)] = SLOW_ACTOR("blob", plain, CC2_BLOB, .choose = cc2_choose_as_blob),
    [ROW(CC2_RED_TEETH)] = ACTOR("red_teeth", plain, CC2_BLUE_TEETH,
        CHASES(CC2_ONLY(CHIP), TEETH_PERIOD)),
    [ROW(CC2_BLUE_TEETH)] = ACTOR("blue_teeth", plain, CC2_RED_TEETH,
        CHASES(CC2_ONLY(MELINDA), TEETH_PERIOD)),
    [ROW(CC2_FLOOR_MIMIC)] = ACTOR("floor_mimic", plain, CC2_FLOOR_MIMIC,
        CHASES(CC2_PLAYERS, MIMIC_PERIOD)),
    [ROW(CC2_BLUE_TANK)] = ACTOR("blue_tank", tank, CC2_YELLOW_TANK,
        .choose = cc2_choose_as_blue_tank),
    [ROW(CC2_YELLOW_TANK)] = ACTOR("yellow_tank", tank, CC2_BLUE_TANK,
        .choose = cc2_choose_as_yellow_tank),
    [ROW(CC2_ROVER)] = SLOW_ACTOR("rover", rover, CC2_ROVER,
        .choose = cc2_choose_as_rover, .first_countdown = ROVER_CHOICES),
    [ROW(CC2_GHOST)] = ACTOR("ghost", plain, CC2_GHOST,
        TURNS(4, TURN_AHEAD, TURN_TO_LEFT, TURN_TO_RIGHT, TURN_BACK)),
    [ROW(CC2_ROLLING_BALL)] = ACTOR("rolling_ball", plain, CC2_ROLLING_BALL, TURNS(1, TURN_AHEAD)),
    [ROW(CC2_LIT_DYNAMITE)] = ACTOR("lit_dynamite", countdown, CC2_LIT_DYNAMITE,
        .first_countdown = CC2_FUSE_FRAMES),
    [ROW(CC2_SPLASH)] = ACTOR("splash", countdown, CC2_SPLASH,
        .first_countdown = CC2_WRECK_FRAMES),
    [ROW(CC2_EXPLOSION)] = ACTOR("explosion", countdown, CC2_EXPLOSION,
        .first_countdown = CC2_WRECK_FRAMES),
};
TABLE_END(cc2_actor_types, CC2_KIND_COUNT);
/* clang-format on */
