/* Lengths of time as players read them. */
#ifndef WEASELS_UI_WIDGETS_DURATION_H
#define WEASELS_UI_WIDGETS_DURATION_H

#include <stdio.h>

#include "sim/clock.h"

/* "2:05" */
static inline struct clock_text duration_format(int32_t seconds)
{
    struct clock_text duration;
    snprintf(duration.text, sizeof duration.text, "%d:%02d", seconds / 60, seconds % 60);
    return duration;
}

#endif
