#include "worlds/cc2/state/tile.h"

#include "base/table.h"

const char *const cc2_track_names[] = {"ur", "dr", "dl", "ul", "lr", "ud", NULL};
NAMES_END(cc2_track_names, CC2_TRACK_COUNT);

TABLE_BEGIN(cc2_track_sides);
const direction_set cc2_track_sides[] = {
    [ROW(CC2_TRACK_UR)] = UP_SIDE | RIGHT_SIDE,   [ROW(CC2_TRACK_DR)] = DOWN_SIDE | RIGHT_SIDE,
    [ROW(CC2_TRACK_DL)] = DOWN_SIDE | LEFT_SIDE,  [ROW(CC2_TRACK_UL)] = UP_SIDE | LEFT_SIDE,
    [ROW(CC2_TRACK_LR)] = LEFT_SIDE | RIGHT_SIDE, [ROW(CC2_TRACK_UD)] = UP_SIDE | DOWN_SIDE,
};
TABLE_END(cc2_track_sides, CC2_TRACK_COUNT);
