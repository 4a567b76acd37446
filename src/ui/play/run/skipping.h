/* Getting past scenes. The run is only played faster, so a replay of it is like any other. */
#ifndef WEASELS_UI_PLAY_RUN_SKIPPING_H
#define WEASELS_UI_PLAY_RUN_SKIPPING_H

#include "base/geometry.h"

struct play;

struct skipping {
    struct box words; /* the cells of the last picture in which a scene spoke; the mode sets it */
    bool hushed;      /* the player has had enough of scenes, until the next restart */
    bool restarted;   /* so they have been seen */
    bool hurries;     /* the clock has just been started by a player who need not see them */
};

/* Whether there is a scene to skip. */
bool skipping_is_offered(const struct play *play);

/* Whether nothing can move until the player does what a scene asks. Its words then stay. */
bool skipping_is_stalled(const struct play *play);

/* Puts the words away, and runs on for as long as scenes hold the player up. */
void skipping_skip(struct play *play);

/* The player has started the clock, and then it has run. */
void skipping_note_start(struct play *play);
void skipping_note_run(struct play *play);

#endif
