/* The levels that the player has won, kept in progress.ini, and the best replay of each. */
#ifndef WEASELS_PROFILE_PROGRESS_H
#define WEASELS_PROFILE_PROGRESS_H

#include "profile/store.h"
#include "sim/sim.h"

struct result {
    int32_t score; /* in the units of the level's par */
    int32_t tics;
    uint64_t digest;         /* of the level as it was */
    uint64_t sources_digest; /* of its scenes and variants; 0 for none, or if not known */
    int32_t points;          /* of a level in a pack; a best result has the most of any win */
};

/* Start it zeroed. */
struct progress {
    struct win {
        char *name;
        struct result best;
    } * wins;
    size_t count, capacity;
};

/* Changes nothing, and adds problems, if the document has any fault. */
void progress_read(struct progress *progress, const struct document *document);
void progress_write(const struct progress *progress, FILE *out);
void progress_load(struct progress *progress, struct store *store);
void progress_free(struct progress *progress);

/* By catalogue_lasting_name. NULL if the level has not been won. */
const struct result *progress_best(const struct progress *progress, const char *name);

/* Whether the level that now has these digests is known to have changed since the win. */
bool result_is_outdated(const struct result *result, uint64_t digest, uint64_t sources_digest);

static inline bool result_makes_par(const struct result *result, int32_t par)
{
    return par > 0 && result->score <= par;
}

/* Records a won run, with its replay if it is the best. `to_beat` gets the best before it, or
 * one with no tics if there was none on this version of the level. On false the player has been
 * told. */
bool progress_record(struct store *store, const char *name, const struct sim *run,
                     struct result result, struct result *to_beat);

bool result_beats(struct result result, struct result best);

#endif
