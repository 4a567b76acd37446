#include "history/keyframes.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* More than the most would only slow the search for one to give up. */
enum { FEWEST_KEYFRAMES = 3, MOST_KEYFRAMES = 512 };

/* It never changes once it is filled. */
struct shared_state {
    atomic_size_t users;
    max_align_t block[];
};

static void release(struct shared_state *shared)
{
    if (atomic_fetch_sub(&shared->users, 1) == 1)
        free(shared);
}

bool keyframes_open(struct keyframes *keyframes, const struct sim *sim, size_t budget)
{
    assert(sim->state->frame == 0);
    size_t most = budget / sim->state_size;
    most = most < FEWEST_KEYFRAMES ? FEWEST_KEYFRAMES : most;
    most = most > MOST_KEYFRAMES ? MOST_KEYFRAMES : most;
    *keyframes = (struct keyframes){calloc(most, sizeof(struct keyframe)), 0, most};
    if (keyframes->items)
        keyframes_keep(keyframes, sim);
    return keyframes->count == 1;
}

bool keyframes_clone(struct keyframes *clone, const struct keyframes *keyframes)
{
    struct keyframe *items = malloc(keyframes->most * sizeof *items);
    if (!items)
        return false;
    for (size_t i = 0; i < keyframes->count; i++) {
        items[i] = keyframes->items[i];
        atomic_fetch_add(&items[i].shared->users, 1);
    }
    *clone = (struct keyframes){items, keyframes->count, keyframes->most};
    return true;
}

void keyframes_close(struct keyframes *keyframes)
{
    for (size_t i = 0; i < keyframes->count; i++)
        release(keyframes->items[i].shared);
    free(keyframes->items);
}

static size_t count_through(const struct keyframes *keyframes, frame_count frame)
{
    size_t count = keyframes->count;
    while (count > 0 && keyframes->items[count - 1].frame > frame)
        count--;
    return count;
}

/* The one whose loss leaves the shortest gap for its distance from `now`. So keyframes stay dense
 * where stepping happens, and thin out smoothly farther off. The first and last always stay. */
static size_t least_missed(const struct keyframes *keyframes, frame_count now)
{
    const struct keyframe *items = keyframes->items;
    size_t least = 1;
    int64_t least_cost = INT64_MAX;
    for (size_t i = 1; i + 1 < keyframes->count; i++) {
        int64_t gap = items[i + 1].frame - items[i - 1].frame;
        int64_t cost = gap * LAST_FRAME / (1 + abs32(items[i].frame - now));
        if (cost < least_cost) {
            least = i;
            least_cost = cost;
        }
    }
    return least;
}

static void give_up(struct keyframes *keyframes, size_t index)
{
    struct keyframe *keyframe = &keyframes->items[index];
    release(keyframe->shared);
    keyframes->count--;
    memmove(keyframe, keyframe + 1, (keyframes->count - index) * sizeof *keyframe);
}

void keyframes_keep(struct keyframes *keyframes, const struct sim *sim)
{
    frame_count now = sim->state->frame;
    if (keyframes->count > 0 && keyframes_latest(keyframes, now)->frame == now)
        return;
    if (keyframes->count == keyframes->most)
        give_up(keyframes, least_missed(keyframes, now));
    struct shared_state *shared = malloc(sizeof *shared + sim->state_size);
    if (!shared)
        return; /* Seeking is only slower without it. */
    atomic_init(&shared->users, 1);
    const struct sim_state *state = memcpy(shared->block, sim->state, sim->state_size);

    size_t index = count_through(keyframes, now);
    struct keyframe *keyframe = &keyframes->items[index];
    memmove(keyframe + 1, keyframe, (keyframes->count - index) * sizeof *keyframe);
    keyframes->count++;
    *keyframe = (struct keyframe){now, state, shared};
}

const struct keyframe *keyframes_latest(const struct keyframes *keyframes, frame_count frame)
{
    assert(frame >= 0);
    return &keyframes->items[count_through(keyframes, frame) - 1];
}

void keyframes_drop_after(struct keyframes *keyframes, frame_count frame)
{
    assert(frame >= 0);
    while (keyframes->items[keyframes->count - 1].frame > frame)
        release(keyframes->items[--keyframes->count].shared);
}
