/* The script that a scene follows, for the debugger to list. */
#ifndef WEASELS_SIM_LISTING_H
#define WEASELS_SIM_LISTING_H

#include <stdbool.h>
#include <stdint.h>

enum listing_progress {
    LISTED_PAST,
    LISTED_PRESENT,
    LISTED_NEXT,
    LISTED_LATER,
    LISTING_PROGRESS_COUNT,
};

/* Either a run of one image, or an action. An image can be present, and an action next. */
struct listing_row {
    int32_t first, last; /* places in the sequence */
    int32_t image;
    const char *action; /* NULL in an image's row */
    enum listing_progress progress;
};

struct listing_sink {
    void (*add)(void *context, const struct listing_row *row);
    void *context;
};

#endif
