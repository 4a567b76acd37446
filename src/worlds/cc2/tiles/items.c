/* Each item's row, and what taking one does. */
#include "base/table.h"
#include "worlds/cc2/rules/rules.h"

enum { TEN_SECONDS = 10 * CC2_FRAMES_PER_SECOND };

/* Removes it from the actor's cell. */
static enum cc2_item take(struct cc2 *cc2, const struct cc2_actor *actor)
{
    enum cc2_item item = cc2->cells[actor->at].tile.item;
    cc2_set_item(cc2, actor, actor->at, CC2_NO_ITEM);
    return item;
}

static void take_key(struct cc2 *cc2, struct cc2_actor *actor)
{
    actor->inventory.keys[take(cc2, actor) - CC2_RED_KEY]++;
}

static void take_tool(struct cc2 *cc2, struct cc2_actor *actor)
{
    cc2_pick_up(cc2, actor, cc2->cells[actor->at].tile.item);
}

static void take_chip(struct cc2 *cc2, struct cc2_actor *actor)
{
    take(cc2, actor);
    cc2->state->chips_left = max32(0, cc2->state->chips_left - 1);
}

static void set_off_bomb(struct cc2 *cc2, struct cc2_actor *actor)
{
    take(cc2, actor);
    cc2_destroy(cc2, actor, CC2_BOMBED);
}

static void take_time(struct cc2 *cc2, struct cc2_actor *actor)
{
    int32_t frames = cc2_item_types[take(cc2, actor)].worth;
    cc2->state->clock = max32(1, cc2->state->clock + frames);
}

static void click_stopwatch(struct cc2 *cc2, struct cc2_actor *actor)
{
    (void)actor;
    cc2->state->paused = !cc2->state->paused;
}

static void take_flag(struct cc2 *cc2, struct cc2_actor *actor)
{
    enum cc2_item flag = take(cc2, actor);
    int32_t *bonus = &cc2->state->bonus;
    int32_t gain = flag == CC2_FLAG_DOUBLE ? *bonus : cc2_item_types[flag].worth;
    if (cc2_is(actor, CC2_PLAYERS))
        *bonus += min32(gain, INT32_MAX - *bonus);
}

enum {
    HUMANS = CC2_PLAYERS | CC2_MIRRORS,
    CARRIERS = CC2_EVERYONE & ~CC2_LIGHT_BLOCKS,
    FLAG_TAKERS = CARRIERS & ~CC2_ONLY(GHOST),
};

#define TOOL(name)                                                                                 \
    {                                                                                              \
        name, CC2_SIMPLE, CARRIERS, .on_arrival = take_tool                                        \
    }
#define FLAG(name, points)                                                                         \
    {                                                                                              \
        name, CC2_SIMPLE, FLAG_TAKERS, points, .on_arrival = take_flag                             \
    }

TABLE_BEGIN(cc2_item_types);
const struct cc2_item_type cc2_item_types[] = {
    [ROW(CC2_NO_ITEM)] = {.name = "none"},
    [ROW(CC2_RED_KEY)] = {"red_key", 0, HUMANS, .on_arrival = take_key},
    [ROW(CC2_BLUE_KEY)] = {"blue_key", 0, CARRIERS, .on_arrival = take_key},
    [ROW(CC2_YELLOW_KEY)] = {"yellow_key", CC2_SIMPLE, CARRIERS, .on_arrival = take_key},
    [ROW(CC2_GREEN_KEY)] = {"green_key", CC2_SIMPLE, CARRIERS, .on_arrival = take_key},
    [ROW(CC2_CLEATS)] = TOOL("cleats"),
    [ROW(CC2_SUCTION_BOOTS)] = TOOL("suction_boots"),
    [ROW(CC2_FIRE_BOOTS)] = TOOL("fire_boots"),
    [ROW(CC2_FLIPPERS)] = TOOL("flippers"),
    [ROW(CC2_HIKING_BOOTS)] = TOOL("hiking_boots"),
    [ROW(CC2_SPEED_BOOTS)] = TOOL("speed_boots"),
    [ROW(CC2_HELMET)] = TOOL("helmet"),
    [ROW(CC2_HOOK)] = TOOL("hook"),
    [ROW(CC2_BRIBE)] = TOOL("bribe"),
    [ROW(CC2_STEEL_FOIL)] = TOOL("steel_foil"),
    [ROW(CC2_RAILROAD_SIGN)] = TOOL("railroad_sign"),
    [ROW(CC2_LIGHTNING_BOLT)] = TOOL("lightning_bolt"),
    [ROW(CC2_SECRET_EYE)] = TOOL("secret_eye"),
    [ROW(CC2_DYNAMITE)] = TOOL("dynamite"),
    [ROW(CC2_BOWLING_BALL)] = TOOL("bowling_ball"),
    [ROW(CC2_CARRIED_TELEPORT)] = {.name = "yellow_teleport"},
    [ROW(CC2_IC_CHIP)] = {"ic_chip", CC2_SIMPLE, CC2_PLAYERS, .is_counted = true,
                          .on_arrival = take_chip},
    [ROW(CC2_EXTRA_CHIP)] = {"extra_chip", CC2_SIMPLE, CC2_PLAYERS, .on_arrival = take_chip},
    [ROW(CC2_GREEN_CHIP)] = {"green_chip", CC2_SIMPLE, CC2_PLAYERS, .is_counted = true,
                             .on_arrival = take_chip},
    [ROW(CC2_GREEN_BOMB)] = {"green_bomb", 0, CC2_ALL_BUT_GHOSTS, .is_counted = true,
                             .on_arrival = set_off_bomb},
    [ROW(CC2_BOMB)] = {"bomb", 0, CC2_ALL_BUT_GHOSTS, .on_arrival = set_off_bomb,
                       .on_rest = set_off_bomb},
    [ROW(CC2_TIME_BONUS)] = {"time_bonus", CC2_SIMPLE, CC2_PLAYERS, TEN_SECONDS,
                             .on_arrival = take_time},
    [ROW(CC2_TIME_PENALTY)] = {"time_penalty", CC2_SIMPLE, CC2_PLAYERS, -TEN_SECONDS,
                               .on_arrival = take_time},
    [ROW(CC2_STOPWATCH)] = {"stopwatch", CC2_SIMPLE, HUMANS, .on_arrival = click_stopwatch},
    [ROW(CC2_FLAG_10)] = FLAG("flag_10", 10),
    [ROW(CC2_FLAG_100)] = FLAG("flag_100", 100),
    [ROW(CC2_FLAG_1000)] = FLAG("flag_1000", 1000),
    [ROW(CC2_FLAG_DOUBLE)] = FLAG("flag_double", 0),
};
TABLE_END(cc2_item_types, CC2_ITEM_COUNT);
