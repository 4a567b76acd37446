#include "ui/burrow/pilot.h"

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

static void drop_first(struct pilot *pilot)
{
    memmove(pilot->orders, pilot->orders + 1, (size_t)--pilot->order_count * sizeof *pilot->orders);
}

/* A repeat, or an override that is still looking for its gap, gives way to any new press. */
static void drop_provisional(struct pilot *pilot)
{
    if (pilot->order_count > 0 && (pilot->orders[0].lapses_at || pilot->orders[0].tried))
        drop_first(pilot);
}

static void take_charge(struct pilot *pilot, const struct burrow *burrow)
{
    pilot->has_goal = false;
    pilot->keeper = burrow->state->active;
    drop_provisional(pilot);
}

void pilot_press(struct pilot *pilot, const struct burrow *burrow, struct order press, int64_t now)
{
    const struct mover *keeper = burrow_active_keeper(burrow);
    int64_t gap = pilot->pressed_at ? now - pilot->pressed_at : INT64_MAX;
    bool repeated = gap < REPEAT_GAP && press.keys == pilot->last_press.keys &&
                    press.swap == pilot->last_press.swap;
    pilot->last_press = press;
    pilot->pressed_at = now;
    take_charge(pilot, burrow);

    if (press.swap || are_at_right_angles(press.keys, pilot->lean))
        press.keys |= pilot->lean;
    if (!keeper || !mover_is_on_force_floor(burrow, keeper))
        pilot->lean = 0;

    struct order *newest = pilot->order_count ? &pilot->orders[pilot->order_count - 1] : NULL;
    if (repeated)
        press.lapses_at = now + gap + REPEAT_GRACE;
    if (newest && gap < CHORD_GAP && are_at_right_angles(newest->keys, press.keys))
        newest->keys |= press.keys;
    else if (pilot->order_count < (repeated ? 1 : MOST_ORDERS))
        pilot->orders[pilot->order_count++] = press;
}

void pilot_lean(struct pilot *pilot, enum direction direction)
{
    pilot->lean = pilot->lean == DIRECTION_BIT(direction) ? 0 : DIRECTION_BIT(direction);
}

bool pilot_go_to(struct pilot *pilot, const struct burrow *burrow, struct point goal)
{
    const struct mover *keeper = burrow_active_keeper(burrow);
    take_charge(pilot, burrow);
    pilot->order_count = 0;
    pilot->goal = goal;
    pilot->has_goal = keeper && route_first_step(burrow, keeper->cell, goal) != DIRECTION_NONE;
    return pilot->has_goal;
}

/* An override has worked, or else it never will: the ride is over, or the keeper is pinned. */
static bool is_settled(const struct burrow *burrow, const struct mover *keeper,
                       const struct order *override)
{
    if (!mover_is_on_force_floor(burrow, keeper))
        return true;
    return mover_is_at_rest(keeper) ? keeper->arrives_at != burrow_now(burrow)
                                    : directions_have(override->keys, keeper->facing);
}

/* Forgets what is done, stale, or meant for a keeper that has left. */
static void review(struct pilot *pilot, const struct burrow *burrow, const struct mover *keeper,
                   int64_t now)
{
    if (pilot->keeper != NOBODY && pilot->keeper != keeper->entity.id) {
        pilot->order_count = 0;
        pilot->has_goal = false;
    }
    pilot->keeper = keeper->entity.id;
    if (pilot->order_count == 0)
        return;
    const struct order *first = pilot->orders;
    bool lapsed = first->lapses_at && now > first->lapses_at;
    if (lapsed || (first->tried && (pilot->order_count > 1 || is_settled(burrow, keeper, first))))
        drop_first(pilot);
}

/* The route is found afresh for each step, since doors close and blocks move. */
static void follow_route(struct pilot *pilot, const struct burrow *burrow,
                         const struct mover *keeper)
{
    enum direction direction = route_first_step(burrow, keeper->cell, pilot->goal);
    pilot->has_goal = direction != DIRECTION_NONE &&
                      !points_same(point_moved(keeper->cell, direction, 1), pilot->goal);
    if (direction != DIRECTION_NONE)
        pilot->orders[pilot->order_count++] = (struct order){.keys = DIRECTION_BIT(direction)};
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
static struct order take_order(struct pilot *pilot, const struct burrow *burrow,
                               const struct mover *keeper)
{
    struct order order = pilot->orders[0];
    bool riding = mover_is_on_force_floor(burrow, keeper);
    if (order.swap) {
        pilot->keeper = NOBODY;
    } else if (order.keys == 0) {
        pilot->waits_until = burrow_now(burrow) + (riding ? SLIDE_LENGTH : WALK_LENGTH);
    } else if (riding) {
        pilot->orders[0].tried = true;
        return order;
    } else if (keeper->owes_slide || is_held_back(burrow, keeper, order.keys)) {
        return (struct order){0};
    }
    drop_first(pilot);
    return order;
}

static bool would_read_keys(const struct burrow *burrow, const struct mover *keeper)
{
    return mover_is_on_force_floor(burrow, keeper) ? keeper->momentum : !keeper->owes_slide;
}

struct pilot_commands pilot_steer(struct pilot *pilot, const struct burrow *burrow, int64_t now)
{
    struct pilot_commands commands = {0};
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (!keeper)
        return commands;
    review(pilot, burrow, keeper, now);

    struct order order = {0};
    bool decides = clock_part(burrow_now(burrow) + 1) == FRAME_THIRD && mover_is_at_rest(keeper);
    if (decides && burrow_now(burrow) >= pilot->waits_until) {
        if (pilot->has_goal && pilot->order_count == 0)
            follow_route(pilot, burrow, keeper);
        if (pilot->order_count > 0)
            order = take_order(pilot, burrow, keeper);
        else
            commands.idle = would_read_keys(burrow, keeper);
    } else if (pilot->order_count > 0 && pilot->orders[0].tried) {
        order.keys = pilot->orders[0].keys;
    }

    if (order.swap)
        commands.items[commands.count++] = burrow_swap_command();
    if (order.keys != burrow->state->held)
        commands.items[commands.count++] = burrow_hold_command(order.keys);
    return commands;
}
