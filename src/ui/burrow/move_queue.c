#include "ui/burrow/move_queue.h"

#include <assert.h>
#include <string.h>

#include "ui/burrow/route.h"

enum {
    CHORD_GAP = 30000,    /* two keys this close were pressed together */
    REPEAT_GAP = 110000,  /* one key twice this close is being held */
    REPEAT_GRACE = 50000, /* how late the next repeat may be */
};

static bool are_at_right_angles(direction_set a, direction_set b)
{
    direction_set vertical = DIRECTION_BIT(DIRECTION_UP) | DIRECTION_BIT(DIRECTION_DOWN);
    direction_set horizontal = DIRECTION_BIT(DIRECTION_LEFT) | DIRECTION_BIT(DIRECTION_RIGHT);
    return a && b &&
           ((!(a & vertical) && !(b & horizontal)) || (!(a & horizontal) && !(b & vertical)));
}

static void drop_first(struct move_queue *queue)
{
    assert(queue->count > 0);
    queue->count--;
    memmove(queue->moves, queue->moves + 1, (size_t)queue->count * sizeof *queue->moves);
}

/* A repeat, or an override that is still looking for its gap, gives way to any new press. */
static void drop_provisional(struct move_queue *queue)
{
    if (queue->count > 0 && (queue->moves[0].lapses_at || queue->moves[0].tried))
        drop_first(queue);
}

static void interrupt(struct move_queue *queue, const struct burrow *burrow)
{
    queue->has_goal = false;
    queue->keeper = burrow->state->active;
    drop_provisional(queue);
}

void move_queue_press(struct move_queue *queue, const struct burrow *burrow,
                      struct queued_move press, int64_t now)
{
    const struct mover *keeper = burrow_active_keeper(burrow);
    int64_t gap = queue->pressed_at ? now - queue->pressed_at : INT64_MAX;
    bool repeated = gap < REPEAT_GAP && press.keys == queue->last_press.keys &&
                    press.swap == queue->last_press.swap;
    queue->last_press = press;
    queue->pressed_at = now;
    interrupt(queue, burrow);

    if (press.swap || are_at_right_angles(press.keys, queue->lean))
        press.keys |= queue->lean;
    if (!keeper || !mover_is_on_force_floor(burrow, keeper))
        queue->lean = 0;

    struct queued_move *newest = queue->count ? &queue->moves[queue->count - 1] : NULL;
    if (repeated)
        press.lapses_at = now + gap + REPEAT_GRACE;
    if (newest && gap < CHORD_GAP && are_at_right_angles(newest->keys, press.keys))
        newest->keys |= press.keys;
    else if (queue->count < (repeated ? 1 : MOST_QUEUED_MOVES))
        queue->moves[queue->count++] = press;
}

void move_queue_lean(struct move_queue *queue, enum direction direction)
{
    queue->lean = queue->lean == DIRECTION_BIT(direction) ? 0 : DIRECTION_BIT(direction);
}

bool move_queue_go_to(struct move_queue *queue, const struct burrow *burrow, struct point goal)
{
    const struct mover *keeper = burrow_active_keeper(burrow);
    interrupt(queue, burrow);
    queue->count = 0;
    queue->goal = goal;
    queue->has_goal = keeper && route_first_step(burrow, keeper->cell, goal) != DIRECTION_NONE;
    return queue->has_goal;
}

/* An override has worked, or else it never will: the ride is over, or the keeper is pinned. */
static bool is_settled(const struct burrow *burrow, const struct mover *keeper,
                       const struct queued_move *override)
{
    if (!mover_is_on_force_floor(burrow, keeper))
        return true;
    return mover_is_at_rest(keeper) ? keeper->arrives_at != burrow_now(burrow)
                                    : directions_have(override->keys, keeper->facing);
}

/* Forgets what is done, stale, or meant for a keeper that has left. */
static void drop_stale(struct move_queue *queue, const struct burrow *burrow,
                       const struct mover *keeper, int64_t now)
{
    if (queue->keeper != NOBODY && queue->keeper != keeper->entity.id) {
        queue->count = 0;
        queue->has_goal = false;
    }
    queue->keeper = keeper->entity.id;
    if (queue->count == 0)
        return;
    const struct queued_move *first = queue->moves;
    bool lapsed = first->lapses_at && now > first->lapses_at;
    if (lapsed || (first->tried && (queue->count > 1 || is_settled(burrow, keeper, first))))
        drop_first(queue);
}

/* The route is found afresh for each step, since doors close and blocks move. */
static void follow_route(struct move_queue *queue, const struct burrow *burrow,
                         const struct mover *keeper)
{
    enum direction direction = route_first_step(burrow, keeper->cell, queue->goal);
    queue->has_goal = direction != DIRECTION_NONE &&
                      !points_same(point_moved(keeper->cell, direction, 1), queue->goal);
    if (direction != DIRECTION_NONE)
        queue->moves[queue->count++] = (struct queued_move){.keys = DIRECTION_BIT(direction)};
}

/* A press toward a block's new bridge would be wasted on its splash. */
static bool is_held_back(const struct burrow *burrow, const struct mover *keeper,
                         direction_set keys)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point target = point_moved(keeper->cell, direction, 1);
        if (keys == DIRECTION_BIT(direction) && burrow_has_cell(burrow, target) &&
            burrow_tile(burrow, target) != TILE_WATER &&
            burrow_cell(burrow, target)->splash_gone_at > burrow_now(burrow) + 1)
            return true;
    }
    return false;
}

/* Gives what the keeper is to decide with, which may be nothing. */
static struct queued_move take_move(struct move_queue *queue, const struct burrow *burrow,
                                    const struct mover *keeper)
{
    struct queued_move move = queue->moves[0];
    bool riding = mover_is_on_force_floor(burrow, keeper);
    if (move.swap) {
        queue->keeper = NOBODY;
    } else if (move.keys == 0) {
        queue->waits_until = burrow_now(burrow) + (riding ? SLIDE_LENGTH : WALK_LENGTH);
    } else if (riding) {
        queue->moves[0].tried = true;
        return move;
    } else if (keeper->owes_slide || is_held_back(burrow, keeper, move.keys)) {
        return (struct queued_move){0};
    }
    drop_first(queue);
    return move;
}

static bool would_read_keys(const struct burrow *burrow, const struct mover *keeper)
{
    return mover_is_on_force_floor(burrow, keeper) ? keeper->momentum : !keeper->owes_slide;
}

struct move_commands move_queue_take(struct move_queue *queue, const struct burrow *burrow,
                                     int64_t now)
{
    struct move_commands commands = {0};
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (!keeper)
        return commands;
    drop_stale(queue, burrow, keeper, now);

    struct queued_move move = {0};
    bool decides = clock_part(burrow_now(burrow) + 1) == FRAME_THIRD && mover_is_at_rest(keeper);
    if (decides && burrow_now(burrow) >= queue->waits_until) {
        if (queue->has_goal && queue->count == 0)
            follow_route(queue, burrow, keeper);
        if (queue->count > 0)
            move = take_move(queue, burrow, keeper);
        else
            commands.idle = would_read_keys(burrow, keeper);
    } else if (queue->count > 0 && queue->moves[0].tried) {
        move.keys = queue->moves[0].keys;
    }

    if (move.swap)
        commands.items[commands.count++] = burrow_swap_command();
    if (move.keys != burrow->state->held)
        commands.items[commands.count++] = burrow_hold_command(move.keys);
    return commands;
}
