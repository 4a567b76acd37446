/* Keeps the run on disk as it is played: to resume, for --record, and as progress once won. */
#ifndef WEASELS_UI_PLAY_RUN_SAVING_H
#define WEASELS_UI_PLAY_RUN_SAVING_H

#include "profile/progress.h"
#include "profile/runs.h"
#include "ui/play/run/mode.h"

struct saving {
    char *record_path;
    struct save_hook hook;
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
    int32_t noted_score;
    frame_count noted_end;
    struct result to_beat; /* the best result before this win */
};

void saving_open(struct play *play, const struct play_request *request, struct save_hook hook);

/* Saves if that is due, and gives when it next will be, or CLIENT_NEVER. */
int64_t saving_poll(struct play *play);

/* Saves now, if anything has changed. */
void saving_flush(struct play *play);
void saving_keep_time(struct play *play, bool arrival);
void saving_close(struct play *play);

/* For a level with a hook: saves, and makes the level start from that. On false it is unchanged. */
bool saving_reload_level(struct play *play);

/* Whether a win in this run goes into the player's progress. */
bool saving_counts(const struct play *play);

/* Of a run that has been won. */
struct result saving_result(const struct play *play);

#endif
