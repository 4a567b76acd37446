#include "sim/level.h"

#include <stdlib.h>

#include "sim/world.h"

void level_free(struct level *level)
{
    if (!level)
        return;
    free(level->title);
    free(level->hint);
    for (int32_t step = 0; step < HINT_STEP_COUNT; step++)
        free(level->steps[step]);
    free(level->solution);
    level->world->free_level(level);
}
