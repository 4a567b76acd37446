#include "ui/cc2/cc2_rules.h"

#include "ui/cc2/safe_ground.h"
#include "view/cc2/sight.h"

/* A player that is held, or wedged between walls on ice, goes nowhere. It is said to steer, so that
 * presses are used up and turn-based time waits for them. */
static bool find_player(const struct sim *sim, struct grid_player *player)
{
    const struct cc2 *cc2 = cc2_of(sim);
    const struct cc2_actor *actor = cc2_active_player(cc2);
    if (!actor)
        return false;
    bool is_wedged = actor->held || (actor->slide == CC2_HARD_SLIDE && actor->blocked);
    enum cc2_slide slide = is_wedged ? CC2_NO_SLIDE : actor->slide;
    *player = (struct grid_player){
        .id = actor->entity.id,
        .cell = cc2_place_of(cc2->level, actor->at),
        .facing = actor->facing,
        .is_at_rest = !cc2_has_move(actor),
        .is_sliding = slide != CC2_NO_SLIDE,
        .rides = slide == CC2_SOFT_SLIDE,
        .is_pinned = actor->blocked,
        .steers = slide == CC2_SOFT_SLIDE ? actor->memory.momentum : slide == CC2_NO_SLIDE,
    };
    return true;
}

static direction_set held(const struct sim *sim)
{
    return cc2_of(sim)->state->held.directions;
}

static const char *drop_refusal(const struct cc2 *cc2, const struct cc2_actor *player)
{
    const struct cc2_tile *tile = &cc2->cells[player->at].tile;
    bool has_room = player->inventory.tools[0] == CC2_CARRIED_TELEPORT ? tile->terrain == CC2_FLOOR
                                                                       : tile->item == CC2_NO_ITEM;
    if (cc2_tool_count(&player->inventory) == 0)
        return "You have no tool to drop.";
    return has_room ? NULL : "There is no room to drop it here.";
}

static const char *refusal(const struct sim *sim, enum grid_action action)
{
    const struct cc2 *cc2 = cc2_of(sim);
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (action == GRID_SWAP)
        return cc2->state->players_left > 1 ? NULL : "There is no other player.";
    if (cc2->level->has_cc1_boots)
        return "In this level, boots cannot be dropped or cycled.";
    if (action == GRID_DROP)
        return drop_refusal(cc2, player);
    return cc2_tool_count(&player->inventory) > 1 ? NULL : "It takes two tools to cycle.";
}

/* A splash on a new bridge, the blast of a spent bomb, or a block that speed boots have caught up
 * with. A wreck on water or fire is all that keeps the player out of it. */
static bool is_clearing(const struct sim *sim, struct point cell)
{
    const struct cc2 *cc2 = cc2_of(sim);
    if (!cc2_is_on_map(cc2, cell))
        return false;
    struct cc2_seen seen = cc2_see(cc2, cc2_sight_of(cc2), cell);
    if (!seen.actor)
        return false;
    /* A wreck's last frame is over before the player tries, and so is a newer block's last step. */
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (cc2_is(seen.actor, CC2_WRECKS))
        return seen.actor->memory.countdown > 1 && !cc2_ground_kills(player, &seen.tile);
    return cc2_is(seen.actor, CC2_BLOCKS) && seen.actor->slide == CC2_NO_SLIDE &&
           seen.actor->steps > (seen.actor > player ? 1 : 0);
}

static struct box view(const struct sim *sim)
{
    return cc2_cells_in_view(cc2_of(sim));
}

/* A route may lead out of view and back. The player saw that ground, but not who is on it now. */
static struct cc2_seen see(const struct sim *sim, struct point cell)
{
    struct cc2_seen seen = cc2_see(cc2_of(sim), cc2_sight_of(cc2_of(sim)), cell);
    if (!box_contains(view(sim), cell))
        seen.actor = NULL;
    return seen;
}

static bool shows_player(const struct sim *sim, struct point cell)
{
    const struct cc2_actor *actor = see(sim, cell).actor;
    return actor && cc2_is(actor, CC2_PLAYERS);
}

/* It is easy to miss a cell of a view that scrolls, so no route even ends on deadly ground. */
static bool is_open(const struct sim *sim, struct point from, enum direction way)
{
    struct cc2_seen here = see(sim, from);
    struct cc2_seen there = see(sim, point_moved(from, way, 1));
    return !directions_have(cc2_sides_barred_within(&here.tile), way) &&
           !directions_have(cc2_sides_barred_without(&there.tile), direction_opposite(way)) &&
           !cc2_ground_kills(cc2_active_player(cc2_of(sim)), &there.tile);
}

static bool is_harmless(const struct sim *sim, struct point cell)
{
    struct cc2_seen seen = see(sim, cell);
    bool is_occupied = seen.actor && !cc2_is(seen.actor, CC2_WRECKS);
    bool is_covered = seen.tile.canopy && !seen.is_seen_through;
    return !is_occupied && !is_covered && cc2_ground_is_safe(cc2_of(sim), &seen.tile);
}

static struct command action_command(enum grid_action action)
{
    if (action == GRID_SWAP)
        return cc2_press_command(CC2_SWAP);
    return cc2_press_command(action == GRID_DROP ? CC2_DROP : CC2_CYCLE);
}

static const struct conversation *conversation(const struct sim *sim)
{
    return &cc2_of(sim)->conversation;
}

const struct grid_rules cc2_rules = {
    .find_player = find_player,
    .held = held,
    .refusal = refusal,
    .is_clearing = is_clearing,
    .view = view,
    .shows_player = shows_player,
    .is_open = is_open,
    .is_harmless = is_harmless,
    .conversation = conversation,
    .hold_command = cc2_hold_command,
    .action_command = action_command,
    .player_noun = "player",
    .has_tools = true,
};
