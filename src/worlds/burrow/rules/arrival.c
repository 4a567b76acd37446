/* What each tile does to a mover that arrives on it. Each rule gives the cause to report. */
#include "worlds/burrow/rules/rules.h"

static void change_tile(struct burrow *burrow, const struct mover *mover, enum tile tile)
{
    board_set_tile(burrow, mover, mover->cell, tile);
}

static enum mover_cause enter_water(struct burrow *burrow, const struct mover *mover)
{
    if (mover_has_habit(mover, HABIT_GLIDER))
        return MOVER_ARRIVED;
    board_splash(burrow, mover->cell, SPLASH_LIFE);
    if (mover_is_block(mover))
        change_tile(burrow, mover, mover->entity.kind == MOVER_BLOCK ? TILE_DIRT : TILE_ICE);
    return MOVER_DROWNED;
}

static enum mover_cause enter_fire(struct burrow *burrow, const struct mover *mover)
{
    if (mover->entity.kind == MOVER_BLOCK)
        return MOVER_ARRIVED;
    if (mover->entity.kind == MOVER_ICE_BLOCK) {
        board_splash(burrow, mover->cell, SPLASH_LIFE);
        change_tile(burrow, mover, TILE_WATER);
    }
    return MOVER_BURNED;
}

static enum mover_cause clear_away(struct burrow *burrow, const struct mover *mover)
{
    change_tile(burrow, mover, TILE_FLOOR);
    return MOVER_ARRIVED;
}

static enum mover_cause enter_firm_tile(struct burrow *burrow, struct mover *mover, enum tile tile)
{
    switch (tile) {
    case TILE_WATER:
        return enter_water(burrow, mover);
    case TILE_FIRE:
        return enter_fire(burrow, mover);
    case TILE_DIRT:
    case TILE_GATE:
        return clear_away(burrow, mover);
    case TILE_EGG:
        burrow->state->eggs--;
        return clear_away(burrow, mover);
    case TILE_BONUS:
        countdown_bonus(burrow);
        return clear_away(burrow, mover);
    case TILE_PENALTY:
        countdown_penalty(burrow);
        return clear_away(burrow, mover);
    case TILE_EXIT:
        return MOVER_GOT_OUT;
    case TILE_EXIT_PENALTY:
        countdown_penalty(burrow);
        change_tile(burrow, mover, TILE_EXIT);
        return MOVER_GOT_OUT;
    case TILE_TELEPORT:
        mover->owes_slide = mover->waiting = true;
        return MOVER_WAITS;
    case TILE_BLUE_BUTTON:
        burrow->state->button = !burrow->state->button;
        return MOVER_ARRIVED;
    case TILE_SWITCH_OFF:
    case TILE_SWITCH_ON:
        change_tile(burrow, mover, tile == TILE_SWITCH_ON ? TILE_SWITCH_OFF : TILE_SWITCH_ON);
        return MOVER_ARRIVED;
    default:
        return MOVER_ARRIVED;
    }
}

static enum mover_cause enter(struct burrow *burrow, struct mover *mover, enum tile tile)
{
    switch (tile_types[tile].footing) {
    case FOOTING_ICE:
        return slide_corner(burrow, mover) ? MOVER_CORNERED : MOVER_CARRIES_ON;
    case FOOTING_FORCE:
        return slide_grip(burrow, mover) ? MOVER_GRIPPED : MOVER_CARRIES_ON;
    case FOOTING_FIRM:
        break;
    }
    return enter_firm_tile(burrow, mover, tile);
}

void arrival_act(struct burrow *burrow, struct mover *mover)
{
    enum tile tile = burrow_tile(burrow, mover->cell);
    MOVER_FACT(burrow, mover, "it reached the %s at %d,%d", tile_types[tile].name, mover->cell.x,
               mover->cell.y);
    enum mover_cause cause = enter(burrow, mover, tile);
    if (cause == MOVER_GOT_OUT)
        keeper_exit(burrow, mover);
    else if (cause != MOVER_DROWNED && cause != MOVER_BURNED)
        mover_report(burrow, mover, cause);
    else if (mover_is_keeper(mover))
        keeper_destroy(burrow, mover, cause);
    else
        board_remove(burrow, mover, cause);
}
