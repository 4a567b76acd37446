#include "ui/grid/move_queue.h"

#include <assert.h>
#include <string.h>

#include "base/microseconds.h"
#include "ui/grid/route.h"

enum {
    CHORD_GAP = 30 * MILLISECOND,    /* two keys this close were pressed together */
    REPEAT_GAP = 110 * MILLISECOND,  /* one key twice this close is being held */
    REPEAT_GRACE = 50 * MILLISECOND, /* how late the next repeat may be */
    LONGEST_TAP = 300 * MILLISECOND, /* a key that is down for longer counts only while it is */
};

/* A slide may never end, which must not keep turn-based time running or a swap waiting. So after
 * this many frames of one, the player is taken to have a say. */
enum { LONGEST_SLIDE = 100 * GRID_SLIDE_FRAMES };

/* The directions at right angles to all of these; none, if there are none. */
static direction_set across(direction_set keys)
{
    direction_set along = keys | directions_turned(keys, TURN_BACK);
    return keys ? ALL_SIDES & ~along : 0;
}

static bool is_step(const struct queued_move *move)
{
    return move->keys && !move->action;
}

static bool works_tools(const struct queued_move *move)
{
    return move->action == GRID_DROP || move->action == GRID_CYCLE;
}

static void drop_first(struct move_queue *queue)
{
    assert(queue->count > 0);
    queue->count--;
    memmove(queue->moves, queue->moves + 1, (size_t)queue->count * sizeof *queue->moves);
}

/* A route, a repeat, or an override that is still looking for its gap, gives way to any new press.
 * False if there is nobody to take one. */
static bool interrupt(struct move_queue *queue, struct grid_game game, struct grid_player *player)
{
    if (!game.rules->find_player(game.sim, player))
        return false;
    queue->has_goal = false;
    queue->player = player->id;
    if (queue->count > 0 && (queue->moves[0].lapses_at || queue->moves[0].tried))
        drop_first(queue);
    return true;
}

static bool has_room_for(const struct move_queue *queue, const struct queued_move *press,
                         int32_t most_moves)
{
    if (press->lapses_at)
        return queue->count == 0;
    int32_t moves = !works_tools(press);
    for (int32_t i = 0; i < queue->count; i++)
        moves += !works_tools(&queue->moves[i]);
    return moves <= most_moves && queue->count < MOVE_QUEUE_ROOM;
}

void move_queue_press(struct move_queue *queue, struct grid_game game, struct queued_move press,
                      struct fingers fingers)
{
    struct grid_player player;
    if (!interrupt(queue, game, &player))
        return;
    struct queued_move last = queue->last_press;
    int64_t gap = last.pressed_at ? fingers.now - last.pressed_at : INT64_MAX;
    if (!fingers.struck && gap < REPEAT_GAP && press.keys == last.keys &&
        press.action == last.action)
        press.lapses_at = fingers.now + gap + REPEAT_GRACE;
    press.pressed_at = fingers.now;
    queue->last_press = press;
    queue->fresh |= press.keys;

    direction_set may_join = press.action ? ALL_SIDES : across(press.keys);
    press.joiners = may_join & fingers.down;
    press.keys |= may_join & queue->lean;
    if (!player.rides)
        queue->lean = 0;

    struct queued_move *newest = queue->count ? &queue->moves[queue->count - 1] : NULL;
    int32_t most_moves = fingers.struck && !player.is_sliding ? MOVE_QUEUE_ROOM : MOST_QUEUED_MOVES;
    if (newest && gap < CHORD_GAP && is_step(&press) && !(press.keys & ~across(newest->keys)))
        newest->keys |= press.keys;
    else if (has_room_for(queue, &press, most_moves))
        queue->moves[queue->count++] = press;
}

void move_queue_lean(struct move_queue *queue, enum direction direction)
{
    queue->lean = queue->lean == DIRECTION_BIT(direction) ? 0 : DIRECTION_BIT(direction);
}

static void forget_moves(struct move_queue *queue)
{
    queue->count = 0;
    queue->fresh = 0;
    queue->has_goal = false;
}

bool move_queue_go_to(struct move_queue *queue, struct grid_game game, struct point goal)
{
    struct grid_player player;
    if (!interrupt(queue, game, &player))
        return false;
    forget_moves(queue);
    queue->goal = goal;
    queue->goal_view = game.rules->view(game.sim);
    queue->step_way = DIRECTION_NONE;
    queue->has_goal = route_first_step(game, queue->goal_view, player.cell, goal) != DIRECTION_NONE;
    return queue->has_goal;
}

/* An override has worked, or else it never will: the ride is over, or the player is pinned. */
static bool is_settled(const struct grid_player *player, const struct queued_move *override)
{
    if (!player->rides)
        return true;
    return player->is_at_rest ? player->is_pinned && override->heard
                              : directions_have(override->keys, player->facing);
}

static bool is_stale(const struct move_queue *queue, const struct grid_player *player,
                     struct fingers fingers)
{
    const struct queued_move *first = queue->moves;
    bool lapsed = first->lapses_at && fingers.now > first->lapses_at;
    bool is_held = is_step(first) && !(first->keys & ~fingers.walk) && queue->count == 1 &&
                   fingers.now - first->pressed_at > LONGEST_TAP;
    return lapsed || is_held || (first->tried && (queue->count > 1 || is_settled(player, first)));
}

/* The route is found afresh for each step, since doors close and blocks move. It ends at a wall
 * that was not seen. */
static void follow_route(struct move_queue *queue, struct grid_game game, struct point from)
{
    enum direction way = route_first_step(game, queue->goal_view, from, queue->goal);
    bool failed = queue->step_way != DIRECTION_NONE && points_same(from, queue->step_from);
    if (failed && (way == queue->step_way || !game.rules->is_open(game.sim, from, queue->step_way)))
        way = DIRECTION_NONE;
    queue->step_from = from;
    queue->step_way = way;
    queue->has_goal = way != DIRECTION_NONE && !points_same(point_moved(from, way, 1), queue->goal);
    if (way != DIRECTION_NONE)
        queue->moves[queue->count++] = (struct queued_move){.keys = DIRECTION_BIT(way)};
}

static bool would_be_wasted(struct grid_game game, const struct grid_player *player,
                            direction_set keys)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        if (keys == DIRECTION_BIT(way) &&
            game.rules->is_clearing(game.sim, point_moved(player->cell, way, 1)))
            return true;
    return !player->steers;
}

/* A tool is dropped only where the player could steer, but the other actions need no more than a
 * moment's rest. */
static bool is_due(const struct queued_move *move, const struct grid_player *player)
{
    return move->action != GRID_DROP || player->steers;
}

/* Gives what the player is to decide with, which may be nothing. */
static struct queued_move take_move(struct move_queue *queue, struct grid_game game,
                                    const struct grid_player *player, direction_set down)
{
    struct queued_move move = queue->moves[0];
    move.keys |= move.joiners & down;
    if (is_step(&move) && player->rides) {
        queue->moves[0].tried = true;
        queue->moves[0].heard = player->steers;
        return move;
    }
    if (!is_due(&move, player) || (is_step(&move) && would_be_wasted(game, player, move.keys)))
        return (struct queued_move){0};
    if (move.action == GRID_SWAP)
        queue->player = NOBODY;
    if (!move.keys && !move.action)
        queue->waits_until =
            game.sim->state->frame + (player->rides ? GRID_SLIDE_FRAMES : GRID_WALK_FRAMES);
    drop_first(queue);
    return move;
}

/* Forgets the drops and cycles that would do nothing now. Gives the last reason, or NULL. */
static const char *drop_refused(struct move_queue *queue, struct grid_game game,
                                const struct grid_player *player)
{
    const char *reason = NULL;
    while (queue->count > 0 && works_tools(queue->moves) && is_due(queue->moves, player)) {
        const char *refusal = game.rules->refusal(game.sim, queue->moves[0].action);
        if (!refusal)
            break;
        reason = refusal;
        drop_first(queue);
    }
    return reason;
}

/* For a frame on which the player decides. */
static struct queued_move decide(struct move_queue *queue, struct grid_game game,
                                 const struct grid_player *player, struct fingers fingers,
                                 struct move_commands *commands)
{
    if (queue->has_goal && queue->count == 0)
        follow_route(queue, game, player->cell);
    commands->refusal = drop_refused(queue, game, player);
    commands->idle = queue->count == 0 && !fingers.walk && player->steers;
    if (player->steers && (player->rides || !commands->idle))
        queue->helpless_for = 0;
    return queue->count > 0 ? take_move(queue, game, player, fingers.down)
                            : (struct queued_move){.keys = fingers.walk};
}

/* Keys are let go between moves, so that undo takes back one at a time; but not between tries. */
static direction_set keys_between_decisions(const struct move_queue *queue, struct grid_game game,
                                            const struct grid_player *player, direction_set walk)
{
    if (queue->count > 0 && queue->moves[0].tried)
        return queue->moves[0].keys;
    bool strains = player->is_at_rest && game.rules->held(game.sim) == walk;
    return strains && queue->count == 0 ? walk : 0;
}

struct move_commands move_queue_take(struct move_queue *queue, struct grid_game game,
                                     struct fingers fingers)
{
    struct move_commands commands = {0};
    struct grid_player player;
    if (!game.rules->find_player(game.sim, &player))
        return commands;
    if (queue->player != NOBODY && queue->player != player.id)
        forget_moves(queue);
    queue->player = player.id;
    fingers.down &= queue->fresh;
    fingers.walk &= queue->fresh;
    if (queue->count > 0 && is_stale(queue, &player, fingers))
        drop_first(queue);
    if (queue->helpless_for >= LONGEST_SLIDE && (fingers.take_turns || queue->count > 1))
        player = (struct grid_player){player.id, player.cell, .is_at_rest = true, .steers = true};

    frame_count now = game.sim->state->frame;
    struct queued_move move = {0};
    if (clock_part(now + 1) == FRAME_THIRD && player.is_at_rest && now >= queue->waits_until)
        move = decide(queue, game, &player, fingers, &commands);
    else
        move.keys = keys_between_decisions(queue, game, &player, fingers.walk);
    queue->helpless_for += player.is_sliding;

    if (move.action)
        commands.items[commands.count++] = game.rules->action_command(move.action);
    if (move.keys != game.rules->held(game.sim))
        commands.items[commands.count++] = game.rules->hold_command(move.keys);
    return commands;
}
