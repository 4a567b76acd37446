#include "debug/travel/scan.h"

struct scan {
    const struct scanner *scanner;
    struct moment moment;
    const struct phase *last_phase;
};

static void relay(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    struct scan *scan = context;
    scan->moment.at.event++;
    if (event->kind == EVENT_PHASE_BEGUN)
        scan->moment.phase = event->phase;
    else if (event->kind == EVENT_PHASE_ENDED && event->phase == scan->last_phase)
        scan->moment.at.event = WHOLE_FRAME;
    scan->scanner->notice(scan->scanner->context, &scan->moment, event);
}

void scan_frames(struct timeline *timeline, frame_count first, frame_count last,
                 const struct scanner *scanner)
{
    timeline_seek(timeline, first - 1);
    const struct sim *sim = timeline_sim(timeline);
    frame_count frame = timeline_now(timeline);
    struct scan scan = {scanner, {sim, position_after(frame), phase_ending(sim->world, frame)}, 0};
    if (scanner->prime)
        scanner->prime(scanner->context, &scan.moment);
    while (++frame <= last && !sim_is_over(sim)) {
        scan.moment.at = (struct position){frame, 0};
        scan.last_phase = phase_ending(sim->world, frame);
        timeline_advance(timeline, &(struct observer){relay, &scan});
    }
}
