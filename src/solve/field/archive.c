#include "solve/field/archive.h"

#include <stdlib.h>

#include "base/must.h"
#include "solve/field/dice.h"
#include "solve/field/progress.h"

enum { MOST_NICHES = 1 << 15, SLOTS_A_NICHE = 2 };

/* What a plan is worth: as much progress, from fewer moves and tools, leaves more to build with. */
enum { COST_OF_A_MOVE = MILESTONE / 50, COST_OF_A_TOOL = MILESTONE / 2, FOR_AN_ACTOR = MILESTONE };

/* How many niches are drawn to choose one, and what counts against one that has been studied. */
enum { MOST_DRAWN = 12, VISITS_A_STUDY = 40, PROGRESS_A_STUDY = MILESTONE / 40 };

static void shelf_start(struct niche_shelf *shelf, size_t bytes)
{
    size_t fitting = bytes / (sizeof *shelf->niches + SLOTS_A_NICHE * sizeof *shelf->slots);
    shelf->room = fitting < MOST_NICHES ? max32(1, (int32_t)fitting) : MOST_NICHES;
    shelf->count = 0;
    shelf->niches = must_allocate((size_t)shelf->room, sizeof *shelf->niches);
    shelf->slots = must_allocate((size_t)shelf->room * SLOTS_A_NICHE, sizeof *shelf->slots);
}

void archive_start(struct archive *archive, size_t bytes)
{
    shelf_start(&archive->sights, bytes / 2);
    shelf_start(&archive->results, bytes / 2);
}

void archive_free(struct archive *archive)
{
    free(archive->sights.niches);
    free(archive->sights.slots);
    free(archive->results.niches);
    free(archive->results.slots);
}

/* NULL if it is new, and the shelf is full. */
static struct niche *niche_for(struct niche_shelf *shelf, uint32_t key)
{
    uint32_t slots = (uint32_t)shelf->room * SLOTS_A_NICHE;
    uint32_t slot = (key >> 1) % slots;
    while (shelf->slots[slot] && shelf->niches[shelf->slots[slot] - 1].key != key)
        slot = (slot + 1) % slots;
    if (!shelf->slots[slot]) {
        if (shelf->count == shelf->room)
            return NULL;
        shelf->niches[shelf->count++] = (struct niche){key, .worth = INT32_MIN};
        shelf->slots[slot] = shelf->count;
    }
    return &shelf->niches[shelf->slots[slot] - 1];
}

/* A plan that is as good takes the place too, so that the search drifts instead of sticking. */
static void offer(struct niche *niche, const struct attempt *attempt, int32_t worth, int32_t focus)
{
    if (!niche)
        return;
    niche->visits += niche->visits < INT32_MAX / 2;
    if (worth < niche->worth)
        return;
    if (worth > niche->worth + MILESTONE / 10)
        niche->studies = 0;
    niche->worth = worth;
    niche->focus = focus;
    niche->plan = attempt->plan;
}

void archive_offer(struct archive *archive, const struct attempt *attempt)
{
    const struct plan_result *result = &attempt->result;
    int32_t for_moves = attempt->plan.count * COST_OF_A_MOVE;
    uint32_t rarest = 0;
    int32_t fewest_visits = INT32_MAX;
    for (int32_t i = 0; i < attempt->sights.count; i++) {
        const struct run_sight *sight = &attempt->sights.items[i];
        struct niche *niche = niche_for(&archive->sights, sight->key);
        int32_t worth = __builtin_popcount(sight->actors) * FOR_AN_ACTOR + result->progress / 8 -
                        result->score * COST_OF_A_TOOL - for_moves;
        offer(niche, attempt, worth, sight->tic);
        if (niche && niche->visits < fewest_visits) {
            rarest = niche->key;
            fewest_visits = niche->visits;
        }
    }

    /* Rivals that get as far by different roads are kept apart, by the rarest thing that each
     * shows. */
    enum { ROADS = 4 };
    uint32_t key = random_scramble(result->stock_key * ROADS + (rarest >> 1) % ROADS);
    key = random_scramble(key + (uint32_t)(result->progress / MILESTONE));
    offer(niche_for(&archive->results, key), attempt, result->progress - for_moves,
          attempt->changed_at);
}

static int32_t promise_of_result(const struct niche *niche)
{
    return niche->worth - niche->studies * PROGRESS_A_STUDY;
}

static int32_t promise_of_sight(const struct niche *niche)
{
    return -niche->visits / VISITS_A_STUDY - niche->studies * VISITS_A_STUDY;
}

static struct niche *best_of_some(struct niche_shelf *shelf, uint32_t *dice, int32_t most_drawn,
                                  int32_t (*promise)(const struct niche *niche))
{
    struct niche *best = &shelf->niches[any_below(dice, shelf->count)];
    for (int32_t drawn = any_below(dice, most_drawn); drawn > 0; drawn--) {
        struct niche *niche = &shelf->niches[any_below(dice, shelf->count)];
        if (promise(niche) > promise(best))
            best = niche;
    }
    best->studies += best->studies < INT32_MAX / 2 / MILESTONE;
    return best;
}

const struct niche *archive_choose(struct archive *archive, uint32_t *dice)
{
    if (archive->sights.count > 0 && one_in(dice, 2))
        return best_of_some(&archive->sights, dice, MOST_DRAWN, promise_of_sight);
    return best_of_some(&archive->results, dice, 4 * MOST_DRAWN, promise_of_result);
}
