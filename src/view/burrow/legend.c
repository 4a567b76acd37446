#include "view/burrow/legend.h"

#include "base/table.h"

#define BLUE_WALL "Blue wall", "bump it to learn whether it is real"
#define ICE_CORNER "Ice corner", "turns whatever slides into it"
#define FORCE_FLOOR "Force floor", "after the first cell you can step off"
#define SWITCH "Switch", "flips each time that something arrives"
#define DOOR "Door", "moves when its power comes or goes"

/* A tile with no name has no legend. */
TABLE_BEGIN(tile_legends);
static const struct tile_legend {
    const char *name, *note;
    enum { ROUTE_AVOIDS, ROUTE_CROSSES } route;
} tile_legends[] = {
    [ROW(TILE_FLOOR)] = {NULL, NULL, ROUTE_CROSSES},
    [ROW(TILE_WALL)] = {NULL, NULL, ROUTE_AVOIDS},
    [ROW(TILE_WATER)] = {"Water", "drowns you; a block fills it", ROUTE_AVOIDS},
    [ROW(TILE_FIRE)] = {"Fire", "burns you, melts ice and stops weasels", ROUTE_AVOIDS},
    [ROW(TILE_DIRT)] = {"Dirt", "stops blocks and weasels until you tread on it", ROUTE_CROSSES},
    [ROW(TILE_EGG)] = {"Egg", "take them all to unlock the gates", ROUTE_CROSSES},
    [ROW(TILE_GATE)] = {"Gate", "lets you through once no egg is left", ROUTE_CROSSES},
    [ROW(TILE_EXIT)] = {"Exit", "get every keeper out", ROUTE_AVOIDS},
    [ROW(TILE_BONUS)] = {"Bonus", "adds 10 seconds, and starts the clock", ROUTE_CROSSES},
    [ROW(TILE_PENALTY)] = {"Penalty", "takes 10 seconds, and starts the clock", ROUTE_AVOIDS},
    [ROW(TILE_EXIT_PENALTY)] = {"Toll exit", "takes 10 seconds from the first one out",
                                ROUTE_AVOIDS},
    [ROW(TILE_BLUE_REAL)] = {BLUE_WALL, ROUTE_AVOIDS},
    [ROW(TILE_BLUE_FAKE)] = {BLUE_WALL, ROUTE_AVOIDS},
    [ROW(TILE_TURTLE)] = {"Turtle", "dives when you step off", ROUTE_AVOIDS},
    [ROW(TILE_ICE)] = {"Ice", "slides you on, and bounces you off walls", ROUTE_AVOIDS},
    [ROW(TILE_ICE_UL)] = {ICE_CORNER, ROUTE_AVOIDS},
    [ROW(TILE_ICE_UR)] = {ICE_CORNER, ROUTE_AVOIDS},
    [ROW(TILE_ICE_DL)] = {ICE_CORNER, ROUTE_AVOIDS},
    [ROW(TILE_ICE_DR)] = {ICE_CORNER, ROUTE_AVOIDS},
    [ROW(TILE_FORCE_UP)] = {FORCE_FLOOR, ROUTE_AVOIDS},
    [ROW(TILE_FORCE_RIGHT)] = {FORCE_FLOOR, ROUTE_AVOIDS},
    [ROW(TILE_FORCE_DOWN)] = {FORCE_FLOOR, ROUTE_AVOIDS},
    [ROW(TILE_FORCE_LEFT)] = {FORCE_FLOOR, ROUTE_AVOIDS},
    [ROW(TILE_TELEPORT)] = {"Teleport", "leads to the one before it that has a way out",
                            ROUTE_AVOIDS},
    [ROW(TILE_BLUE_BUTTON)] = {"Blue button", "turns every tank round", ROUTE_AVOIDS},
    [ROW(TILE_PLATE)] = {"Plate", "powers its wire while something rests on it", ROUTE_AVOIDS},
    [ROW(TILE_SWITCH_OFF)] = {SWITCH, ROUTE_AVOIDS},
    [ROW(TILE_SWITCH_ON)] = {SWITCH, ROUTE_AVOIDS},
    [ROW(TILE_DOOR_OPEN)] = {DOOR, ROUTE_CROSSES},
    [ROW(TILE_DOOR_CLOSED)] = {DOOR, ROUTE_AVOIDS},
    [ROW(TILE_DEN)] = {"Den", "a new keeper wakes here when power comes", ROUTE_CROSSES},
};
TABLE_END(tile_legends, TILE_COUNT);

TABLE_BEGIN(mover_legends);
static const struct legend mover_legends[] = {
    [ROW(MOVER_KEEPER)] = {'@', "Keeper", "every one must get out"},
    [ROW(MOVER_WEASEL)] = {0}, /* it goes by its habit */
    [ROW(MOVER_BLOCK)] = {'%', "Block", "push it; it turns water to dirt"},
    [ROW(MOVER_ICE_BLOCK)] = {'=', "Ice block", "moves in rows; it turns water to ice"},
};
TABLE_END(mover_legends, MOVER_KIND_COUNT);

TABLE_BEGIN(habit_legends);
static const struct legend habit_legends[] = {
    [ROW(HABIT_BOUNCER)] = {'W', "Bouncer", "runs to and fro"},
    [ROW(HABIT_PUSHER)] = {'P', "Pusher", "runs to and fro, and shoves blocks"},
    [ROW(HABIT_GLIDER)] = {'V', "Glider", "crosses water, and turns left if it can"},
    [ROW(HABIT_TANK)] = {'H', "Tank", "goes ahead until a blue button turns it"},
    [ROW(HABIT_CHASER)] = {'C', "Chaser", "comes for you at half your speed"},
};
TABLE_END(habit_legends, HABIT_COUNT);

struct legend legend_of_tile(enum tile tile)
{
    const struct tile_legend *row = &tile_legends[tile];
    if (!row->name)
        return (struct legend){0};
    enum tile looks_like = tile == TILE_BLUE_FAKE ? TILE_BLUE_REAL : tile;
    return (struct legend){tile_types[looks_like].letter, row->name, row->note};
}

struct legend legend_of_mover(const struct mover *mover)
{
    if (mover_type((enum mover_kind)mover->entity.kind)->has_habit)
        return habit_legends[mover->habit];
    return mover_legends[mover->entity.kind];
}

struct legend legend_at(const struct burrow *burrow, struct point cell)
{
    const struct mover *occupant =
        burrow_has_cell(burrow, cell) ? burrow_occupant(burrow, cell) : NULL;
    return occupant ? legend_of_mover(occupant) : legend_of_tile(burrow_tile(burrow, cell));
}

bool tile_is_plain_ground(enum tile tile)
{
    return tile_legends[tile].route == ROUTE_CROSSES;
}
