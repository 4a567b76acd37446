#include "worlds/field/format/shape_words.h"

#include "base/table.h"
#include "worlds/field/format/field_words.h"

const char *const landform_names[] = {"rect",   "hill",    "slope",  "ellipse", "arch",
                                      "island", "polygon", "ground", "roof",    NULL};
NAMES_END(landform_names, LANDFORM_COUNT);

static void read_corners(struct words *words, struct scenery_shape *shape)
{
    bool is_line = landform_outline(shape->form) == OUTLINE_LINE;
    int32_t fewest = is_line ? 2 : 3;
    while (words_number_follows(words) || shape->corner_count < fewest) {
        if (shape->corner_count == MOST_CORNERS) {
            words_fail(words, "too many points: the limit is %d", MOST_CORNERS);
            return;
        }
        struct point *corner = &shape->corners[shape->corner_count++];
        *corner = words_point(words);
        if (is_line && shape->corner_count > 1 && corner->x < corner[-1].x)
            words_fail(words, "the points must go from left to right");
    }
}

static void read_modifier(struct words *words, struct scenery_shape *shape)
{
    int32_t material = words_optional(words, ROW_NAMES(named_materials));
    if (material >= 0) {
        shape->material = named_materials[material].material;
        return;
    }

    bool unmirrored = false; /* as a shape is anyway */
    const struct {
        const char *name;
        bool *flag;
    } modifiers[] = {
        {"cut", &shape->cut},     {"back", &shape->behind},   {"paint", &shape->only_over},
        {"rough", &shape->rough}, {"left", &shape->mirrored}, {"right", &unmirrored},
    };
    int32_t modifier = words_optional(words, ROW_NAMES(modifiers));
    if (modifier >= 0) {
        *modifiers[modifier].flag = true;
        return;
    }

    char list[COMPLAINT_SIZE] = "";
    names_append(list, sizeof list, ROW_NAMES(named_materials));
    text_append(list, sizeof list, "), or ");
    names_append(list, sizeof list, ROW_NAMES(modifiers));
    words_fail(words, "'%.40s' is not a material (%s", words_word(words, "it"), list);
}

void words_shape(struct words *words, struct scenery_shape *shape)
{
    shape->material = MATERIAL_EARTH;
    if (landform_outline(shape->form) == OUTLINE_BOX)
        shape->box = words_box(words);
    else
        read_corners(words, shape);
    while (words_remain(words))
        read_modifier(words, shape);
}
