#include "arcade/own_wins.h"

#include <stdlib.h>

#include "arcade/proof.h"
#include "base/must.h"
#include "formats/recording.h"
#include "profile/best_replays.h"

enum { TRIALS_KEPT = 8 };

/* The latest is 0. */
static char *trial_path(const struct store *store, int32_t age)
{
    char name[32];
    snprintf(name, sizeof name, "trials/%d.replay", age);
    return must(store_path(store, STORE_DATA, name));
}

/* Gives the age of the trial of that version of a level, or else of the oldest. */
static int32_t find_place(const struct store *store, const struct level *level)
{
    for (int32_t age = 0; age < TRIALS_KEPT - 1; age++) {
        char *path = trial_path(store, age);
        struct proof proof;
        bool is_same =
            proof_load(&proof, path, NULL) && proof.replay->level_digest == level->digest;
        proof_close(&proof);
        free(path);
        if (is_same)
            return age;
    }
    return TRIALS_KEPT - 1;
}

void own_wins_note_trial(struct store *store, const struct sim *run)
{
    int32_t age = find_place(store, run->level);
    char *path = trial_path(store, age);
    for (; age > 0; age--) {
        char *younger = trial_path(store, age - 1);
        rename(younger, path);
        free(path);
        path = younger;
    }
    if (!store_make_folders(path) || !recording_save(&(struct recording){run, .quick = true}, path))
        notices_add_unsaved(store->notices, path);
    free(path);
}

/* Takes the path over. */
static char *solution_in(char *path, const struct level *level)
{
    struct proof proof;
    bool wins = proof_load(&proof, path, level->world) && proof_holds(&proof, level);
    char *solution = wins ? must(recording_of_inputs(replay_inputs(proof.replay))) : NULL;
    proof_close(&proof);
    free(path);
    return solution;
}

char *own_wins_find(const struct store *store, const char *name, const struct level *level)
{
    char *solution = solution_in(must(best_replay_path(store, name)), level);
    for (int32_t age = 0; !solution && age < TRIALS_KEPT; age++)
        solution = solution_in(trial_path(store, age), level);
    return solution;
}
