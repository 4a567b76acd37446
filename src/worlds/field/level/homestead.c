#include "worlds/field/level/homestead.h"

#include "base/array.h"
#include "base/table.h"

const char *const raid_stage_names[] = {"quiet", "rumoured", "due", "near", "under-way", NULL};
NAMES_END(raid_stage_names, RAID_STAGE_COUNT);

const char *const raid_side_names[] = {"right", "left", "both", "above", NULL};
NAMES_END(raid_side_names, RAID_SIDE_COUNT);
