/* Processor time, which other work on the machine disturbs least. */
#ifndef WEASELS_BENCH_STOPWATCH_H
#define WEASELS_BENCH_STOPWATCH_H

#include <time.h>

static inline double milliseconds_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

#endif
