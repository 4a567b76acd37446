/* Sets of small numbers, over words that somebody else owns. */
#ifndef WEASELS_BASE_BIT_SET_H
#define WEASELS_BASE_BIT_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BIT_SET_WORD = 64, NO_MEMBER = -1 };

struct bit_set {
    uint64_t *words;
};

static inline size_t bit_set_words(int32_t limit)
{
    return (size_t)limit / BIT_SET_WORD + 1;
}

static inline uint64_t bit_set_bit(int32_t member)
{
    return UINT64_C(1) << (uint32_t)member % BIT_SET_WORD;
}

static inline bool bit_set_has(struct bit_set set, int32_t member)
{
    return set.words[(uint32_t)member / BIT_SET_WORD] & bit_set_bit(member);
}

static inline void bit_set_add(struct bit_set set, int32_t member)
{
    set.words[(uint32_t)member / BIT_SET_WORD] |= bit_set_bit(member);
}

static inline void bit_set_remove(struct bit_set set, int32_t member)
{
    set.words[(uint32_t)member / BIT_SET_WORD] &= ~bit_set_bit(member);
}

static inline void bit_set_put(struct bit_set set, int32_t member, bool present)
{
    if (present)
        bit_set_add(set, member);
    else
        bit_set_remove(set, member);
}

/* Moves the members of `from`, which are all below `limit`. */
static inline void bit_set_take_all(struct bit_set set, struct bit_set from, int32_t limit)
{
    for (size_t i = 0; i < bit_set_words(limit); i++) {
        set.words[i] |= from.words[i];
        from.words[i] = 0;
    }
}

/* Goes down through a set, which may change meanwhile. */
struct bit_walk {
    int32_t member;
    const uint64_t *word;
    uint64_t ahead; /* the bits of that word that it has not passed */
    int32_t base;
};

static inline struct bit_walk bit_walk_down(struct bit_set set, int32_t limit)
{
    uint32_t index = (uint32_t)limit / BIT_SET_WORD;
    return (struct bit_walk){limit, &set.words[index], bit_set_bit(limit) - 1,
                             (int32_t)(index * BIT_SET_WORD)};
}

static inline bool bit_walk_next(struct bit_walk *walk)
{
    uint64_t members = *walk->word & walk->ahead;
    for (; !members; members = *--walk->word) {
        if (walk->base == 0)
            return false;
        walk->base -= BIT_SET_WORD;
    }
    int32_t bit = (BIT_SET_WORD - 1) ^ __builtin_clzll(members);
    walk->ahead = ~(UINT64_MAX << bit);
    walk->member = walk->base + bit;
    return true;
}

/* The greatest member below `limit`, or NO_MEMBER. */
static inline int32_t bit_set_before(struct bit_set set, int32_t limit)
{
    struct bit_walk walk = bit_walk_down(set, limit);
    return bit_walk_next(&walk) ? walk.member : NO_MEMBER;
}

/* The least member above `start` and below `limit`, or NO_MEMBER. No member may reach `limit`. */
static inline int32_t bit_set_after(struct bit_set set, int32_t start, int32_t limit)
{
    uint32_t index = (uint32_t)(start + 1) / BIT_SET_WORD;
    uint64_t word = set.words[index] & ~(bit_set_bit(start + 1) - 1);
    while (!word) {
        if (++index == bit_set_words(limit))
            return NO_MEMBER;
        word = set.words[index];
    }
    return (int32_t)(index * BIT_SET_WORD) + __builtin_ctzll(word);
}

#endif
