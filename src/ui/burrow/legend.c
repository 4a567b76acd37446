#include "ui/burrow/legend.h"

static const struct {
    const char *name, *note;
} tile_notes[TILE_COUNT] = {
    [TILE_WATER] = {"Water", "drowns you; a block fills it"},
    [TILE_FIRE] = {"Fire", "burns you, melts ice and stops weasels"},
    [TILE_DIRT] = {"Dirt", "stops blocks and weasels until you tread on it"},
    [TILE_EGG] = {"Egg", "take them all to unlock the gates"},
    [TILE_GATE] = {"Gate", "lets you through once no egg is left"},
    [TILE_EXIT] = {"Exit", "get every keeper out"},
    [TILE_BONUS] = {"Bonus", "adds 10 seconds, and starts the clock"},
    [TILE_PENALTY] = {"Penalty", "takes 10 seconds, and starts the clock"},
    [TILE_EXIT_PENALTY] = {"Toll exit", "takes 10 seconds from the first one out"},
    [TILE_BLUE_REAL] = {"Blue wall", "bump it to learn whether it is real"},
    [TILE_TURTLE] = {"Turtle", "dives when you step off"},
    [TILE_ICE] = {"Ice", "slides you on, and bounces you off walls"},
    [TILE_ICE_UL] = {"Ice corner", "turns whatever slides into it"},
    [TILE_FORCE_UP] = {"Force floor", "after the first cell you can step off"},
    [TILE_TELEPORT] = {"Teleport", "leads to the one before it that has a way out"},
    [TILE_BLUE_BUTTON] = {"Blue button", "turns every tank round"},
    [TILE_PLATE] = {"Plate", "powers its wire while something rests on it"},
    [TILE_SWITCH_OFF] = {"Switch", "flips each time that something arrives"},
    [TILE_DOOR_OPEN] = {"Door", "moves when its power comes or goes"},
    [TILE_DEN] = {"Den", "a new keeper wakes here when power comes"},
};

/* The tile whose note serves for this one too. */
static enum tile described_as(enum tile tile)
{
    if (tile_types[tile].walled)
        return TILE_ICE_UL;
    if (tile_types[tile].footing == FOOTING_FORCE)
        return TILE_FORCE_UP;
    if (tile == TILE_SWITCH_ON)
        return TILE_SWITCH_OFF;
    return tile == TILE_DOOR_CLOSED ? TILE_DOOR_OPEN : tile;
}

struct legend legend_of_tile(enum tile tile)
{
    if (tile == TILE_BLUE_FAKE)
        tile = TILE_BLUE_REAL;
    enum tile described = described_as(tile);
    if (!tile_notes[described].name)
        return (struct legend){0};
    return (struct legend){tile_types[tile].letter, tile_notes[described].name,
                           tile_notes[described].note};
}

struct legend legend_of_mover(const struct mover *mover)
{
    static const struct legend habits[] = {
        [HABIT_BOUNCER] = {'W', "Bouncer", "runs to and fro"},
        [HABIT_PUSHER] = {'P', "Pusher", "runs to and fro, and shoves blocks"},
        [HABIT_GLIDER] = {'V', "Glider", "crosses water, and turns left if it can"},
        [HABIT_TANK] = {'H', "Tank", "goes ahead until a blue button turns it"},
        [HABIT_CHASER] = {'C', "Chaser", "comes for you at half your speed"},
    };
    static const struct legend others[MOVER_KIND_COUNT] = {
        [MOVER_KEEPER] = {'@', "Keeper", "every one must get out"},
        [MOVER_BLOCK] = {'%', "Block", "push it; it turns water to dirt"},
        [MOVER_ICE_BLOCK] = {'=', "Ice block", "moves in rows; it turns water to ice"},
    };
    return mover_is_weasel(mover) ? habits[mover->habit] : others[mover->entity.kind];
}

struct legend legend_at(const struct burrow *burrow, struct point cell)
{
    const struct mover *occupant =
        burrow_has_cell(burrow, cell) ? burrow_occupant(burrow, cell) : NULL;
    return occupant ? legend_of_mover(occupant) : legend_of_tile(burrow_tile(burrow, cell));
}
