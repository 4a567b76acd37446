#include "edit/live/live.h"

#include "base/must.h"

/* After so many, unfinished routes are better than those of another edition. */
enum { SLICES_OF_PATIENCE = 40 };

static void stop_runs(struct live *live)
{
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++) {
        struct rehearsal_result *result = &live->runs[run].result;
        if (result->has_routes) {
            trails_free(&live->earlier[run].trails);
            live->earlier[run] = *result;
            live->earlier[run].is_final = false;
            result->trails = (struct trails){0};
        }
        rehearsal_free(&live->runs[run]);
    }
    sim_free(live->shown);
    live->shown = NULL;
    reading_free(&live->reading);
}

void live_free(struct live *live)
{
    stop_runs(live);
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++)
        trails_free(&live->earlier[run].trails);
}

bool live_is_behind(const struct live *live, const struct draft *draft)
{
    return live->edition != draft_edition(draft);
}

struct input_span live_inputs(const struct live *live, enum live_run run)
{
    return replay_inputs(run == RUN_SOLUTION ? live->reading.solution : NULL);
}

static void restart_shown(struct live *live)
{
    sim_free(live->shown);
    live->shown = must(sim_start(live->reading.level));
    live->shown->inputs = live_inputs(live, live->shown_run);
}

void live_read(struct live *live, const struct draft *draft, text_patcher *patch)
{
    stop_runs(live);
    live->reading = reading_of(draft, patch);
    live->edition = draft_edition(draft);
    live->stamp = reading_stamp(&live->reading, draft);
    live->slices = 0;
    const struct level *level = live->reading.level;
    if (!level)
        return;
    restart_shown(live);
    live->runs[RUN_IDLE] = rehearsal_start(level, live_inputs(live, RUN_IDLE));
    if (live->reading.solution)
        live->runs[RUN_SOLUTION] = rehearsal_start(level, live_inputs(live, RUN_SOLUTION));
}

static bool is_on_its_way(const struct live *live)
{
    return live->shown && live->shown->state->frame < live->moment;
}

bool live_has_work(const struct live *live)
{
    return is_on_its_way(live) || rehearsal_is_running(&live->runs[RUN_IDLE]) ||
           rehearsal_is_running(&live->runs[RUN_SOLUTION]);
}

static bool lacks_routes(const struct rehearsal *rehearsal)
{
    return rehearsal->sim && !rehearsal->result.has_routes;
}

bool live_is_ready(const struct live *live)
{
    return !lacks_routes(&live->runs[RUN_IDLE]) && !lacks_routes(&live->runs[RUN_SOLUTION]);
}

static void advance_shown(struct live *live)
{
    struct sim *sim = live->shown;
    frame_count start = sim->state->frame;
    while (sim->state->frame < min32(live->moment, start + frames_in_slice(sim)))
        sim_run_frame(sim);
}

bool live_advance(struct live *live)
{
    if (is_on_its_way(live)) {
        advance_shown(live);
        return !is_on_its_way(live);
    }
    /* Both have their routes before either goes on to the end. */
    bool is_ready = live_is_ready(live);
    bool has_news = false;
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++) {
        struct rehearsal *rehearsal = &live->runs[run];
        if (is_ready ? !rehearsal_is_running(rehearsal) : !lacks_routes(rehearsal))
            continue;
        rehearsal_advance(rehearsal);
        has_news |= is_ready ? rehearsal->result.is_final : rehearsal->result.has_routes;
    }
    return has_news || (!is_ready && ++live->slices % SLICES_OF_PATIENCE == 0);
}

const struct rehearsal_result *live_result(const struct live *live, enum live_run run)
{
    const struct rehearsal *rehearsal = &live->runs[run];
    if (!rehearsal->sim)
        return NULL;
    bool waits = lacks_routes(rehearsal) && live->earlier[run].has_routes &&
                 live->slices < SLICES_OF_PATIENCE;
    return waits ? &live->earlier[run] : &rehearsal->result;
}

void live_show(struct live *live, enum live_run run, frame_count moment)
{
    bool goes_back = live->shown && (run != live->shown_run || moment < live->shown->state->frame);
    live->shown_run = run;
    live->moment = moment;
    if (goes_back)
        restart_shown(live);
}
