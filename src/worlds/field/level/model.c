#include "worlds/field/level/model.h"

#include <stdlib.h>

#include "base/geometry.h"
#include "base/table.h"

const char *const surface_names[] = {
    "hide",      "leg",    "toe", "face",  "jaw",  "mouth", "beak",  "frill", "rim", "brow-horn",
    "nose-horn", "eyelid", "eye", "pupil", "bark", "leaf",  "plate", "spike", NULL};
NAMES_END(surface_names, SURFACE_COUNT);

bool model_is_within(const struct model *model, int32_t reach)
{
    for (size_t i = 0; i < model->point_count; i++) {
        const struct model_point *point = &model->points[i];
        if (max32(abs32(point->x), max32(abs32(point->y), abs32(point->z))) > reach * MODEL_UNIT)
            return false;
    }
    return true;
}

void model_free(struct model *model)
{
    if (!model)
        return;
    free(model->parts);
    free(model->points);
    free(model);
}
