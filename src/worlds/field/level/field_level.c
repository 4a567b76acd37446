#include "worlds/field/level/field_level.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"

const char *const handling_names[] = {"fruit", "animals", "pairs", NULL};
NAMES_END(handling_names, HANDLING_COUNT);

int32_t field_level_count(const struct field_level *level, enum field_kind kind)
{
    int32_t count = 0;
    for (size_t i = 0; i < level->placement_count; i++)
        if (level->placements[i].kind == kind)
            count++;
    return count;
}

bool field_level_may_have(const struct field_level *level, enum field_kind kind)
{
    for (int32_t i = 0; i < level->scene_count; i++)
        if (level->scenes[i].makes[kind] > 0)
            return true;
    return field_level_count(level, kind) > 0;
}

int32_t field_level_find_name(const struct field_level *level, const char *text)
{
    for (int32_t name = UNNAMED + 1; name < level->name_count; name++)
        if (text_same(level->names[name].text, text))
            return name;
    return UNNAMED;
}

const char *field_level_name(const struct field_level *level, int32_t name)
{
    return name > UNNAMED && name < level->name_count ? level->names[name].text : NULL;
}

void field_level_free(struct level *level)
{
    struct field_level *field = (struct field_level *)level;
    for (int32_t i = 0; i < field->scene_count; i++)
        scene_free(&field->scenes[i]);
    free(field->scenes);
    landscape_free(&field->landscape);
    free(field->props);
    free(field->images);
    variants_free(&field->variants);
    gallery_free(&field->gallery);
    free(field->placements);
    free(field->names);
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
