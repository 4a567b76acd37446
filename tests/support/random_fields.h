/* Seeded fields, for property tests. */
#ifndef WEASELS_TESTS_SUPPORT_RANDOM_FIELDS_H
#define WEASELS_TESTS_SUPPORT_RANDOM_FIELDS_H

#include "support/fields.h"

enum { SEEDS = 12, RUBBLE_WIDTH = 300, RUBBLE_TEXT_SIZE = 4096, BUSY_INPUTS = 60, BUSY_TICS = 700 };

/* Rubble between two walls, with eight walkers and an exit. */
void write_rubble(char text[RUBBLE_TEXT_SIZE], uint32_t seed, bool mirrored);

/* Where a box that begins at `x` does so in the mirrored level, if this is that. */
int32_t rubble_mirror(int32_t x, int32_t width, bool mirrored);

/* Rubble with everything in it, and a player who does things at random. */
struct field *busy_field(uint32_t seed, struct input inputs[BUSY_INPUTS]);

uint64_t fresh_hash(const struct level *level, struct input_span inputs, frame_count frame);

#endif
