#include "history/timeline.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "history/keyframes.h"

struct timeline {
    struct sim *sim;
    struct keyframes keyframes;
    struct input *inputs;
    size_t input_count, input_capacity;
    uint64_t edition;
    size_t budget;
};

static bool reserve_inputs(struct timeline *timeline, size_t count)
{
    if (count > MOST_INPUTS)
        return false;
    struct input *inputs =
        array_reserve(timeline->inputs, &timeline->input_capacity, count, sizeof *inputs);
    if (inputs)
        timeline->inputs = inputs;
    return inputs != NULL;
}

struct timeline *timeline_new(const struct level *level, struct input_span inputs, size_t budget)
{
    struct timeline *timeline = calloc(1, sizeof *timeline);
    if (!timeline)
        return NULL;
    timeline->budget = budget;
    timeline->sim = sim_start(level);
    if (!timeline->sim || !keyframes_open(&timeline->keyframes, timeline->sim, budget) ||
        !reserve_inputs(timeline, inputs.count)) {
        timeline_free(timeline);
        return NULL;
    }
    for (; timeline->input_count < inputs.count; timeline->input_count++)
        timeline->inputs[timeline->input_count] = inputs.items[timeline->input_count];
    timeline->sim->inputs = timeline_inputs(timeline);
    return timeline;
}

struct timeline *timeline_clone(const struct timeline *timeline)
{
    struct timeline *clone = calloc(1, sizeof *clone);
    if (!clone)
        return NULL;
    clone->budget = timeline->budget;
    clone->sim = sim_clone(timeline->sim);
    if (!clone->sim || !keyframes_clone(&clone->keyframes, &timeline->keyframes) ||
        !reserve_inputs(clone, timeline->input_count)) {
        timeline_free(clone);
        return NULL;
    }
    clone->input_count = timeline->input_count;
    memcpy(clone->inputs, timeline->inputs, clone->input_count * sizeof *clone->inputs);
    clone->sim->inputs = timeline_inputs(clone);
    return clone;
}

void timeline_free(struct timeline *timeline)
{
    if (!timeline)
        return;
    keyframes_close(&timeline->keyframes);
    sim_free(timeline->sim);
    free(timeline->inputs);
    free(timeline);
}

const struct sim *timeline_sim(const struct timeline *timeline)
{
    return timeline->sim;
}

frame_count timeline_now(const struct timeline *timeline)
{
    return timeline->sim->state->frame;
}

struct input_span timeline_inputs(const struct timeline *timeline)
{
    return (struct input_span){timeline->inputs, timeline->input_count};
}

uint64_t timeline_edition(const struct timeline *timeline)
{
    return timeline->edition;
}

size_t timeline_budget(const struct timeline *timeline)
{
    return timeline->budget;
}

size_t timeline_memory(const struct timeline *timeline)
{
    return timeline->keyframes.count * timeline->sim->state_size;
}

const struct sim_state *timeline_keyframe(const struct timeline *timeline, frame_count frame)
{
    return keyframes_latest(&timeline->keyframes, frame)->state;
}

void timeline_advance(struct timeline *timeline, const struct observer *observer)
{
    struct sim *sim = timeline->sim;
    sim->observer = observer;
    sim_run_frame(sim);
    sim->observer = NULL;
    frame_count interval = sim->world->keyframe_tics * FRAMES_PER_TIC;
    if (sim->state->frame % interval == 0 && !sim_has_ended(sim))
        keyframes_keep(&timeline->keyframes, sim);
}

static void restore(struct timeline *timeline, const struct keyframe *keyframe)
{
    memcpy(timeline->sim->state, keyframe->state, timeline->sim->state_size);
}

void timeline_seek(struct timeline *timeline, frame_count frame)
{
    frame = clamp32(frame, 0, LAST_FRAME);
    const struct keyframe *nearest = keyframes_latest(&timeline->keyframes, frame);
    frame_count now = timeline_now(timeline);
    if (now > frame || now < nearest->frame)
        restore(timeline, nearest);
    while (timeline_now(timeline) < frame && !sim_is_over(timeline->sim))
        timeline_advance(timeline, NULL);
}

/* The inputs have changed from frame `first` on. */
static void recompute(struct timeline *timeline, frame_count first)
{
    timeline->edition++;
    timeline->sim->inputs = timeline_inputs(timeline);
    keyframes_drop_after(&timeline->keyframes, first - 1);
    frame_count now = timeline_now(timeline);
    if (first > now)
        return;
    restore(timeline, keyframes_latest(&timeline->keyframes, now));
    timeline_seek(timeline, now);
}

static size_t count_through(const struct timeline *timeline, frame_count frame)
{
    return inputs_between(timeline_inputs(timeline), 0, frame).count;
}

bool timeline_give(struct timeline *timeline, struct command command)
{
    frame_count next = timeline_now(timeline) + 1;
    if (!timeline_insert(timeline, (struct input){next, command}))
        return false;
    timeline_cut(timeline, next);
    return true;
}

bool timeline_insert(struct timeline *timeline, struct input input)
{
    if (!reserve_inputs(timeline, timeline->input_count + 1))
        return false;
    input.frame = clamp32(input.frame, 1, LAST_FRAME);
    size_t index = count_through(timeline, input.frame);
    struct input *slot = &timeline->inputs[index];
    memmove(slot + 1, slot, (timeline->input_count - index) * sizeof *slot);
    timeline->input_count++;
    *slot = input;
    recompute(timeline, input.frame);
    return true;
}

bool timeline_replace(struct timeline *timeline, struct input_span inputs)
{
    frame_count parting = inputs_parting(timeline_inputs(timeline), inputs);
    if (parting == INT32_MAX)
        return true;
    if (!reserve_inputs(timeline, inputs.count))
        return false;
    for (timeline->input_count = 0; timeline->input_count < inputs.count; timeline->input_count++)
        timeline->inputs[timeline->input_count] = inputs.items[timeline->input_count];
    recompute(timeline, parting);
    return true;
}

void timeline_remove(struct timeline *timeline, size_t index)
{
    assert(index < timeline->input_count);
    struct input *slot = &timeline->inputs[index];
    frame_count frame = slot->frame;
    timeline->input_count--;
    memmove(slot, slot + 1, (timeline->input_count - index) * sizeof *slot);
    recompute(timeline, frame);
}

void timeline_cut(struct timeline *timeline, frame_count frame)
{
    size_t kept = count_through(timeline, frame);
    if (kept == timeline->input_count)
        return;
    timeline->input_count = kept;
    recompute(timeline, timeline->inputs[kept].frame);
}
