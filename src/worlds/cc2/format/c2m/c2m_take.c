#include "worlds/cc2/format/c2m/c2m_take.h"

#include <stdlib.h>

#include "text/memory_file.h"
#include "worlds/cc2/format/c2m/c2m_replay.h"
#include "worlds/cc2/state/cc2.h"

/* Played beyond the run's end, for a press that is yet to be heeded or a win that is on its way. */
enum { AFTERMATH = 60 * CC2_FRAMES_PER_SECOND };

struct c2m_take {
    struct take take;
    frame_count end;
    struct memory_file replay;
    struct c2m_pairs pairs;
    bool is_complete; /* it has ended, and memory has lasted */
};

static struct cc2_seed seed_of(struct input_span inputs)
{
    struct cc2_seed seed = CC2_USUAL_SEED;
    struct input_span first = inputs_between(inputs, 1, 1);
    for (size_t i = 0; i < first.count; i++)
        cc2_seed_of_command(&first.items[i].command, &seed);
    return seed;
}

struct take *c2m_start_take(const struct level *level, struct input_span inputs, frame_count end)
{
    struct c2m_take *own = calloc(1, sizeof *own);
    if (!own)
        return NULL;
    own->take.sim = sim_start(level);
    if (!own->take.sim || !memory_file_open(&own->replay)) {
        c2m_free_take(&own->take);
        return NULL;
    }
    own->take.sim->inputs = inputs;
    own->end = max32(end, inputs_last_frame(inputs));
    own->pairs = c2m_begin_pairs(own->replay.stream, seed_of(inputs));
    return &own->take;
}

static bool is_played_out(const struct c2m_take *own)
{
    const struct sim *sim = own->take.sim;
    return sim_has_ended(sim) || sim->state->frame >= min32(own->end, C2M_MOST_FRAMES) + AFTERMATH;
}

/* In the frame just run. A .2 frame lifts the presses that it heeds. */
static struct cc2_keys keys_down(const struct cc2_state *state)
{
    if (clock_part(state->common.frame) == FRAME_THIRD)
        return state->last_read;
    return (struct cc2_keys){state->held.directions, state->held.actions | state->pressed};
}

bool c2m_advance_take(struct take *take, frame_count frames)
{
    struct c2m_take *own = (struct c2m_take *)take;
    struct sim *sim = take->sim;
    for (; frames > 0 && !is_played_out(own); frames--) {
        sim_run_frame(sim);
        c2m_put_keys(&own->pairs, sim->state->frame, keys_down(cc2_of(sim)->state));
    }
    if (!is_played_out(own))
        return false;
    own->end = sim_has_ended(sim) ? sim->state->frame : own->end;
    c2m_end_pairs(&own->pairs, min32(own->end, C2M_MOST_FRAMES));
    own->is_complete = memory_file_close(&own->replay);
    return true;
}

void c2m_free_take(struct take *take)
{
    struct c2m_take *own = (struct c2m_take *)take;
    memory_file_close(&own->replay);
    free(own->replay.bytes);
    sim_free(take->sim);
    free(own);
}

bool c2m_take_replay(const struct c2m_file *file, const struct take *take, struct c2m_bytes *replay)
{
    const struct c2m_take *own = (const struct c2m_take *)take;
    if (!own->is_complete)
        return c2m_fail(file, "out of memory");
    *replay = (struct c2m_bytes){(const uint8_t *)own->replay.bytes, own->replay.size};
    return c2m_replay_fits(file, replay->size, max32(own->end, own->pairs.frame));
}
