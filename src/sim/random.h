/* A seeded generator. Draw once a statement: C does not order the operands of an expression. */
#ifndef WEASELS_SIM_RANDOM_H
#define WEASELS_SIM_RANDOM_H

#include <stdint.h>

/* Spreads a number's bits, so that neighbours give unrelated results. */
static inline uint32_t random_scramble(uint32_t value)
{
    value = (value ^ value >> 16) * 0x85EBCA6BU;
    value = (value ^ value >> 13) * 0xC2B2AE35U;
    return value ^ value >> 16;
}

/* From `low` to `high`, both included. Any value of `generator` is a good seed. */
static inline int32_t random_between(uint32_t *generator, int32_t low, int32_t high)
{
    *generator += 0x9E3779B9U;
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)(random_scramble(*generator) * choices >> 32));
}

#endif
