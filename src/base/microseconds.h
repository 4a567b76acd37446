/* Real time, which the front end counts in microseconds. */
#ifndef WEASELS_BASE_MICROSECONDS_H
#define WEASELS_BASE_MICROSECONDS_H

#include <stdint.h>

enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND };
enum { NANOSECONDS_A_MICROSECOND = 1000 };

/* On the monotonic clock. */
int64_t microseconds_now(void);

static inline int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
