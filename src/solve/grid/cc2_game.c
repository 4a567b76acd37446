/* A Chip's Challenge 2 level, to the exact search. */
#include <string.h>

#include "solve/grid/game.h"
#include "worlds/cc2/state/cc2.h"

_Static_assert((int)CC2_ACTION_COUNT <= (int)MOST_PRESSES, "a choice has a bit for each action");

static bool has_any(const struct cc2 *cc2, cc2_kinds kinds)
{
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++)
        if (cc2_is(&cc2->actors[slot], kinds))
            return true;
    return false;
}

/* Any of these may be, or become, one that chases to a beat. Each period divides the longest. */
static int32_t cycle_of(const struct cc2 *cc2)
{
    int32_t cycle = 1;
    if (has_any(cc2, CC2_COMMON_MONSTERS | CC2_ONLY(ROVER)))
        for (enum cc2_kind kind = 0; kind < CC2_KIND_COUNT; kind++)
            cycle = max32(cycle, cc2_actor_type(kind)->period);
    return cycle;
}

static void simplify(struct sim *sim)
{
    const struct cc2 *cc2 = cc2_of(sim);
    struct cc2_state *state = cc2->state;
    state->common.frame = frame_set_back(state->common.frame, cycle_of(cc2));
    state->bonus = 0;
    state->held = state->last_read = (struct cc2_keys){0};
    state->done = 0;
    memset(&state->last_exit, 0, sizeof state->last_exit);
    cell_index area = cc2_level_area(cc2->level);
    for (cell_index at = 0; at < area; at++)
        cc2->cells[at].shown_until = 0;

    /* Only the order of ids counts. */
    for (int32_t slot = 0; slot < state->actor_count; slot++) {
        struct cc2_actor *actor = &cc2->actors[slot];
        actor->entity.id = slot;
        actor->entity.timer = actor->state_began_at = 0;
    }
    state->next_id = state->actor_count;

    /* The empty slots, and the dialogue. */
    uint8_t *rest = (uint8_t *)(cc2->actors + state->actor_count);
    memset(rest, 0, (size_t)((uint8_t *)state + sim->state_size - rest));
}

static void blur(struct sim *sim)
{
    const struct cc2 *cc2 = cc2_of(sim);
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++) {
        struct cc2_actor *actor = &cc2->actors[slot];
        if (cc2_is(actor, CC2_PLAYERS | CC2_BLOCKS) && !cc2_has_move(actor) &&
            actor->slide == CC2_NO_SLIDE) {
            actor->facing = actor->plan = DIRECTION_UP;
            actor->memory.straining = actor->blocked = false;
        }
    }
}

static int32_t *clock_of(struct sim *sim)
{
    return &cc2_of(sim)->state->clock;
}

static bool may_heed(const struct sim *sim)
{
    const struct cc2_actor *player = cc2_active_player(cc2_of(sim));
    return !player || player->steps < FRAMES_PER_TIC || has_any(cc2_of(sim), CC2_MIRRORS);
}

/* A player may pick a tool up, or take control, within the tic in which the key is heeded. */
static uint32_t presses(const struct sim *sim)
{
    const struct cc2 *cc2 = cc2_of(sim);
    int32_t tools = 0;
    for (int32_t slot = 0; slot < cc2->state->actor_count; slot++) {
        const struct cc2_actor *actor = &cc2->actors[slot];
        if (!cc2_is(actor, CC2_PLAYERS))
            continue;
        const struct cc2_tile *tile = &cc2->cells[actor->at].tile;
        bool may_gain = cc2_item_is_tool(tile->item) || cc2_terrain_sends(tile->terrain);
        tools = max32(tools, cc2_tool_count(&actor->inventory) + may_gain);
    }
    return (tools > 0 ? CC2_ACTION_BIT(CC2_DROP) : 0) |
           (tools > 1 ? CC2_ACTION_BIT(CC2_CYCLE) : 0) |
           (cc2->state->players_left > 1 ? CC2_ACTION_BIT(CC2_SWAP) : 0);
}

static struct command press(int32_t which)
{
    return cc2_press_command((enum cc2_action)which);
}

static struct command release(void)
{
    return cc2_keep_command(0);
}

static int32_t left_to_do(const struct sim *sim)
{
    return cc2_of(sim)->state->chips_left + cc2_of(sim)->state->players_left;
}

const struct searched_game cc2_game = {
    .simplify = simplify,
    .blur = blur,
    .clock = clock_of,
    .may_heed = may_heed,
    .presses = presses,
    .hold = cc2_hold_command,
    .press = press,
    .release = release,
    .left_to_do = left_to_do,
};
