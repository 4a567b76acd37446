/* A row for each tile, and what the tiles do. */
#include "base/table.h"
#include "worlds/burrow/rules/rules.h"

/* Into what its row says. `changer` is NULL for a wire. */
static void change_tile(struct burrow *burrow, const struct mover *changer, struct point cell)
{
    board_set_tile(burrow, changer, cell, tile_types[burrow_tile(burrow, cell)].becomes);
}

static enum mover_cause enter_water(struct burrow *burrow, struct mover *mover)
{
    if (mover_glides(mover))
        return MOVER_ARRIVED;
    board_splash(burrow, mover->cell, SPLASH_LIFE);
    if (mover_is_block(mover))
        board_set_tile(burrow, mover, mover->cell,
                       mover->entity.kind == MOVER_BLOCK ? TILE_DIRT : TILE_ICE);
    return MOVER_DROWNED;
}

static enum mover_cause enter_fire(struct burrow *burrow, struct mover *mover)
{
    if (mover->entity.kind == MOVER_BLOCK)
        return MOVER_ARRIVED;
    if (mover->entity.kind == MOVER_ICE_BLOCK) {
        board_splash(burrow, mover->cell, SPLASH_LIFE);
        board_set_tile(burrow, mover, mover->cell, TILE_WATER);
    }
    return MOVER_BURNED;
}

static enum mover_cause tread(struct burrow *burrow, struct mover *mover)
{
    change_tile(burrow, mover, mover->cell);
    return MOVER_ARRIVED;
}

static enum mover_cause take_egg(struct burrow *burrow, struct mover *mover)
{
    burrow->state->eggs--;
    return tread(burrow, mover);
}

static enum mover_cause take_bonus(struct burrow *burrow, struct mover *mover)
{
    countdown_bonus(burrow);
    return tread(burrow, mover);
}

static enum mover_cause take_penalty(struct burrow *burrow, struct mover *mover)
{
    countdown_penalty(burrow);
    return tread(burrow, mover);
}

static enum mover_cause get_out(struct burrow *burrow, struct mover *mover)
{
    (void)burrow, (void)mover;
    return MOVER_GOT_OUT;
}

static enum mover_cause pay_and_get_out(struct burrow *burrow, struct mover *mover)
{
    take_penalty(burrow, mover);
    return MOVER_GOT_OUT;
}

static enum mover_cause enter_ice(struct burrow *burrow, struct mover *mover)
{
    return slide_corner(burrow, mover) ? MOVER_CORNERED : MOVER_CARRIES_ON;
}

static enum mover_cause enter_force_floor(struct burrow *burrow, struct mover *mover)
{
    return slide_grip(burrow, mover) ? MOVER_GRIPPED : MOVER_CARRIES_ON;
}

static enum mover_cause await_teleport(struct burrow *burrow, struct mover *mover)
{
    (void)burrow;
    mover->owes_slide = true;
    mover->waiting = true;
    return MOVER_WAITS;
}

static enum mover_cause press_button(struct burrow *burrow, struct mover *mover)
{
    (void)mover;
    burrow->state->button = !burrow->state->button;
    return MOVER_ARRIVED;
}

static void dive(struct burrow *burrow, const struct mover *mover, struct point cell)
{
    if (mover_glides(mover))
        return;
    board_splash(burrow, cell, TURTLE_SPLASH_LIFE);
    change_tile(burrow, mover, cell);
}

static bool was_switched_on(const struct burrow *burrow, struct point cell)
{
    return burrow_cell(burrow, cell)->was_switched_on;
}

static void swing_door(struct burrow *burrow, struct point cell, bool powered)
{
    (void)powered;
    change_tile(burrow, NULL, cell);
}

static void reverse_arrow(struct burrow *burrow, struct point cell, bool powered)
{
    if (powered)
        change_tile(burrow, NULL, cell);
}

static void wake_keeper(struct burrow *burrow, struct point cell, bool powered)
{
    if (powered && burrow_cell(burrow, cell)->occupant == NOBODY)
        board_add(burrow, &(struct mover_start){MOVER_KEEPER, cell, .facing = DIRECTION_DOWN});
}

#define ICE .footing = FOOTING_ICE, .on_arrival = enter_ice
#define ICE_CORNER(side, other_side) ICE, .walled = DIRECTION_BIT(side) | DIRECTION_BIT(other_side)
#define FORCE_FLOOR(direction, reversed)                                                           \
    .footing = FOOTING_FORCE, .arrow = (direction), .on_arrival = enter_force_floor,               \
    .wiring = WIRING_TARGET, .becomes = (reversed), .on_power = reverse_arrow
#define SWITCH(flipped)                                                                            \
    .becomes = (flipped), .on_arrival = tread, .wiring = WIRING_SOURCE, .is_on = was_switched_on
#define DOOR(swung) .wiring = WIRING_TARGET, .becomes = (swung), .on_power = swing_door

TABLE_BEGIN(tile_types);
const struct tile_type tile_types[] = {
    [ROW(TILE_FLOOR)] = {"floor", '.', .admits = ADMITS_ALL},
    [ROW(TILE_WALL)] = {"wall", '#', .admits = ADMITS_NONE},
    [ROW(TILE_WATER)] = {"water", '~', ADMITS_ALL, .on_arrival = enter_water},
    [ROW(TILE_FIRE)] = {"fire", '*', ADMITS_KEEPERS | ADMITS_BLOCKS, .on_arrival = enter_fire},
    [ROW(TILE_DIRT)] = {"dirt", ',', ADMITS_KEEPERS, .becomes = TILE_FLOOR, .on_arrival = tread},
    [ROW(TILE_EGG)] = {"egg", 'o', ADMITS_KEEPERS, .becomes = TILE_FLOOR, .on_arrival = take_egg},
    [ROW(TILE_GATE)] = {"gate", 'G', ADMITS_KEEPERS, .shut_by_eggs = true, .becomes = TILE_FLOOR,
                        .on_arrival = tread},
    [ROW(TILE_EXIT)] = {"exit", 'E', ADMITS_KEEPERS, .on_arrival = get_out},
    [ROW(TILE_BONUS)] = {"bonus", '+', ADMITS_KEEPERS, .becomes = TILE_FLOOR,
                         .on_arrival = take_bonus},
    [ROW(TILE_PENALTY)] = {"penalty", '-', ADMITS_KEEPERS, .becomes = TILE_FLOOR,
                           .on_arrival = take_penalty},
    [ROW(TILE_EXIT_PENALTY)] = {"exit_penalty", 'X', ADMITS_KEEPERS, .becomes = TILE_EXIT,
                                .on_arrival = pay_and_get_out},
    [ROW(TILE_BLUE_REAL)] = {"blue_real", 'B', ADMITS_NONE, .becomes = TILE_WALL,
                             .on_bump = change_tile},
    [ROW(TILE_BLUE_FAKE)] = {"blue_fake", 'b', ADMITS_NONE, .becomes = TILE_FLOOR,
                             .on_bump = change_tile},
    [ROW(TILE_TURTLE)] = {"turtle", 't', ADMITS_ALL, .becomes = TILE_WATER, .on_leaving = dive},
    [ROW(TILE_ICE)] = {"ice", '_', ADMITS_ALL, ICE},
    [ROW(TILE_ICE_UL)] = {"ice_ul", 'F', ADMITS_ALL, ICE_CORNER(DIRECTION_UP, DIRECTION_LEFT)},
    [ROW(TILE_ICE_UR)] = {"ice_ur", '7', ADMITS_ALL, ICE_CORNER(DIRECTION_UP, DIRECTION_RIGHT)},
    [ROW(TILE_ICE_DL)] = {"ice_dl", 'L', ADMITS_ALL, ICE_CORNER(DIRECTION_DOWN, DIRECTION_LEFT)},
    [ROW(TILE_ICE_DR)] = {"ice_dr", 'J', ADMITS_ALL, ICE_CORNER(DIRECTION_DOWN, DIRECTION_RIGHT)},
    [ROW(TILE_FORCE_UP)] = {"force_up", '^', ADMITS_ALL,
                            FORCE_FLOOR(DIRECTION_UP, TILE_FORCE_DOWN)},
    [ROW(TILE_FORCE_RIGHT)] = {"force_right", '>', ADMITS_ALL,
                               FORCE_FLOOR(DIRECTION_RIGHT, TILE_FORCE_LEFT)},
    [ROW(TILE_FORCE_DOWN)] = {"force_down", 'v', ADMITS_ALL,
                              FORCE_FLOOR(DIRECTION_DOWN, TILE_FORCE_UP)},
    [ROW(TILE_FORCE_LEFT)] = {"force_left", '<', ADMITS_ALL,
                              FORCE_FLOOR(DIRECTION_LEFT, TILE_FORCE_RIGHT)},
    [ROW(TILE_TELEPORT)] = {"teleport", 'T', ADMITS_ALL, .on_arrival = await_teleport},
    [ROW(TILE_BLUE_BUTTON)] = {"blue_button", 'u', ADMITS_ALL, .on_arrival = press_button},
    [ROW(TILE_PLATE)] = {"plate", 'p', ADMITS_ALL, .wiring = WIRING_SOURCE,
                         .is_on = burrow_is_pressed},
    [ROW(TILE_SWITCH_OFF)] = {"switch_off", 's', ADMITS_ALL, SWITCH(TILE_SWITCH_ON)},
    [ROW(TILE_SWITCH_ON)] = {"switch_on", 'S', ADMITS_ALL, SWITCH(TILE_SWITCH_OFF)},
    [ROW(TILE_DOOR_OPEN)] = {"door_open", 'd', ADMITS_ALL, DOOR(TILE_DOOR_CLOSED)},
    [ROW(TILE_DOOR_CLOSED)] = {"door_closed", 'D', ADMITS_NONE, DOOR(TILE_DOOR_OPEN)},
    [ROW(TILE_DEN)] = {"den", 'n', ADMITS_ALL, .wiring = WIRING_TARGET, .on_power = wake_keeper},
};
TABLE_END(tile_types, TILE_COUNT);
