/* The game's two generators, which hold bytes. */
#include "worlds/cc2/rules/rules.h"

enum { TOP_BIT = 0x80, BLOB_TAPS = 0x1D, BLOB_PATTERNS = 4 };

int32_t cc2_draw(struct cc2 *cc2)
{
    struct cc2_state *state = cc2->state;
    uint32_t a = state->random_a;
    uint32_t b = state->random_b;
    uint32_t feedback = (a ^ a >> 1 ^ a >> 2 ^ 1) & 1;
    state->random_a = (uint8_t)(a >> 1 | (b & TOP_BIT));
    state->random_b = (uint8_t)(b << 1 | feedback);
    return state->random_a ^ state->random_b;
}

int32_t cc2_draw_blob_offset(struct cc2 *cc2)
{
    int32_t *offset = &cc2->state->chance.blob_offset;
    if (cc2->level->blob_mode == CC2_FOUR_PATTERNS)
        *offset = (*offset + 1) % BLOB_PATTERNS;
    else if (*offset < TOP_BIT)
        *offset = 2 * *offset ^ BLOB_TAPS;
    else
        *offset = 2 * (*offset - TOP_BIT);
    return *offset;
}
