/* Moving through a run: stepping, rewinding, undoing and restarting. Each leaves it paused. */
#ifndef WEASELS_UI_PLAY_RUN_TRAVEL_H
#define WEASELS_UI_PLAY_RUN_TRAVEL_H

#include "sim/command.h"

struct play;

/* What a restart threw away, so that undo can bring it back. */
struct abandoned_run {
    struct input *inputs;
    size_t count;
    frame_count frame;
    bool acted_here, was_solution, was_helped;
};

void abandoned_run_forget(struct abandoned_run *run);

/* Later inputs stay, and happen again unless the player acts first. */
void travel_to(struct play *play, frame_count frame);
void travel_by(struct play *play, int32_t tics);

/* Goes back to the moment of the last action, without it. */
void travel_undo(struct play *play);
void travel_restart(struct play *play);

/* Goes back to just before the level was lost, and forgets what the player did from there. */
void travel_to_last_chance(struct play *play);

/* Tells the play screen that something else has moved or edited the run, which was at `from`. */
void travel_arrive(struct play *play, frame_count from);

#endif
