/* Where a click may walk the player. Each of these takes a tile as it appears. */
#ifndef WEASELS_UI_CC2_SAFE_GROUND_H
#define WEASELS_UI_CC2_SAFE_GROUND_H

#include "worlds/cc2/state/cc2.h"

/* Whether the active player can cross it, and not slide, switch, spend or come to harm. */
bool cc2_ground_is_safe(const struct cc2 *cc2, const struct cc2_tile *tile);

bool cc2_ground_kills(const struct cc2_actor *player, const struct cc2_tile *tile);

/* The sides by which no player can leave it; and those by which none can enter. */
direction_set cc2_sides_barred_within(const struct cc2_tile *tile);
direction_set cc2_sides_barred_without(const struct cc2_tile *tile);

#endif
