/* What a level asks of the play screen's camera and overview. */
#ifndef WEASELS_UI_PLAY_RUN_CAMERA_BRIEF_H
#define WEASELS_UI_PLAY_RUN_CAMERA_BRIEF_H

#include "base/geometry.h"

struct landmark {
    struct point at; /* in world pixels */
    uint32_t glyph;
    uint8_t colour;
    int32_t worth;    /* to the camera; 0 for what it does not go after */
    const char *name; /* under which it is counted while out of sight, or NULL */
    int32_t reach;    /* to each side, if it is so wide that the camera must mind both its ends */
};

enum { MOST_LANDMARKS = 256 };

/* The most important come first. */
struct landmarks {
    struct landmark items[MOST_LANDMARKS];
    int32_t count;
};

/* One too many is left out. */
static inline void landmarks_add(struct landmarks *chart, struct landmark landmark)
{
    if (chart->count < MOST_LANDMARKS)
        chart->items[chart->count++] = landmark;
}

/* Zeroed, it asks nothing. A zoom that the player has chosen wins over the first two. */
struct camera_brief {
    int32_t furthest_zoom;
    int32_t least_span; /* world pixels that must show across, whatever `furthest_zoom` is */
    int32_t ground;     /* the top row of flat land, which the camera holds steady */
    int32_t in_use;     /* the width that the overview covers, if the rest has no interest */
    struct box front;   /* if not empty, the camera keeps to it, whatever has been chosen */
    /* Lists what matters, in place of every actor and object. */
    void (*chart)(const void *controls, struct landmarks *chart);
};

#endif
