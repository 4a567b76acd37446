/* Measured times, put in order for a median or a percentile. */
#ifndef WEASELS_BENCH_TIMES_H
#define WEASELS_BENCH_TIMES_H

#include <stdint.h>
#include <stdlib.h>

static inline int times_compare(const void *a, const void *b)
{
    int64_t one = *(const int64_t *)a, other = *(const int64_t *)b;
    return (one > other) - (one < other);
}

static inline void times_sort(int64_t *times, size_t count)
{
    qsort(times, count, sizeof *times, times_compare);
}

#endif
