#include "edit/live/rehearsal.h"

#include "base/must.h"
#include "formats/solution.h"

/* A frame costs about as much as its actors and objects, and a few more. */
enum { SLICE_WORK = 60000, FRAME_OVERHEAD = 10 };

/* Routes are drawn for this long after the last input. By then they have ended, or go round. */
enum { ROUTE_SECONDS = 180 };

struct rehearsal rehearsal_start(const struct level *level, struct input_span inputs)
{
    struct rehearsal rehearsal = {.sim = must(sim_start(level))};
    rehearsal.sim->inputs = inputs;
    frame_count last_input = min32(inputs_last_frame(inputs), LAST_FRAME / 2);
    rehearsal.routes_until =
        last_input + ROUTE_SECONDS * level->world->tics_per_second * FRAMES_PER_TIC;
    rehearsal.last_frame =
        max32(last_input + PATIENCE_TICS * FRAMES_PER_TIC, inputs.count ? level_time_up(level) : 0);
    if (level->sandbox)
        rehearsal.last_frame = rehearsal.routes_until;
    trails_look(&rehearsal.result.trails, rehearsal.sim);
    return rehearsal;
}

void rehearsal_free(struct rehearsal *rehearsal)
{
    sim_free(rehearsal->sim);
    trails_free(&rehearsal->result.trails);
    *rehearsal = (struct rehearsal){0};
}

frame_count frames_in_slice(const struct sim *sim)
{
    size_t work = FRAME_OVERHEAD + sim->world->roster(sim, FAMILY_ACTOR).count +
                  sim->world->roster(sim, FAMILY_OBJECT).count;
    return FRAMES_PER_TIC * (frame_count)(1 + SLICE_WORK / FRAMES_PER_TIC / work);
}

/* A field is lost as soon as it cannot be won, and its author still wants to see where the rest
 * of the weasels go. On a grid the player is gone, and the story with them. */
static bool has_more_to_show(const struct rehearsal *rehearsal)
{
    const struct sim *sim = rehearsal->sim;
    if (!sim_has_ended(sim))
        return sim->state->frame < rehearsal->routes_until;
    enum { AFTERMATH_SECONDS = 30 };
    frame_count aftermath = AFTERMATH_SECONDS * sim->world->tics_per_second * FRAMES_PER_TIC;
    bool is_cut_short = !sim->world->tiled && sim->state->outcome == OUTCOME_LOST &&
                        sim->state->ended_at != level_time_up(sim->level);
    return is_cut_short && sim->state->frame < sim->state->ended_at + aftermath;
}

static void note_outcome(struct rehearsal *rehearsal)
{
    const struct sim *sim = rehearsal->sim;
    struct rehearsal_result *result = &rehearsal->result;
    if (result->outcome != OUTCOME_PLAYING)
        return;
    result->outcome = sim->state->outcome;
    result->seconds = clock_tic(sim_has_ended(sim) ? sim->state->ended_at : sim->state->frame) /
                      sim->world->tics_per_second;
    result->score = result->outcome == OUTCOME_WON ? sim->world->score(sim) : 0;
}

void rehearsal_advance(struct rehearsal *rehearsal)
{
    struct sim *sim = rehearsal->sim;
    struct rehearsal_result *result = &rehearsal->result;
    frame_count start = sim->state->frame;
    if (result->has_routes)
        sim_run_until(sim, min32(rehearsal->last_frame, start + frames_in_slice(sim)));
    /* The slice shortens as a crowd gathers. */
    while (!result->has_routes && sim->state->frame < start + frames_in_slice(sim)) {
        for (int32_t i = 0; i < FRAMES_PER_TIC; i++)
            sim_run_frame(sim);
        trails_look(&result->trails, sim);
        result->has_routes = !has_more_to_show(rehearsal);
    }
    note_outcome(rehearsal);
    result->is_final =
        result->has_routes && (sim_has_ended(sim) || sim->state->frame >= rehearsal->last_frame);
}
