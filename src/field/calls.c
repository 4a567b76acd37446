#include "field/calls.h"

#include <inttypes.h>

#include "field/probe.h"

enum { NEAREST_COLUMN = 6, FARTHEST_COLUMN = 24, LONGEST_STAIRS = 96 };

/* How high stairs must end to clear a wall, which may lean back. */
static int32_t size_up_wall(const struct field *field, const struct weasel *weasel)
{
    struct point at = actor_at(&weasel->actor);
    int32_t too_high = field->tuning.call_height + 1;
    int32_t height = 0;
    for (int32_t j = NEAREST_COLUMN; j <= FARTHEST_COLUMN && height < too_high; j++) {
        struct point foot = {at.x + j * weasel->actor.dir, at.y};
        int32_t lean = j - NEAREST_COLUMN;
        height =
            max32(height, probe_height(field, &weasel->actor.entity, foot, too_high + lean) - lean);
    }
    return height;
}

static bool is_same(const struct call *a, const struct call *b)
{
    return points_same(a->spot, b->spot) && a->dir == b->dir;
}

/* The same call if it is remembered, else a free or the oldest slot. */
static struct call *slot_for(struct calls *calls, const struct call *call)
{
    struct call *oldest = calls->items;
    for (struct call *other = calls->items; other < calls->items + calls->count; other++) {
        if (is_same(other, call))
            return other;
        if (other->posted_at < oldest->posted_at)
            oldest = other;
    }
    return calls->count < MOST_CALLS ? &calls->items[calls->count++] : oldest;
}

static void post(struct field *field, const struct weasel *weasel, struct call call)
{
    struct calls *calls = &field->state->calls;
    struct call *slot = slot_for(calls, &call);
    if (is_same(slot, &call) && call.posted_at - slot->posted_at < field->tuning.call_interval)
        return;
    calls->open_count += !slot->open;
    *slot = call;
    sim_fact(&field->sim, &weasel->actor.entity, "it called for stairs from %" PRId32 ",%" PRId32,
             call.spot.x, call.spot.y);
}

void calls_post(struct field *field, const struct weasel *weasel)
{
    int32_t height = size_up_wall(field, weasel);
    if (height < 1 || height > field->tuning.call_height)
        return;
    struct point at = actor_at(&weasel->actor);
    int32_t d = weasel->actor.dir;
    for (int32_t k = 1; k <= LONGEST_STAIRS; k++) {
        struct point spot = {at.x - (3 + k) * d, at.y - height + k};
        struct box ground = {spot.x - WEASEL_WIDTH / 2, spot.y + 1, WEASEL_WIDTH, 1};
        if (probe(field, &weasel->actor.entity, PROBE_CALL_SPOT, ground)) {
            post(field, weasel, (struct call){spot, d, 5 * k + 10, field_tic(field), true});
            return;
        }
    }
}

const struct call *calls_take(struct field *field, const struct weasel *weasel)
{
    struct calls *calls = &field->state->calls;
    struct point at = actor_at(&weasel->actor);
    for (struct call *call = calls->items; call < calls->items + calls->count; call++) {
        if (!call->open || call->dir != weasel->actor.dir ||
            !box_contains(box_around(call->spot, CALL_REACH_X, CALL_REACH_Y), at))
            continue;
        call->open = false;
        calls->open_count--;
        sim_fact(&field->sim, &weasel->actor.entity,
                 "the call was posted on tic %" PRId32 ", for %" PRId32 " tics of building",
                 call->posted_at, call->duration);
        return call;
    }
    return NULL;
}
