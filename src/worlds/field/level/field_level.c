#include "worlds/field/level/field_level.h"

#include <stdlib.h>

int32_t field_level_count(const struct field_level *level, enum field_kind kind)
{
    int32_t count = 0;
    for (size_t i = 0; i < level->placement_count; i++)
        count += level->placements[i].kind == kind;
    return count;
}

void field_level_free(struct level *level)
{
    struct field_level *field = (struct field_level *)level;
    for (int32_t i = 0; i < field->scene_count; i++)
        scene_free(&field->scenes[i]);
    free(field->scenes);
    free(field->materials);
    free(field->backdrop);
    free(field->colours);
    free(field->steel.bytes);
    free(field->props);
    free(field->placements);
    free(field);
}
