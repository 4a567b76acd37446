#include "sim/level.h"

#include <stdlib.h>

#include "sim/world.h"

void level_free(struct level *level)
{
    if (!level)
        return;
    free(level->title);
    free(level->hint);
    free(level->solution);
    level->world->free_level(level);
}
