#include "ui/burrow/burrow_rules.h"

#include "view/burrow/legend.h"

static bool find_player(const struct sim *sim, struct grid_player *player)
{
    const struct burrow *burrow = burrow_of(sim);
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (!keeper)
        return false;
    bool rides = mover_is_on_force_floor(burrow, keeper);
    *player = (struct grid_player){
        .id = keeper->entity.id,
        .cell = keeper->cell,
        .facing = keeper->facing,
        .is_at_rest = mover_is_at_rest(keeper),
        .is_sliding = keeper->entity.state == MOVER_SLIDING,
        .rides = rides,
        .is_pinned = keeper->arrives_at != burrow_now(burrow),
        .steers = rides ? keeper->momentum : !keeper->owes_slide,
    };
    return true;
}

static direction_set held(const struct sim *sim)
{
    return burrow_of(sim)->state->held;
}

static const char *refusal(const struct sim *sim, enum grid_action swap)
{
    (void)swap;
    return burrow_keepers_present(burrow_of(sim)) > 1 ? NULL : "There is no other keeper.";
}

/* A block's new bridge has a splash on it. */
static bool is_clearing(const struct sim *sim, struct point cell)
{
    const struct burrow *burrow = burrow_of(sim);
    return burrow_has_cell(burrow, cell) && burrow_tile(burrow, cell) != TILE_WATER &&
           burrow_cell(burrow, cell)->splash_gone_at > burrow_now(burrow) + 1;
}

static struct box view(const struct sim *sim)
{
    return level_bounds(sim->level);
}

static bool shows_player(const struct sim *sim, struct point cell)
{
    const struct mover *occupant = burrow_occupant(burrow_of(sim), cell);
    return occupant && mover_is_keeper(occupant);
}

static bool is_open(const struct sim *sim, struct point from, enum direction way)
{
    return burrow_tile(burrow_of(sim), point_moved(from, way, 1)) != TILE_WALL;
}

static bool is_harmless(const struct sim *sim, struct point cell)
{
    const struct burrow *burrow = burrow_of(sim);
    enum tile tile = burrow_tile(burrow, cell);
    bool is_locked = tile_types[tile].shut_by_eggs && burrow->state->eggs > 0;
    return tile_is_plain_ground(tile) && !is_locked && !burrow_occupant(burrow, cell);
}

static struct command action_command(enum grid_action swap)
{
    (void)swap;
    return burrow_swap_command();
}

static const struct conversation *conversation(const struct sim *sim)
{
    return &burrow_of(sim)->conversation;
}

const struct grid_rules burrow_rules = {
    .find_player = find_player,
    .held = held,
    .refusal = refusal,
    .is_clearing = is_clearing,
    .view = view,
    .shows_player = shows_player,
    .is_open = is_open,
    .is_harmless = is_harmless,
    .conversation = conversation,
    .hold_command = burrow_hold_command,
    .action_command = action_command,
    .player_noun = "keeper",
};
