#include "worlds/field/level/field_level.h"

#include <stdlib.h>

int32_t field_level_count(const struct field_level *level, enum field_kind kind)
{
    int32_t count = 0;
    for (size_t i = 0; i < level->placement_count; i++)
        if (level->placements[i].kind == kind)
            count++;
    return count;
}

void field_level_free(struct level *level)
{
    struct field_level *field = (struct field_level *)level;
    for (int32_t i = 0; i < field->scene_count; i++)
        scene_free(&field->scenes[i]);
    free(field->scenes);
    landscape_free(&field->landscape);
    free(field->props);
    free(field->placements);
    free(field);
}

const char *skill_name(enum skill skill)
{
    static const char *const names[] = {[SKILL_BLOCK] = "block",
                                        [SKILL_BUILD] = "build",
                                        [SKILL_DIG] = "dig",
                                        [SKILL_EXCAVATE] = "excavate"};
    return names[skill];
}
