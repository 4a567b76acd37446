#include "debug/travel/scan.h"

#include <string.h>

#include "base/must.h"

/* Efforts are in entities times frames, and the world itself counts as a few entities. */
enum { SLICE_EFFORT = 12000, RUN_UP_EFFORT = 600000, WORLD_ENTITIES = 10 };
enum { LONGEST_SLICE = 50 * FRAMES_PER_TIC, USUAL_RUN_UP = 50 * FRAMES_PER_TIC };

static frame_count frames_for(const struct sim *sim, int32_t effort)
{
    int32_t entities = WORLD_ENTITIES;
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        entities += (int32_t)sim->world->roster(sim, family).count;
    return effort / entities;
}

frame_count slice_frames(const struct sim *sim)
{
    return clamp32(frames_for(sim, SLICE_EFFORT), FRAMES_PER_TIC, LONGEST_SLICE);
}

bool timeline_approach(struct timeline *timeline, frame_count frame)
{
    frame_count kept = timeline_keyframe(timeline, frame)->frame;
    frame_count now = timeline_now(timeline);
    frame_count from = now >= kept && now <= frame ? now : kept;
    timeline_seek(timeline, min32(frame, from + slice_frames(timeline_sim(timeline))));
    return timeline_now(timeline) == frame || sim_is_over(timeline_sim(timeline));
}

struct scan scan_aside(struct timeline *timeline)
{
    return (struct scan){.timeline = timeline,
                         .scout = must(sim_start(timeline_sim(timeline)->level))};
}

void scan_close(struct scan *scan)
{
    sim_free(scan->scout);
}

const struct sim *scan_sim(const struct scan *scan)
{
    return scan->scout ? scan->scout : timeline_sim(scan->timeline);
}

void scan_aim(struct scan *scan, frame_count first, frame_count last)
{
    scan->first = first;
    scan->last = last;
    if (scan->scout) {
        memcpy(scan->scout->state, timeline_keyframe(scan->timeline, max32(0, first - 1)),
               scan->scout->state_size);
        scan->scout->inputs = timeline_inputs(scan->timeline);
    } else {
        timeline_seek(scan->timeline, first - 1);
    }
}

bool scan_starts_soon(const struct timeline *timeline, frame_count first)
{
    frame_count run_up = first - timeline_keyframe(timeline, max32(0, first - 1))->frame;
    return run_up <= max32(USUAL_RUN_UP, frames_for(timeline_sim(timeline), RUN_UP_EFFORT));
}

static void run_frame(struct scan *scan, const struct observer *observer)
{
    if (scan->scout) {
        scan->scout->observer = observer;
        sim_run_frame(scan->scout);
        scan->scout->observer = NULL;
    } else {
        timeline_advance(scan->timeline, observer);
    }
}

static bool runs_on(const struct sim *sim, frame_count last)
{
    return sim->state->frame < last && !sim_is_over(sim);
}

struct watch {
    const struct scanner *scanner;
    struct moment moment;
    const struct phase *last_phase;
};

static void relay(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    struct watch *watch = context;
    /* Positions must not depend on who is asked about. */
    if (event->kind != EVENT_HINDRANCE)
        watch->moment.at.event++;
    if (event->kind == EVENT_PHASE_BEGUN)
        watch->moment.phase = event->phase;
    else if (event->kind == EVENT_PHASE_ENDED && event->phase == watch->last_phase)
        watch->moment.at.event = WHOLE_FRAME;
    watch->scanner->notice(watch->scanner->context, &watch->moment, event);
}

static void watch_until(struct scan *scan, frame_count last, const struct scanner *scanner)
{
    const struct sim *sim = scan_sim(scan);
    frame_count frame = sim->state->frame;
    struct watch watch = {
        scanner, {sim, position_after(frame), phase_ending(sim->world, frame)}, 0};
    if (scanner->prime)
        scanner->prime(scanner->context, &watch.moment);
    while (runs_on(sim, last)) {
        watch.moment.at = (struct position){++frame, 0};
        watch.last_phase = phase_ending(sim->world, frame);
        run_frame(scan, &(struct observer){relay, &watch, scan->asked_about});
    }
}

bool scan_advance(struct scan *scan, const struct scanner *scanner)
{
    const struct sim *sim = scan_sim(scan);
    frame_count end = min32(scan->last, sim->state->frame + slice_frames(sim));
    while (runs_on(sim, scanner ? min32(end, scan->first - 1) : end))
        run_frame(scan, NULL);
    if (scanner && runs_on(sim, end))
        watch_until(scan, end, scanner);
    return !runs_on(sim, scan->last);
}

void scan_finish(struct scan *scan, const struct scanner *scanner)
{
    while (!scan_advance(scan, scanner))
        continue;
}

void scan_frames(struct timeline *timeline, frame_count first, frame_count last,
                 const struct scanner *scanner)
{
    struct scan scan = {.timeline = timeline};
    scan_aim(&scan, first, last);
    scan_finish(&scan, scanner);
}
