#include "history/trial.h"

#include <stdio.h>
#include <stdlib.h>

struct trial {
    const struct input *tried;
    struct refusal refusal;
};

static void refuse(struct trial *trial, const char *reason)
{
    snprintf(trial->refusal.reason, sizeof trial->refusal.reason, "%s", reason);
}

static void notice(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    struct trial *trial = context;
    if (event->kind == EVENT_REFUSAL && event->input == trial->tried)
        refuse(trial, event->text);
}

struct refusal command_try(struct sim *copy, const struct sim *sim, frame_count last_kept,
                           struct command command)
{
    struct trial trial = {0};
    if (sim_has_ended(sim)) {
        refuse(&trial, "the level has ended");
        return trial.refusal;
    }

    /* A world may keep a tic's commands until its last frame. */
    frame_count next = sim->state->frame + 1;
    int32_t tic = clock_tic(next);
    struct input_span kept = inputs_between(sim->inputs, clock_frame(tic, FRAME_FIRST), last_kept);
    struct input *inputs = calloc(kept.count + 1, sizeof *inputs);
    if (!inputs) {
        refuse(&trial, "out of memory");
        return trial.refusal;
    }
    for (size_t i = 0; i < kept.count; i++)
        inputs[i] = kept.items[i];
    inputs[kept.count] = (struct input){next, command};
    trial.tried = &inputs[kept.count];

    sim_copy(copy, sim);
    copy->inputs = (struct input_span){inputs, kept.count + 1};
    copy->observer = &(struct observer){notice, .context = &trial};
    sim_run_until(copy, clock_frame(tic, FRAME_THIRD));
    copy->inputs = (struct input_span){0};
    copy->observer = NULL;
    free(inputs);
    return trial.refusal;
}
