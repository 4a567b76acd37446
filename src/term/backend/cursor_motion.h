/* The cheapest way to move the cursor of an xterm whose line is raw. */
#ifndef WEASELS_TERM_BACKEND_CURSOR_MOTION_H
#define WEASELS_TERM_BACKEND_CURSOR_MOTION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

#define CURSOR_UNKNOWN ((struct point){-1, -1})

/* Up to this far, a line feed goes down, a backspace left, and a reverse index up. */
enum { MOST_LINE_FEEDS = 3, MOST_BACKSPACES = 3, MOST_REVERSE_INDEXES = 1 };

static inline int32_t digit_count(int32_t number)
{
    if (number < 10)
        return 1;
    return number < 100 ? 2 : 3;
}

static inline int32_t cursor_sequence_bytes(int32_t distance)
{
    return distance <= 1 ? 3 * distance : 3 + digit_count(distance);
}

static inline int32_t cursor_absolute_bytes(struct point to)
{
    return 4 + digit_count(to.y + 1) + digit_count(to.x + 1);
}

static inline int32_t cursor_relative_bytes(int32_t right, int32_t down)
{
    int32_t across =
        right < 0 && right >= -MOST_BACKSPACES ? -right : cursor_sequence_bytes(abs32(right));
    if (down >= 0 && down <= MOST_LINE_FEEDS)
        return across + down;
    if (down < 0 && down >= -MOST_REVERSE_INDEXES)
        return across - 2 * down;
    return across + cursor_sequence_bytes(abs32(down));
}

#endif
