#include "debug/travel/cursor.h"

#include "base/must.h"
#include "debug/travel/scan.h"

struct replay_goal {
    struct cursor *cursor;
    struct position target;
};

static void stand_at(struct cursor *cursor, const struct moment *moment)
{
    sim_copy(cursor->shown, moment->sim);
    cursor->now = (struct moment){cursor->shown, moment->at, moment->phase};
}

static void record(void *context, const struct moment *moment, const struct event *event)
{
    const struct replay_goal *goal = context;
    if (position_precedes(goal->target, moment->at))
        return;
    goal->cursor->between_phases = event->kind == EVENT_PHASE_ENDED;
    if (event->kind != EVENT_PHASE_BEGUN && event->kind != EVENT_PHASE_ENDED)
        journal_add(&goal->cursor->tic, moment, event);
    if (moment->at.event != WHOLE_FRAME && !position_precedes(moment->at, goal->target))
        stand_at(goal->cursor, moment);
}

static void replay_tic(struct cursor *cursor, struct position target)
{
    journal_clear(&cursor->tic);
    cursor->now.sim = NULL;
    scan_frames(cursor->timeline, clock_frame(clock_tic(target.frame), FRAME_FIRST), target.frame,
                &(struct scanner){NULL, record, &(struct replay_goal){cursor, target}});
}

bool cursor_approach(const struct cursor *cursor, struct position target)
{
    frame_count before_tic = max32(0, clock_frame(clock_tic(target.frame), FRAME_FIRST) - 1);
    return timeline_approach(cursor->timeline, before_tic);
}

void cursor_go(struct cursor *cursor, struct position target)
{
    struct position from = cursor->now.at;
    struct sim *spare = cursor->before;
    cursor->before = cursor->shown;
    cursor->shown = spare;

    target.frame = clamp32(target.frame, 0, LAST_FRAME);
    replay_tic(cursor, target);
    frame_count reached = timeline_now(cursor->timeline);
    if (clock_tic(reached) < clock_tic(target.frame))
        replay_tic(cursor, position_after(reached));
    const struct sim *sim = timeline_sim(cursor->timeline);
    if (!cursor->now.sim)
        stand_at(cursor,
                 &(struct moment){sim, position_after(reached), phase_ending(sim->world, reached)});
    cursor->giving &= position_same(from, cursor->now.at);

    uint64_t edition = timeline_edition(cursor->timeline);
    cursor->furthest = edition == cursor->edition ? max32(cursor->furthest, reached) : reached;
    cursor->edition = edition;
}

const struct recorded_event *cursor_event(const struct cursor *cursor)
{
    const struct journal *tic = &cursor->tic;
    if (tic->count == 0 || position_precedes(tic->items[tic->count - 1].at, cursor->now.at))
        return NULL;
    return &tic->items[tic->count - 1];
}

static void keep_phase_start(void *context, const struct moment *moment, const struct event *event)
{
    struct cursor *cursor = context;
    if (event->kind == EVENT_PHASE_BEGUN && event->phase == cursor->now.phase)
        sim_copy(cursor->before, moment->sim);
}

void cursor_recall_phase_start(struct cursor *cursor)
{
    scan_frames(cursor->timeline, cursor->now.at.frame, cursor->now.at.frame,
                &(struct scanner){NULL, keep_phase_start, cursor});
}

void cursor_restore_timeline(const struct cursor *cursor)
{
    timeline_seek(cursor->timeline, cursor->now.at.frame);
}

/* It never runs, so it keeps no inputs, which an edit to the timeline would leave dangling. */
static struct sim *snapshot(const struct sim *sim)
{
    struct sim *clone = must(sim_clone(sim));
    clone->inputs = (struct input_span){0};
    return clone;
}

void cursor_open(struct cursor *cursor, struct timeline *timeline)
{
    const struct sim *sim = timeline_sim(timeline);
    *cursor =
        (struct cursor){.timeline = timeline, .shown = snapshot(sim), .before = snapshot(sim)};
    cursor_go(cursor, position_after(timeline_now(timeline)));
}

void cursor_close(struct cursor *cursor)
{
    sim_free(cursor->shown);
    sim_free(cursor->before);
    journal_free(&cursor->tic);
}
