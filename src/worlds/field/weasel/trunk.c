#include "worlds/field/weasel/trunk.h"

#include "base/array.h"
#include "worlds/field/physics/probe.h"

/* How far it can wriggle. */
enum { REACH_ASIDE = 14, REACH_UP = WEASEL_FOOT_ROWS, REACH_DOWN = WEASEL_HEIGHT };
enum { REACH_COLUMNS = 2 * REACH_ASIDE + 1, REACH_ROWS = REACH_UP + 1 + REACH_DOWN };

static bool is_clear(const struct field *field, struct box box)
{
    return !scenery_any(&field->scenery, box);
}

bool weasel_has_trunk_room(const struct field *field, const struct weasel *weasel, struct point to)
{
    bool barred =
        !is_clear(field, trunk_at(to)) && is_clear(field, trunk_at(actor_at(&weasel->actor)));
    return !guard_report(field, &weasel->actor.entity, PROBE_TRUNK, trunk_at(to), barred);
}

/* By at most a pixel each way. */
static bool try_nudge(const struct field *field, struct weasel *weasel, fixed dx, fixed dy)
{
    struct point to = {fixed_floor(weasel->actor.x + dx), fixed_floor(weasel->actor.y + dy)};
    if (!points_same(actor_at(&weasel->actor), to) && !weasel_has_trunk_room(field, weasel, to))
        return false;
    actor_move(&weasel->actor, dx, dy);
    return true;
}

bool weasel_drift(const struct field *field, struct weasel *weasel, fixed dx, fixed dy)
{
    bool went_all_the_way = true;
    for (int32_t steps = fixed_ceiling(max32(abs32(dx), abs32(dy))); steps > 0; steps--) {
        fixed step_x = dx / steps;
        fixed step_y = dy / steps;
        dx -= step_x;
        dy -= step_y;
        if (try_nudge(field, weasel, step_x, step_y))
            continue;
        if (!try_nudge(field, weasel, step_x, 0)) {
            dx = 0;
            weasel->vx = 0;
        }
        if (!try_nudge(field, weasel, 0, step_y)) {
            dy = 0;
            went_all_the_way = false;
        }
    }
    return went_all_the_way;
}

typedef bool place_test(const struct field *field, struct point feet);

static bool touches_nothing(const struct field *field, struct point feet)
{
    return is_clear(field, box_standing(feet, WEASEL_WIDTH, WEASEL_HEIGHT));
}

static bool has_a_side_free(const struct field *field, struct point feet)
{
    struct point left = {feet.x - WEASEL_WIDTH / 2, feet.y};
    struct point right = {feet.x + WEASEL_WIDTH / 2, feet.y};
    return is_clear(field, box_standing(left, 1, WEASEL_HEIGHT)) ||
           is_clear(field, box_standing(right, 1, WEASEL_HEIGHT));
}

/* Spreads out from where it is, through every place that its trunk fits. */
static bool find_room(const struct field *field, const struct weasel *weasel, place_test *will_do,
                      struct point *room)
{
    struct point from = actor_at(&weasel->actor);
    struct box reach = {from.x - REACH_ASIDE, from.y - REACH_UP, REACH_COLUMNS, REACH_ROWS};
    int32_t ahead = weasel->actor.dir;
    const struct point steps[] = {{-ahead, 0}, {0, 1},     {ahead, 0},   {0, -1},
                                  {-ahead, 1}, {ahead, 1}, {-ahead, -1}, {ahead, -1}};
    bool queued[REACH_ROWS][REACH_COLUMNS] = {[REACH_UP][REACH_ASIDE] = true};
    struct point queue[REACH_ROWS * REACH_COLUMNS] = {from};

    for (size_t next = 0, count = 1; next < count; next++) {
        *room = queue[next];
        if (!is_clear(field, trunk_at(*room)))
            continue;
        if (will_do(field, *room))
            return true;
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            struct point at = {room->x + steps[i].x, room->y + steps[i].y};
            if (!box_contains(reach, at) || queued[at.y - reach.top][at.x - reach.left])
                continue;
            queued[at.y - reach.top][at.x - reach.left] = true;
            queue[count++] = at;
        }
    }
    return false;
}

static bool wriggle(const struct field *field, struct weasel *weasel, place_test *will_do)
{
    struct point room;
    if (!find_room(field, weasel, will_do, &room))
        return false;
    sim_fact(&field->sim, &weasel->actor.entity, "it wriggled out of a tight spot");
    int32_t aside = room.x - fixed_floor(weasel->actor.x);
    if (aside != 0)
        weasel->actor.dir = sign32(aside);
    actor_put(&weasel->actor, room);
    return true;
}

bool weasel_wriggle_free(const struct field *field, struct weasel *weasel)
{
    return wriggle(field, weasel, touches_nothing) || wriggle(field, weasel, has_a_side_free);
}

bool weasel_catches_on_ledge(const struct field *field, struct weasel *weasel)
{
    struct point below = actor_at(&weasel->actor);
    below.y++;
    if (weasel_has_trunk_room(field, weasel, below))
        return false;
    wriggle(field, weasel, touches_nothing);
    return true;
}
