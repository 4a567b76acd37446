/* Seeded, crowded Chip's Challenge 2 levels with inputs, for property tests. */
#ifndef WEASELS_TESTS_SUPPORT_CC2_JUMBLES_H
#define WEASELS_TESTS_SUPPORT_CC2_JUMBLES_H

#include "support/cc2_scenarios.h"

/* Long enough for a fuse that is lit early to burn down. */
enum { CC2_JUMBLE_FRAMES = 360 };

/* It is soon lost, but its rules go on. */
struct dig cc2_jumble(uint32_t seed);

#endif
