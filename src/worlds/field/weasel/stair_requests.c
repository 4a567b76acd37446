#include "worlds/field/weasel/stair_requests.h"

#include <inttypes.h>

#include "worlds/field/physics/probe.h"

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

static bool is_same(const struct stair_request *a, const struct stair_request *b)
{
    return points_same(a->spot, b->spot) && a->dir == b->dir;
}

/* The same call if it is remembered, else a free or the oldest slot. */
static struct stair_request *slot_for(struct stair_requests *requests,
                                      const struct stair_request *request)
{
    struct stair_request *oldest = requests->items;
    for (struct stair_request *other = requests->items; other < requests->items + requests->count;
         other++) {
        if (is_same(other, request))
            return other;
        if (other->posted_at < oldest->posted_at)
            oldest = other;
    }
    return requests->count < MOST_STAIR_REQUESTS ? &requests->items[requests->count++] : oldest;
}

static void post(struct field *field, const struct weasel *weasel, struct stair_request request)
{
    struct stair_requests *requests = &field->state->stair_requests;
    struct stair_request *slot = slot_for(requests, &request);
    if (is_same(slot, &request) &&
        request.posted_at - slot->posted_at < field->tuning.call_interval)
        return;
    if (!slot->open)
        requests->open_count++;
    *slot = request;
    sim_fact(&field->sim, &weasel->actor.entity, "it called for stairs from %" PRId32 ",%" PRId32,
             request.spot.x, request.spot.y);
}

void stair_request_post(struct field *field, const struct weasel *weasel)
{
    int32_t height = size_up_wall(field, weasel);
    if (height < 1 || height > field->tuning.call_height) {
        HINDER(&field->sim, &weasel->actor.entity, CAUSE_BIT(WEASEL_HEARD_CALL),
               height < 1 ? "it found no wall for stairs to top, of up to %" PRId32 " px"
                          : "the wall is higher than the %" PRId32 " px that stairs are called for",
               field->tuning.call_height);
        return;
    }
    struct point at = actor_at(&weasel->actor);
    int32_t d = weasel->actor.dir;
    for (int32_t k = 1; k <= LONGEST_STAIRS; k++) {
        struct point spot = {at.x - (3 + k) * d, at.y - height + k};
        struct box ground = {spot.x - WEASEL_WIDTH / 2, spot.y + 1, WEASEL_WIDTH, 1};
        if (probe(field, &weasel->actor.entity, PROBE_CALL_SPOT, ground)) {
            post(field, weasel,
                 (struct stair_request){spot, d, 5 * k + 10, field_tic(field), true});
            return;
        }
    }
    HINDER(&field->sim, &weasel->actor.entity, CAUSE_BIT(WEASEL_HEARD_CALL),
           "there is no ground from which stairs could top the %" PRId32 " px wall", height);
}

const struct stair_request *stair_request_take(struct field *field, const struct weasel *weasel)
{
    struct stair_requests *requests = &field->state->stair_requests;
    struct point at = actor_at(&weasel->actor);
    for (struct stair_request *request = requests->items;
         request < requests->items + requests->count; request++) {
        if (!request->open || request->dir != weasel->actor.dir ||
            !box_contains(box_around(request->spot, REQUEST_REACH_X, REQUEST_REACH_Y), at))
            continue;
        request->open = false;
        requests->open_count--;
        sim_fact_with(&field->sim, &weasel->actor.entity,
                      (struct fact){.since = clock_frame(request->posted_at, FRAME_THIRD)},
                      "the call was posted on tic %" PRId32 ", for %" PRId32 " tics of building",
                      request->posted_at, request->duration);
        return request;
    }
    HINDER_ROUTINELY(&field->sim, &weasel->actor.entity, CAUSE_BIT(WEASEL_HEARD_CALL),
                     "no open call for stairs is here and faces its way");
    return NULL;
}
