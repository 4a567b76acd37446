#include "debug/engine/overview.h"

#include "base/must.h"
#include "debug/query/ending.h"

/* It looks at least this far beyond the last input and the furthest place visited. */
enum { LOOKAHEAD_SECONDS = 60, SHORTEST_SPAN_SECONDS = 15 };

struct overview_pass {
    struct overview *overview;
    struct matcher breakpoints;
    struct moment moment;
};

void overview_free(struct overview *overview)
{
    sim_free(overview->sim);
    overview->sim = NULL;
}

bool overview_update(struct overview *overview, const struct debugger *debugger)
{
    const struct cursor *cursor = &debugger->cursor;
    if (!overview->sim || overview->run != debugger->runs ||
        overview->timeline_edition != timeline_edition(cursor->timeline) ||
        overview->breakpoints_edition != debugger->breakpoints.edition) {
        overview_free(overview);
        *overview = (struct overview){.sim = must(sim_start(cursor->now.sim->level)),
                                      .run = debugger->runs,
                                      .timeline_edition = timeline_edition(cursor->timeline),
                                      .breakpoints_edition = debugger->breakpoints.edition,
                                      .bin_frames = 1};
    }
    struct input_span inputs = timeline_inputs(cursor->timeline);
    frame_count known = max32(cursor->furthest, inputs_last_frame(inputs));
    overview->last_noted = max32(overview->last_noted, known);
    for (size_t i = 0; i < debugger->marks.count; i++)
        overview->last_noted = max32(overview->last_noted, debugger->marks.items[i].at.frame);
    frame_count stretch =
        LOOKAHEAD_SECONDS * FRAMES_PER_TIC * overview->sim->world->tics_per_second;
    overview->horizon = (known / stretch + 2) * stretch;
    return overview->sim->state->frame < overview->horizon && !sim_is_over(overview->sim);
}

static void add_mark(struct overview *overview, frame_count frame, uint32_t mark)
{
    for (; frame / overview->bin_frames >= OVERVIEW_BINS; overview->bin_frames *= 2)
        for (size_t i = 0; i < OVERVIEW_BINS; i++)
            overview->bins[i] =
                2 * i < OVERVIEW_BINS ? overview->bins[2 * i] | overview->bins[2 * i + 1] : 0;
    overview->bins[frame / overview->bin_frames] |= (uint8_t)mark;
    overview->last_noted = max32(overview->last_noted, frame);
}

static uint32_t ending_mark(struct overview *overview, const struct sim *sim,
                            const struct event *event)
{
    const char *name = event->kind == EVENT_REMOVED
                           ? "removed"
                           : sim_type(sim, event->entity)->machine->states[event->entity->state];
    int32_t index = names_find(overview->endings, name);
    if (index < 0) {
        index = min32(names_count(overview->endings), ENDING_KINDS - 1);
        bool full = overview->endings[index] != NULL;
        overview->endings[index] = full ? "other" : name;
    }
    return (uint32_t)OVERVIEW_ENDING << index;
}

static void mark_event(void *context, const struct sim *sim, const struct event *event)
{
    struct overview_pass *pass = context;
    const struct matcher *breakpoints = &pass->breakpoints;
    pass->moment.at.frame = sim->state->frame;
    if (event->kind == EVENT_PHASE_BEGUN)
        pass->moment.phase = event->phase;
    if (breakpoints->match && breakpoints->match(breakpoints->context, &pass->moment, event))
        add_mark(pass->overview, sim->state->frame, OVERVIEW_HIT);
    if (event_is_ending(sim, event))
        add_mark(pass->overview, sim->state->frame, ending_mark(pass->overview, sim, event));
}

void overview_work(struct overview *overview, struct debugger *debugger)
{
    struct sim *sim = overview->sim;
    frame_count frame = sim->state->frame;
    struct overview_pass pass = {overview,
                                 breakpoints_matcher(&debugger->breakpoints),
                                 {sim, position_after(frame), phase_ending(sim->world, frame)}};
    pass.breakpoints.prime(pass.breakpoints.context, &pass.moment);
    const struct observer observer = {mark_event, .context = &pass};
    sim->inputs = timeline_inputs(debugger->cursor.timeline);
    sim->observer = &observer;
    frame_count last = min32(overview->horizon, frame + slice_frames(sim));
    while (sim->state->frame < last && !sim_is_over(sim))
        sim_run_frame(sim);
    sim->observer = NULL;
}

frame_count overview_length(const struct overview *overview)
{
    return sim_is_over(overview->sim) ? overview->sim->state->frame : overview->horizon;
}

frame_count overview_span(const struct overview *overview)
{
    frame_count length = overview_length(overview);
    frame_count span =
        SHORTEST_SPAN_SECONDS * FRAMES_PER_TIC * overview->sim->world->tics_per_second;
    /* It grows by doubling, so that the bar holds still from one step to the next. */
    while (span < length / 2 && span - span / 8 < overview->last_noted)
        span *= 2;
    return span < length / 2 ? span : length;
}

uint32_t overview_marks(const struct overview *overview, frame_count first, frame_count end)
{
    frame_count size = overview->bin_frames;
    uint32_t marks = 0;
    for (int32_t i = ceiling_div(first, size); i < OVERVIEW_BINS && i <= (end - 1) / size; i++)
        marks |= overview->bins[i];
    return marks;
}
