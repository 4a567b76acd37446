#include "debug/travel/search.h"

#include <assert.h>

enum { SHORTEST_STRETCH = 2 * FRAMES_PER_TIC };

static void prime(void *context, const struct moment *moment)
{
    const struct matcher *matcher = &((struct search *)context)->matcher;
    if (matcher->prime)
        matcher->prime(matcher->context, moment);
}

static void count_match(void *context, const struct moment *moment, const struct event *event)
{
    struct search *search = context;
    int32_t tag = search->matcher.match(search->matcher.context, moment, event);
    if (tag == NO_MATCH || !(search->backward ? position_precedes(moment->at, search->from)
                                              : position_precedes(search->from, moment->at)))
        return;
    if (++search->seen == search->pick || search->pick == 0)
        search->found = (struct match){tag, recorded_event_of(moment, event)};
}

static void settle_on_found(struct search *search)
{
    search->reached = search->found.event.at;
    search->state = SEARCH_FOUND;
}

/* The frames to look through next. It starts short, since most matches are near, and grows. */
static frame_count next_stretch(const struct search *search)
{
    frame_count grown = 3 * min32(search->covered, LAST_FRAME / 3);
    return min32(max32(grown, SHORTEST_STRETCH), search->limit + 1 - search->covered);
}

static void cover(struct search *search, frame_count length)
{
    search->covered += length;
    if (search->state == SEARCH_RUNNING && search->covered > search->limit)
        search->state = SEARCH_AT_LIMIT;
}

/* A window reaches back no further than a keyframe, so that little is run twice. */
static void open_window(struct search *search)
{
    frame_count last = search->from.frame - search->covered;
    frame_count kept = timeline_keyframe(search->scan.timeline, max32(0, last - 1))->frame;
    scan_aim(&search->scan, max32(kept, last - next_stretch(search)) + 1, last);
    search->seen = 0;
    search->in_window = true;
}

static void leave_window(struct search *search)
{
    const struct scan *scan = &search->scan;
    /* A tic after a keyframe, the cursor can stand at once. */
    frame_count kept = timeline_keyframe(scan->timeline, scan->first - 1)->frame;
    if (kept == scan->first - 1 && kept + FRAMES_PER_TIC < search->from.frame)
        search->reached = position_after(kept + FRAMES_PER_TIC);
    if (scan->first == 1)
        search->state = SEARCH_AT_START;
    search->count -= (int32_t)search->seen;
    cover(search, scan->last - scan->first + 1);
}

static void advance_backward(struct search *search)
{
    if (!search->in_window)
        open_window(search);
    if (!scan_advance(&search->scan, &(struct scanner){prime, count_match, search}))
        return;
    search->in_window = false;
    if (search->seen < search->count)
        leave_window(search);
    else if (search->count == 1 || search->pick > 0)
        settle_on_found(search);
    else /* Only now is it known which one is wanted, so the window is run again. */
        search->pick = search->seen - search->count + 1;
}

/* It stops where the outcome is settled; from there it goes on through whatever is left to show. */
static void advance_forward(struct search *search)
{
    struct scan *scan = &search->scan;
    if (search->covered == 0)
        scan_aim(scan, search->from.frame, search->from.frame);
    const struct sim *sim = scan_sim(scan);
    frame_count length = min32(next_stretch(search), slice_frames(sim));
    scan->last = min32(search->from.frame + search->covered + length - 1, LAST_FRAME);
    search->pick = search->count;
    const struct scanner scanner = {prime, count_match, search};
    scan_finish(scan, search->matcher.match ? &scanner : NULL);

    search->reached = position_after(sim->state->frame);
    if (search->seen >= search->pick)
        settle_on_found(search);
    else if (sim_is_over(sim))
        search->state = SEARCH_AT_END;
    struct position ending = position_after(sim->state->ended_at);
    if (sim_has_ended(sim) && position_precedes(search->from, ending) &&
        (search->state != SEARCH_FOUND || position_precedes(ending, search->reached))) {
        search->reached = ending;
        search->state = SEARCH_AT_END;
    }
    cover(search, length);
}

void search_advance(struct search *search)
{
    assert(search->state == SEARCH_RUNNING && search->count > 0);
    if (!search->backward)
        advance_forward(search);
    else if (search->matcher.match)
        advance_backward(search);
    else
        search->state = SEARCH_AT_START;
    if (search->state == SEARCH_AT_START)
        search->reached = position_after(0);
}

void search_close(struct search *search)
{
    scan_close(&search->scan);
}

struct search search_for_latest(struct timeline *timeline, struct matcher matcher,
                                struct position at)
{
    struct position after = at.event == WHOLE_FRAME ? (struct position){at.frame + 1, 0}
                                                    : (struct position){at.frame, at.event + 1};
    return (struct search){.matcher = matcher,
                           .from = after,
                           .backward = true,
                           .count = 1,
                           .limit = LAST_FRAME,
                           .scan = scan_aside(timeline),
                           .reached = at};
}

struct match search_lately(struct timeline *timeline, struct matcher matcher, struct position at,
                           frame_count limit)
{
    struct search search = search_for_latest(timeline, matcher, at);
    search.limit = limit;
    while (search.state == SEARCH_RUNNING &&
           scan_starts_soon(timeline, search.from.frame - search.covered))
        search_advance(&search);
    search_close(&search);
    return search.found;
}
