/* How a player decides, from the keys. */
#include "worlds/cc2/rules/rules.h"

enum { VERTICAL = UP_SIDE | DOWN_SIDE, HORIZONTAL = LEFT_SIDE | RIGHT_SIDE };

void cc2_pass_control(struct cc2 *cc2, const struct cc2_actor *from)
{
    struct cc2_state *state = cc2->state;
    state->active = NO_SLOT;
    for (int32_t later = 1; later < state->actor_count; later++) {
        int32_t slot = wrapped(cc2_slot(cc2, from) - later, state->actor_count);
        if (cc2_is(&cc2->actors[slot], CC2_PLAYERS) && !cc2->actors[slot].entity.removed) {
            state->active = slot;
            return;
        }
    }
}

/* Lifts the key if it was only pressed, and says whether to carry it out, which is once a frame. */
static bool heed(struct cc2_state *state, enum cc2_action action, bool is_possible)
{
    cc2_actions bit = CC2_ACTION_BIT(action);
    state->pressed &= ~bit;
    if (!is_possible || !(state->last_read.actions & ~state->done & bit))
        return false;
    state->done |= bit;
    return true;
}

static void heed_actions(struct cc2 *cc2, struct cc2_actor *player, bool steers)
{
    struct cc2_state *state = cc2->state;
    int32_t tools = cc2->level->has_cc1_boots ? 0 : cc2_tool_count(&player->inventory);
    if (heed(state, CC2_SWAP, state->players_left > 1))
        cc2_pass_control(cc2, player);
    if (heed(state, CC2_CYCLE, tools > 1))
        cc2_cycle_tools(&player->inventory);
    if (steers && heed(state, CC2_DROP, tools > 0))
        cc2_drop(cc2, player);
}

direction_set cc2_keys_that_count(direction_set keys)
{
    bool opposed = (keys & VERTICAL) == VERTICAL || (keys & HORIZONTAL) == HORIZONTAL;
    return opposed ? 0 : keys;
}

/* A key that is not down fails, without a test. */
static struct cc2_test test_key(struct cc2 *cc2, struct cc2_actor *player, direction_set keys,
                                enum direction way)
{
    return directions_have(keys, way) ? cc2_test(cc2, player, way, CC2_FOR_KEY)
                                      : (struct cc2_test){.way = way};
}

static void steer(struct cc2 *cc2, struct cc2_actor *player, direction_set keys)
{
    enum direction vertical = keys & UP_SIDE ? DIRECTION_UP : DIRECTION_DOWN;
    enum direction horizontal = keys & LEFT_SIDE ? DIRECTION_LEFT : DIRECTION_RIGHT;
    struct cc2_test first = test_key(cc2, player, keys, vertical);
    struct cc2_test second = test_key(cc2, player, keys, horizontal);
    bool vertical_wins = first.passed && (!second.passed || player->facing == vertical);
    player->plan = vertical_wins || !(keys & HORIZONTAL) ? vertical : horizontal;

    bool is_shut_in = !first.passed && !second.passed;
    bool is_carried = cc2_terrain_at(cc2, player->at)->footing == CC2_FORCED &&
                      !cc2_carries(player, CC2_SUCTION_BOOTS);
    player->memory.momentum = is_shut_in && player->slide == CC2_SOFT_SLIDE;
    player->memory.straining = first.pushed || second.pushed || (is_shut_in && !is_carried);
}

void cc2_player_decide(struct cc2 *cc2, struct cc2_actor *player)
{
    bool reads_keys = clock_part(cc2_now(cc2)) == FRAME_THIRD;
    bool listens = reads_keys && cc2_slot(cc2, player) == cc2->state->active;
    bool steers = listens && (player->slide == CC2_NO_SLIDE ||
                              (player->slide == CC2_SOFT_SLIDE && player->memory.momentum));
    if (listens)
        heed_actions(cc2, player, steers);
    player->plan = DIRECTION_NONE;
    if (reads_keys)
        player->memory.straining = false;

    direction_set keys = steers ? cc2_keys_that_count(cc2->state->last_read.directions) : 0;
    if (keys) {
        steer(cc2, player, keys);
    } else if (player->slide != CC2_NO_SLIDE) {
        player->plan = player->facing;
        if (player->slide == CC2_SOFT_SLIDE && reads_keys)
            player->memory.momentum = true;
    }
}
