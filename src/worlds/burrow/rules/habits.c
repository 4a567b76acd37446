/* How each habit of weasel chooses its way. */
#include "worlds/burrow/rules/rules.h"

/* A chaser rests for the first half of each cycle of tics. */
enum { CHASE_CYCLE = 8 };

struct direction_list {
    int32_t count;
    enum direction directions[DIRECTION_COUNT];
};

bool tank_has_mark(const struct burrow *burrow, const struct mover *weasel)
{
    return mover_has_habit(weasel, HABIT_TANK) && weasel->heeded_button != burrow->state->button;
}

static struct direction_list tank_list(struct burrow *burrow, struct mover *tank)
{
    if (!tank_has_mark(burrow, tank))
        return (struct direction_list){1, {tank->facing}};
    tank->heeded_button = burrow->state->button;
    MOVER_FACT(burrow, tank, "a blue button had set its reverse mark");
    return (struct direction_list){1, {direction_opposite(tank->facing)}};
}

/* Where a chaser takes a keeper to be, in twelfths of a cell. */
static struct point quarry_place(const struct burrow *burrow, const struct mover *keeper)
{
    struct point place = {keeper->cell.x * WALK_LENGTH, keeper->cell.y * WALK_LENGTH};
    if (mover_is_at_rest(keeper))
        return place;
    int32_t frames_left = keeper->arrives_at - burrow_now(burrow);
    return point_moved(place, keeper->facing, -(frames_left + 1) * WALK_LENGTH / keeper->length);
}

static struct direction_list chaser_list(const struct burrow *burrow, const struct mover *chaser)
{
    struct direction_list list = {0};
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (!keeper || sim_tic(&burrow->sim) % CHASE_CYCLE < CHASE_CYCLE / 2)
        return list;
    struct point quarry = quarry_place(burrow, keeper);
    struct point offset = {quarry.x - chaser->cell.x * WALK_LENGTH,
                           quarry.y - chaser->cell.y * WALK_LENGTH};
    MOVER_FACT(burrow, chaser, "keeper %d is %d across and %d down, in twelfths of a cell",
               keeper->entity.id, offset.x, offset.y);
    list.count = directions_toward(offset, list.directions);
    return list;
}

static struct direction_list habit_list(struct burrow *burrow, struct mover *weasel)
{
    enum direction ahead = weasel->facing;
    switch (weasel->habit) {
    case HABIT_TANK:
        return tank_list(burrow, weasel);
    case HABIT_CHASER:
        return chaser_list(burrow, weasel);
    case HABIT_GLIDER:
        return (struct direction_list){4,
                                 {ahead, direction_turned(ahead, TURN_TO_LEFT),
                                  direction_turned(ahead, TURN_TO_RIGHT), direction_opposite(ahead)}};
    case HABIT_BOUNCER:
    case HABIT_PUSHER:
        break;
    }
    return (struct direction_list){2, {ahead, direction_opposite(ahead)}};
}

void habit_decide(struct burrow *burrow, struct mover *weasel)
{
    struct direction_list list = habit_list(burrow, weasel);
    for (int32_t i = 0; i < list.count; i++) {
        enum direction direction = list.directions[i];
        if (step_test(burrow, weasel, weasel->cell, direction, STEP_LOOK) || i == list.count - 1) {
            mover_plan(weasel, direction, direction == weasel->facing ? MOTIVE_STEP : MOTIVE_TURN);
            return;
        }
    }
}
