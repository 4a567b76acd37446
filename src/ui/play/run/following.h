/* The camera of a world that has a cursor. It goes where the player points, and while they do not,
 * after the actors. */
#ifndef WEASELS_UI_PLAY_RUN_FOLLOWING_H
#define WEASELS_UI_PLAY_RUN_FOLLOWING_H

#include "base/geometry.h"

struct play;

struct following {
    bool aiming;           /* the mode says that a key or a click would act at the cursor */
    struct point cursor;   /* as last seen */
    bool seeks_x, seeks_y; /* it has moved that way, and the camera has not caught up */
    bool centres;          /* the camera is on its way to have the cursor in the middle */
    bool pushes_edge;      /* the mouse has come to an edge, and the camera has further to go */
    int64_t pushes_from;   /* a mouse that only crosses the edge has left it by then */
    int64_t held_until;    /* the player has pointed lately; 0 if they never have */
    int64_t rests_until;   /* it has gone after the actors lately */
    bool travelling;
    struct point goal; /* an origin */
};

/* The camera has been made anew, on the cursor. */
void following_restart(struct play *play);

/* The player has used the mouse on the picture or the overview. */
void following_note_mouse(struct play *play);

/* Moves the camera one picture's worth, and says whether it may have further to go. */
bool following_pan(struct play *play);

#endif
