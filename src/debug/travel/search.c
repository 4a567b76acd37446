#include "debug/travel/search.h"

#include <assert.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "debug/travel/scan.h"

/* Slices start short, since most matches are near, and grow quickly. */
enum { SHORTEST_SLICE = 2 * FRAMES_PER_TIC, LONGEST_SLICE = 100 * FRAMES_PER_TIC };

struct slice {
    struct search *search;
    struct match *matches;
    size_t count, capacity;
};

static void prime(void *context, const struct moment *moment)
{
    const struct matcher *matcher = &((struct slice *)context)->search->matcher;
    if (matcher->prime)
        matcher->prime(matcher->context, moment);
}

static void collect(void *context, const struct moment *moment, const struct event *event)
{
    struct slice *slice = context;
    const struct search *search = slice->search;
    int32_t tag = search->matcher.match(search->matcher.context, moment, event);
    if (tag == NO_MATCH)
        return;
    bool wanted = search->backward ? position_precedes(moment->at, search->from)
                                   : position_precedes(search->from, moment->at) &&
                                         slice->count < (size_t)search->count;
    if (!wanted)
        return;
    slice->matches = must(
        array_reserve(slice->matches, &slice->capacity, slice->count + 1, sizeof *slice->matches));
    slice->matches[slice->count++] = (struct match){tag, recorded_event_of(moment, event)};
}

static void look_through(struct search *search, struct timeline *timeline, frame_count first,
                         frame_count last)
{
    if (!search->matcher.match) {
        timeline_seek(timeline, search->backward ? first - 1 : last);
        return;
    }
    struct slice slice = {.search = search};
    scan_frames(timeline, first, last, &(struct scanner){prime, collect, &slice});
    size_t wanted = (size_t)search->count;
    if (slice.matches && slice.count >= wanted) {
        search->found = slice.matches[search->backward ? slice.count - wanted : wanted - 1];
        search->reached = search->found.event.at;
        search->state = SEARCH_FOUND;
    } else {
        search->count -= (int32_t)slice.count;
    }
    free(slice.matches);
}

static void advance_backward(struct search *search, struct timeline *timeline, frame_count length)
{
    frame_count last = search->from.frame - search->covered;
    frame_count first = max32(1, last - length + 1);
    search->reached = position_after(first - 1);
    look_through(search, timeline, first, last);
    if (search->state == SEARCH_RUNNING && first == 1)
        search->state = SEARCH_AT_START;
}

/* It stops where the outcome is settled; from there it goes on through whatever is left to show. */
static void advance_forward(struct search *search, struct timeline *timeline, frame_count length)
{
    frame_count first = search->from.frame + search->covered;
    look_through(search, timeline, first, min32(first + length - 1, LAST_FRAME));
    const struct sim *sim = timeline_sim(timeline);
    struct position ending = position_after(sim->state->ended_at);
    if (search->state == SEARCH_RUNNING) {
        search->reached = position_after(timeline_now(timeline));
        if (sim_is_over(sim))
            search->state = SEARCH_AT_END;
    }
    if (sim_has_ended(sim) && position_precedes(search->from, ending) &&
        (search->state != SEARCH_FOUND || position_precedes(ending, search->reached))) {
        search->reached = ending;
        search->state = SEARCH_AT_END;
    }
}

void search_advance(struct search *search, struct timeline *timeline)
{
    assert(search->state == SEARCH_RUNNING && search->count > 0);
    frame_count length = min32(clamp32(3 * search->covered, SHORTEST_SLICE, LONGEST_SLICE),
                               search->limit + 1 - search->covered);
    if (search->backward)
        advance_backward(search, timeline, length);
    else
        advance_forward(search, timeline, length);
    search->covered += length;
    if (search->state == SEARCH_RUNNING && search->covered > search->limit)
        search->state = SEARCH_AT_LIMIT;
}

struct match search_latest(struct timeline *timeline, struct matcher matcher, struct position at,
                           frame_count limit)
{
    struct position after = at.event == WHOLE_FRAME ? (struct position){at.frame + 1, 0}
                                                    : (struct position){at.frame, at.event + 1};
    struct search search = {
        .matcher = matcher, .from = after, .backward = true, .count = 1, .limit = limit};
    while (search.state == SEARCH_RUNNING)
        search_advance(&search, timeline);
    return search.found;
}
