/* Runs in progress, each kept as runs/N.replay. A copy of the game holds runs/N.lock for as long as
 * it plays that run, so a run whose lock is free has been left or cut off, and can be resumed. */
#ifndef WEASELS_PROFILE_RUNS_H
#define WEASELS_PROFILE_RUNS_H

#include "formats/recording.h"
#include "profile/store.h"

/* A zeroed slot holds nothing. */
struct run_slot {
    char *path;
    int lock;
};

/* Takes a free slot first, if need be. On false the player has been told. */
bool run_save(struct run_slot *slot, struct store *store, const struct recording *recording);

/* Takes the slot of a saved run. False if another copy has it. */
bool run_claim(struct run_slot *slot, const char *path);

/* Both leave the slot holding nothing. */
void run_release(struct run_slot *slot);
void run_discard(struct run_slot *slot);

struct saved_run {
    struct replay *replay; /* it names its level */
    int64_t saved_at;      /* nanoseconds of the wall clock */
};

struct saved_runs {
    struct saved_run *items;
    size_t count, capacity;
};

/* The runs that can be resumed, latest first. Damaged ones are set aside. */
struct saved_runs runs_list(struct store *store);
void runs_free(struct saved_runs *runs);

/* The latest of that level, or NULL. */
const struct saved_run *runs_find(const struct saved_runs *runs, const char *level_name);

/* Discards it, unless a copy has gone on with it since it was listed. */
void run_forget(const struct saved_run *run);

enum supersede { SUPERSEDE_ALL, SUPERSEDE_IDLE /* only those in which the player did nothing */ };

/* Forgets runs of this level. */
void runs_supersede(const struct saved_runs *runs, const char *level_name, enum supersede which);

#endif
