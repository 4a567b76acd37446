/* How each habit of weasel chooses its way. */
#include "base/table.h"
#include "worlds/burrow/rules/rules.h"

struct direction_list {
    int32_t count;
    enum direction directions[DIRECTION_COUNT];
};

bool tank_has_mark(const struct burrow *burrow, const struct mover *weasel)
{
    return mover_is_weasel(weasel) && weasel->habit == HABIT_TANK &&
           weasel->heeded_button != burrow->state->button;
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

static struct direction_list chaser_list(struct burrow *burrow, struct mover *chaser)
{
    struct direction_list list = {0};
    const struct mover *keeper = burrow_active_keeper(burrow);
    if (!keeper || sim_tic(&burrow->sim) % CHASE_CYCLE < CHASE_CYCLE / 2) {
        HINDER_ROUTINELY(&burrow->sim, &chaser->entity, OWN_STEPS, "%s",
                         keeper ? "a chaser rests for the first four tics of every eight"
                                : "there is no keeper to chase");
        return list;
    }
    struct point quarry = quarry_place(burrow, keeper);
    struct point offset = {quarry.x - chaser->cell.x * WALK_LENGTH,
                           quarry.y - chaser->cell.y * WALK_LENGTH};
    MOVER_FACT(burrow, chaser, "keeper %d is %d across and %d down, in twelfths of a cell",
               keeper->entity.id, offset.x, offset.y);
    list.count = directions_toward(offset, list.directions);
    return list;
}

static struct direction_list to_and_fro_list(struct burrow *burrow, struct mover *weasel)
{
    (void)burrow;
    return (struct direction_list){2, {weasel->facing, direction_opposite(weasel->facing)}};
}

static struct direction_list glider_list(struct burrow *burrow, struct mover *weasel)
{
    (void)burrow;
    enum direction ahead = weasel->facing;
    return (struct direction_list){4,
                                   {ahead, direction_turned(ahead, TURN_TO_LEFT),
                                    direction_turned(ahead, TURN_TO_RIGHT),
                                    direction_opposite(ahead)}};
}

const char *const habit_names[] = {"bouncer", "pusher", "glider", "tank", "chaser", NULL};
NAMES_END(habit_names, HABIT_COUNT);

TABLE_BEGIN(habits);
static const struct {
    /* The directions that it tries, in order. */
    struct direction_list (*list)(struct burrow *burrow, struct mover *weasel);
    bool glides; /* over water and turtles */
    bool shoves_blocks;
} habits[] = {
    [ROW(HABIT_BOUNCER)] = {.list = to_and_fro_list},
    [ROW(HABIT_PUSHER)] = {.list = to_and_fro_list, .shoves_blocks = true},
    [ROW(HABIT_GLIDER)] = {.list = glider_list, .glides = true},
    [ROW(HABIT_TANK)] = {.list = tank_list},
    [ROW(HABIT_CHASER)] = {.list = chaser_list},
};
TABLE_END(habits, HABIT_COUNT);

bool mover_glides(const struct mover *mover)
{
    return mover_is_weasel(mover) && habits[mover->habit].glides;
}

bool mover_shoves_blocks(const struct mover *mover)
{
    return mover_is_weasel(mover) && habits[mover->habit].shoves_blocks;
}

void habit_decide(struct burrow *burrow, struct mover *weasel)
{
    struct direction_list list = habits[weasel->habit].list(burrow, weasel);
    for (int32_t i = 0; i < list.count; i++) {
        enum direction direction = list.directions[i];
        if (step_test(burrow, weasel, weasel->cell, direction, STEP_LOOK) || i == list.count - 1) {
            mover_plan(weasel, direction, direction == weasel->facing ? MOTIVE_STEP : MOTIVE_TURN);
            return;
        }
    }
}
