/* The draws that the search makes. Draw once a statement, so that a seed means the same anywhere.
 */
#ifndef WEASELS_SOLVE_FIELD_DICE_H
#define WEASELS_SOLVE_FIELD_DICE_H

#include <stddef.h>

#include "base/geometry.h"
#include "sim/random.h"

static inline bool one_in(uint32_t *dice, int32_t chances)
{
    return random_between(dice, 1, chances) == 1;
}

static inline int32_t any_below(uint32_t *dice, int32_t count)
{
    return random_between(dice, 0, count - 1);
}

/* From 0 to `most`, with each order of size about as likely as the next. */
static inline int32_t mostly_small(uint32_t *dice, int32_t most)
{
    enum { ORDERS = 4 };
    int32_t halvings = any_below(dice, ORDERS);
    return random_between(dice, 0, most >> halvings);
}

static inline int32_t either_way(uint32_t *dice, int32_t most)
{
    int32_t size = mostly_small(dice, most);
    return one_in(dice, 2) ? size : -size;
}

static inline struct point anywhere_in(uint32_t *dice, struct box box)
{
    int32_t x = box.left + any_below(dice, box.width);
    return (struct point){x, box.top + any_below(dice, box.height)};
}

/* An index, as likely as its weight; -1 if none has any. */
static inline int32_t by_weight(uint32_t *dice, const int32_t *weights, int32_t count)
{
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    if (total == 0)
        return -1;
    int32_t index = 0;
    for (int32_t draw = any_below(dice, total); index < count - 1 && draw >= weights[index];
         index++)
        draw -= weights[index];
    return index;
}

#endif
