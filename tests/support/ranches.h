/* Small ranches for tests. */
#ifndef WEASELS_TESTS_RANCHES_H
#define WEASELS_TESTS_RANCHES_H

#include "support/fields.h"

#define RANCH MEADOW "[objects]\n"
#define MOSS "triceratops = 100 199 right moss\n"
#define PAIR MOSS "triceratops = 160 199 left clay\n"

struct triceratops *triceratops_of(const struct field *field, int32_t actor);

void run_a_tic(struct field *field);

struct x_range {
    int32_t least, most;
};

/* Runs for so many tics, and gives how far the actor went each way. */
struct x_range run_for_range(struct field *field, int32_t actor, int32_t tics);

/* Picks a triceratops up, and puts it down just above the meadow's floor. */
void carry(struct field *field, int32_t actor, int32_t x);

#endif
