/* 16.16 fixed point. Products round toward zero, so that left and right mirror each other. */
#ifndef WEASELS_SIM_FIXED_H
#define WEASELS_SIM_FIXED_H

#include <stdint.h>

typedef int32_t fixed;

enum { FIXED_ONE = 65536 };

/* The nearest value to a positive fraction, as a constant expression. */
#define FIXED_RATIO(above, below) ((fixed)(((int64_t)(above)*FIXED_ONE + (below) / 2) / (below)))

static inline fixed fixed_from(int32_t whole)
{
    return whole * FIXED_ONE;
}

static inline int32_t fixed_floor(fixed value)
{
    /* Shifting a negative number is not portable, but compilers make one shift of this. */
    return (value & -FIXED_ONE) / FIXED_ONE;
}

static inline int32_t fixed_ceiling(fixed value)
{
    return -fixed_floor(-value);
}

static inline fixed fixed_times(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

/* The square root, rounded down. */
uint32_t whole_root(uint64_t square);

static inline fixed fixed_length(fixed dx, fixed dy)
{
    return (fixed)whole_root((uint64_t)((int64_t)dx * dx + (int64_t)dy * dy));
}

#endif
