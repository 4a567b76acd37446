/* A sight is something that a run brings about, told coarsely: weasels build leftward about here,
 * an exit lies there. A plan that shows a new sight is worth building on, though it stops nobody.
 */
#ifndef WEASELS_SOLVE_FIELD_SIGHTS_H
#define WEASELS_SOLVE_FIELD_SIGHTS_H

#include "worlds/field/state/field.h"

struct run_sight {
    uint32_t key;    /* never 0 */
    uint32_t actors; /* a bit for each that showed it, by its id */
    int32_t tic;     /* when it was first seen */
};

/* Places are told apart by boxes of about a weasel's size. Heights matter more. */
enum { SIGHT_WIDTH = 16, SIGHT_HEIGHT = 8 };

enum { MOST_RUN_SIGHTS = 1024 };

/* Those of one run. */
struct run_sights {
    struct run_sight items[MOST_RUN_SIGHTS];
    int32_t count;
    uint16_t slots[2 * MOST_RUN_SIGHTS]; /* a hash table of places in `items`, counted from 1 */
};

void sights_clear(struct run_sights *sights);

/* Adds what the field shows now, and says whether anybody did anything new. */
bool sights_look(struct run_sights *sights, const struct field *field);

#endif
