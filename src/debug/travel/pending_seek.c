#include "debug/travel/pending_seek.h"

#include <assert.h>

/* One that will surely move the cursor on takes the timeline with it. */
static struct search search_from(const struct cursor *cursor, struct matcher matcher,
                                 enum time_direction direction, int32_t count, bool may_stay)
{
    bool backward = direction == TIME_BACKWARD;
    return (struct search){
        .matcher = matcher,
        .from = cursor->now.at,
        .backward = backward,
        .count = count,
        .limit = backward ? LAST_FRAME : SEARCH_TICS * FRAMES_PER_TIC,
        .scan = backward || may_stay ? scan_aside(cursor->timeline)
                                     : (struct scan){.timeline = cursor->timeline},
        .reached = cursor->now.at,
    };
}

void pending_seek_return(struct pending_seek *seek, struct position position)
{
    *seek = (struct pending_seek){.kind = PENDING_GOTO,
                                  .search = {.state = SEARCH_FOUND, .reached = position}};
}

void pending_seek_goto(struct pending_seek *seek, int64_t frame)
{
    if (frame < 0)
        frame = 0;
    if (frame > LAST_FRAME)
        frame = LAST_FRAME;
    pending_seek_return(seek, position_after((frame_count)frame));
}

static int32_t match_step(void *context, const struct moment *moment, const struct event *event)
{
    const struct step_request *step = context;
    if (step->only.id != NOBODY && !subject_is(step->only, moment->sim, event->entity))
        return NO_MATCH;
    return step->unit->matches(moment->sim, event) ? MATCHED : NO_MATCH;
}

/* From part of the way through a unit, one step either way reaches the nearer end of it. */
static int64_t frame_after_step(struct position at, struct step_request step)
{
    int64_t length = step.unit->frames;
    if (step.direction == TIME_BACKWARD)
        return ((at.frame + length - 1) / length - step.count) * length;
    frame_count finished = at.event == WHOLE_FRAME ? at.frame : at.frame - 1;
    return (finished / length + step.count) * length;
}

static bool stays_if_none(const struct step_request *step)
{
    return step->unit->stays_if_none || step->only.id != NOBODY;
}

void pending_seek_step(struct pending_seek *seek, const struct cursor *cursor,
                       struct step_request step)
{
    assert(step.count > 0 && (step.unit->takes_subject || step.only.id == NOBODY));
    if (step.unit->frames > 0) {
        pending_seek_goto(seek, frame_after_step(cursor->now.at, step));
        seek->step = step;
        return;
    }
    *seek = (struct pending_seek){.kind = PENDING_STEP, .step = step};
    seek->search = search_from(cursor, (struct matcher){NULL, match_step, &seek->step},
                               step.direction, step.count, stays_if_none(&step));
}

void pending_seek_continue(struct pending_seek *seek, const struct cursor *cursor,
                           struct matcher breakpoints, enum time_direction direction,
                           bool unlimited)
{
    *seek = (struct pending_seek){.kind = PENDING_CONTINUE,
                                  .search = search_from(cursor, breakpoints, direction, 1, false)};
    if (unlimited)
        seek->search.limit = LAST_FRAME;
}

void pending_seek_go_on(struct pending_seek *seek, const struct cursor *cursor)
{
    struct search done = seek->search;
    pending_seek_continue(seek, cursor, done.matcher, done.backward ? TIME_BACKWARD : TIME_FORWARD,
                          done.limit == LAST_FRAME);
    search_close(&done);
}

bool pending_seek_is_fruitless(const struct pending_seek *seek)
{
    if (seek->kind != PENDING_STEP || seek->search.state == SEARCH_FOUND)
        return false;
    return stays_if_none(&seek->step) ||
           (seek->step.unit->stays_at_limit && seek->search.state == SEARCH_AT_LIMIT);
}

static struct position target_of(const struct pending_seek *seek, const struct cursor *cursor)
{
    return pending_seek_is_fruitless(seek) ? cursor->now.at : seek->search.reached;
}

static bool is_travelling(const struct pending_seek *seek)
{
    return seek->search.state != SEARCH_RUNNING && !seek->arrived;
}

bool pending_seek_advance(struct pending_seek *seek, const struct cursor *cursor)
{
    if (seek->search.state == SEARCH_RUNNING)
        search_advance(&seek->search);
    if (is_travelling(seek))
        seek->arrived = cursor_approach(cursor, target_of(seek, cursor));
    return seek->arrived;
}

enum search_state pending_seek_state(const struct pending_seek *seek)
{
    return seek->arrived ? seek->search.state : SEARCH_RUNNING;
}

frame_count pending_seek_progress(const struct pending_seek *seek, const struct cursor *cursor)
{
    return is_travelling(seek) ? timeline_now(cursor->timeline) : seek->search.reached.frame;
}

void pending_seek_close(struct pending_seek *seek)
{
    search_close(&seek->search);
}

/* A seek that overshoots the run stops where the outcome was settled, as `weasels run` does. Only a
 * step that begins there or later goes on through what is left to show, since it cannot go back. */
void pending_seek_move_cursor(const struct pending_seek *seek, struct cursor *cursor)
{
    struct position from = cursor->now.at;
    struct position target = is_travelling(seek) ? position_after(timeline_now(cursor->timeline))
                                                 : target_of(seek, cursor);
    cursor_go(cursor, target);
    struct position ending = position_after(cursor->now.sim->state->ended_at);
    bool steps_on = seek->step.unit && !position_precedes(from, ending);
    if (cursor->now.at.frame < target.frame && !steps_on &&
        position_precedes(ending, cursor->now.at))
        cursor_go(cursor, ending);
}
