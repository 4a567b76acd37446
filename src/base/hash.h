/* FNV-1a, fed byte by byte so that every processor agrees. */
#ifndef WEASELS_BASE_HASH_H
#define WEASELS_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/geometry.h"

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = hash_byte(hash, bytes[i]);
    return hash;
}

static inline uint64_t hash_number(uint64_t hash, int32_t number)
{
    for (uint32_t shift = 0; shift < 32; shift += 8)
        hash = hash_byte(hash, (uint8_t)((uint32_t)number >> shift));
    return hash;
}

static inline uint64_t hash_point(uint64_t hash, struct point point)
{
    return hash_number(hash_number(hash, point.x), point.y);
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, (const uint8_t *)text, strlen(text) + 1);
}

#endif
