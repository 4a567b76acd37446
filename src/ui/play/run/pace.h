/* Turns real time into frames, at the player's chosen speed. */
#ifndef WEASELS_UI_PLAY_RUN_PACE_H
#define WEASELS_UI_PLAY_RUN_PACE_H

#include "sim/clock.h"

enum { SPEED_SLOWEST = -2, SPEED_FASTEST = 3 };

struct pace {
    bool paused;
    int32_t speed;   /* a power of two, from SPEED_SLOWEST to SPEED_FASTEST */
    int64_t counted; /* the time up to which frames have been handed out */
    int64_t credit;  /* the part of a frame left over */
};

/* Forgets the time that has passed. */
void pace_restart(struct pace *pace, int64_t now);

/* How many frames are due by `now`. */
frame_count pace_take(struct pace *pace, int64_t now, int32_t tics_per_second);

/* When the next picture is due. */
int64_t pace_next_picture(const struct pace *pace);

/* "1/4", "2" */
const char *pace_speed_name(const struct pace *pace);

#endif
