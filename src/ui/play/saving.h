/* Keeps the run on disk as it is played: to resume, for --record, and as progress once won. */
#ifndef WEASELS_UI_PLAY_SAVING_H
#define WEASELS_UI_PLAY_SAVING_H

#include "profile/progress.h"
#include "profile/runs.h"

struct play;
struct play_request;

/* For a level that is saved in a form of its own, and not as a run to resume: the home ranch. */
struct play_keeper {
    void *context;
    /* Called every few seconds while the run changes, and when it is left. */
    void (*save)(void *context, const struct sim *sim);
    void (*free)(void *context);
};

struct saving {
    char *record_path;
    struct play_keeper keeper;
    struct run_slot slot;
    bool resumed;
    struct saved_runs earlier; /* those that had been left before this one began */

    /* The run as it was last saved. */
    uint64_t edition;
    frame_count frame;
    bool stale;
    int64_t saved_at, due_at;

    bool failed; /* so it is worth trying once more at the end */

    bool win_noted, win_lost; /* a win that could not be recorded is kept as a run to resume */
    struct result to_beat;    /* the best result before this win */
};

void saving_open(struct play *play, const struct play_request *request, struct play_keeper keeper);

/* Saves if that is due, and gives when it next will be, or CLIENT_NEVER. */
int64_t saving_tend(struct play *play);

/* Saves now, if anything has changed. */
void saving_flush(struct play *play);
void saving_close(struct play *play);

/* Whether a win in this run goes into the player's progress. */
bool saving_counts(const struct play *play);

/* Of a run that has been won. */
struct result saving_result(const struct play *play);

#endif
