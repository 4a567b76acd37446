/* A sight is something that a run brings about, told coarsely: weasels build leftward about here,
 * an exit lies there. A plan that shows a new sight is worth building on, though it stops nobody.
 */
#ifndef WEASELS_SOLVE_FIELD_SIGHTS_H
#define WEASELS_SOLVE_FIELD_SIGHTS_H

#include "worlds/field/state/field.h"

struct sight {
    uint32_t key;    /* never 0 */
    uint32_t actors; /* a bit for each that showed it, by its id */
    int32_t tic;     /* when it was first seen */
};

enum { MOST_SIGHTS = 1024 };

/* Those of one run. */
struct sights {
    struct sight items[MOST_SIGHTS];
    int32_t count;
    uint16_t slots[2 * MOST_SIGHTS]; /* a hash table of places in `items`, counted from 1 */
};

void sights_clear(struct sights *sights);

/* Adds what the field shows now, and says whether anybody did anything new. */
bool sights_look(struct sights *sights, const struct field *field);

#endif
