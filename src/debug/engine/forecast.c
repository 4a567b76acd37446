#include "debug/engine/forecast.h"

#include "base/must.h"
#include "debug/travel/pending_seek.h"

struct forecast forecast_open(const struct sim *from, struct input_span inputs)
{
    struct forecast forecast = {must(sim_clone(from)), from->state->frame};
    forecast.sim->inputs = inputs;
    if (from->level->sandbox)
        return forecast;
    frame_count known =
        max32(max32(inputs_last_frame(inputs), level_time_up(from->level)), from->state->frame);
    frame_count wanted = known + FORECAST_SECONDS * from->world->tics_per_second * FRAMES_PER_TIC;
    forecast.horizon = min32(wanted, from->state->frame + SEARCH_TICS * FRAMES_PER_TIC);
    return forecast;
}

void forecast_close(struct forecast *forecast)
{
    sim_free(forecast->sim);
    forecast->sim = NULL;
}

bool forecast_advance(struct forecast *forecast)
{
    struct sim *sim = forecast->sim;
    sim_run_until(sim, min32(forecast->horizon, sim->state->frame + slice_frames(sim)));
    return sim_has_ended(sim) || sim->state->frame >= forecast->horizon;
}

static struct clock_text time_of(const struct sim *sim)
{
    return clock_format(sim_has_ended(sim) ? sim->state->ended_at : sim->state->frame);
}

struct short_text forecast_format(const struct forecast *forecast)
{
    const struct sim *sim = forecast->sim;
    struct short_text words = {""};
    if (sim->level->sandbox && !sim_has_ended(sim))
        text_append(words.text, sizeof words.text, "a sandbox, which has no end");
    else
        text_append(words.text, sizeof words.text, "%s%s at %s", sim_has_ended(sim) ? "" : "still ",
                    outcome_names[sim->state->outcome], time_of(sim).text);
    return words;
}

json_t *forecast_to_json(const struct forecast *forecast)
{
    return json_pack("{ss ss}", "outcome", outcome_names[forecast->sim->state->outcome], "at",
                     time_of(forecast->sim).text);
}
