#include "base/microseconds.h"

#include <time.h>

int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / NANOSECONDS_A_MICROSECOND;
}
