/* The plans that are worth building on. Each niche keeps the best plan that has come its way: there
 * is one for each sight, and one for each way to spend tools and make progress. */
#ifndef WEASELS_SOLVE_FIELD_ARCHIVE_H
#define WEASELS_SOLVE_FIELD_ARCHIVE_H

#include "solve/field/playout.h"

struct niche {
    uint32_t key;
    int32_t worth;   /* of its plan, for this niche */
    int32_t focus;   /* the tic on which its plan earned its place */
    int32_t visits;  /* by any run */
    int32_t studies; /* since its plan was last bettered */
    struct move_plan plan;
};

struct niche_shelf {
    struct niche *niches;
    int32_t *slots; /* a hash table of places in `niches`, counted from 1 */
    int32_t count, room;
};

struct archive {
    struct niche_shelf sights, results;
};

/* A plan, and what came of it. */
struct attempt {
    struct move_plan plan;
    struct plan_result result;
    struct run_sights sights;
    int32_t changed_at; /* the first tic on which it differs from the plan that it came from */
};

void archive_start(struct archive *archive, size_t bytes);
void archive_free(struct archive *archive);

void archive_offer(struct archive *archive, const struct attempt *attempt);

/* Mostly one that has made progress, or shows a rare sight. Something has been offered. */
const struct niche *archive_choose(struct archive *archive, uint32_t *dice);

#endif
