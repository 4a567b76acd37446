#include "view/field/survey.h"

#include <stdlib.h>

#include "base/must.h"
#include "view/palette.h"
#include "view/theme.h"

enum { FAR = 2 * SURVEY_MARGIN };

/* Finds the first set bit of a box, in reading order. */
static inline bool find_bit(const struct bitmap *bitmap, struct box box, struct point *found)
{
    int32_t right = box.left + box.width;
    for (int32_t y = box.top; y < box.top + box.height; y++) {
        for (int32_t x = box.left; x < right; x += BITMAP_RUN) {
            if (!bitmap_run(bitmap, x, y, min32(BITMAP_RUN, right - x)))
                continue;
            while (!bitmap_get(bitmap, x, y))
                x++;
            *found = (struct point){x, y};
            return true;
        }
    }
    return false;
}

static struct patch make_patch(const struct field_level *level, enum patch_form form,
                               const uint8_t *materials, struct point at)
{
    int32_t index = at.y * level->level.width + at.x;
    struct patch patch = {.form = (uint8_t)form, .look = materials[index]};
    if (patch.look == MATERIAL_IMAGE) {
        const uint8_t *parts = &level->colours[3 * index];
        patch.colour = palette_nearest((struct rgb){parts[0], parts[1], parts[2]});
    }
    return patch;
}

static struct patch survey_block(const struct field *field, struct box block)
{
    const struct field_level *level = field->level;
    const struct scenery *scenery = &field->scenery;
    struct point at;
    if (find_bit(&scenery->rows, block, &at)) {
        if (find_bit(&scenery->steel, block, &at))
            return make_patch(level, PATCH_SOLID, level->materials, at);
        if (scenery_added(scenery, ADDITION_WEIGHT, at.x, at.y))
            return (struct patch){.form = PATCH_ADDED, .look = LOOK_WEIGHT};
        if (scenery_added(scenery, ADDITION_STAIRS, at.x, at.y))
            return (struct patch){.form = PATCH_ADDED, .look = LOOK_STAIRS};
        return make_patch(level, PATCH_SOLID, level->materials, at);
    }
    at = (struct point){block.left + block.width / 2, block.top + block.height - 1};
    int32_t index = at.y * level->level.width + at.x;
    if (level->materials[index] != MATERIAL_NONE)
        return make_patch(level, PATCH_DUG, level->materials, at);
    if (level->backdrop && level->backdrop[index] != MATERIAL_NONE)
        return make_patch(level, PATCH_WALL, level->backdrop, at);
    return (struct patch){.form = PATCH_OPEN};
}

/* Stairs in a tunnel leave it a tunnel. */
static bool began_solid(const struct patch *patch, const struct patch *above)
{
    return patch->form == PATCH_SOLID || patch->form == PATCH_DUG ||
           (patch->form == PATCH_ADDED && above->depth > 0);
}

static void measure_from_above(struct patch *patch, const struct patch *above, bool inside)
{
    if (!inside) {
        /* Ground that meets the level's sides or bottom does not count as ending there. */
        patch->cover = patch->form == PATCH_WALL ? FAR : 0;
        patch->depth = FAR;
    } else if (began_solid(patch, above)) {
        bool under_air = above->depth == 0 || above->form == PATCH_OPEN;
        patch->cover = under_air                    ? 0
                       : above->look == patch->look ? (uint8_t)min32(FAR, above->cover + 1)
                                                    : FAR;
        patch->depth = above->form == PATCH_OPEN ? 2 : FAR;
    }
}

/* One pass of a chamfer distance: `step` is 1 from the top left, and -1 from the bottom right. */
static void spread_depth(const struct survey *survey, int32_t step)
{
    int32_t row = step * survey->places.width;
    int32_t skipped = survey->places.width + 1;
    int32_t count = survey->places.width * survey->places.height;
    struct patch *patch = &survey->patches[step > 0 ? skipped : count - 1 - skipped];
    for (int32_t i = skipped; i < count; i++, patch += step) {
        if (patch->depth == 0)
            continue;
        int32_t straight = min32(patch[-step].depth, patch[-row].depth) + 2;
        int32_t slanting = min32(patch[-row - step].depth, patch[-row + step].depth) + 3;
        patch->depth = (uint8_t)min32(patch->depth, min32(straight, slanting));
    }
}

struct survey survey_make(const struct field *field, const struct camera *camera, bool enclosed)
{
    struct box places = {camera->origin.x - SURVEY_MARGIN, camera->origin.y - SURVEY_MARGIN,
                         camera->view.width + 2 * SURVEY_MARGIN,
                         camera->view.height + 2 * SURVEY_MARGIN};
    struct survey survey = {places, must_allocate((size_t)places.width * (size_t)places.height,
                                                  sizeof *survey.patches)};
    struct box level = {0, 0, field->level->level.width, field->level->level.height};
    struct patch outside = {.form = enclosed ? PATCH_WALL : PATCH_OPEN, .look = LOOK_BEDROCK};
    struct patch unknown = {.form = PATCH_SOLID, .depth = FAR};
    int32_t zoom = camera->zoom;
    struct patch *patch = survey.patches;
    for (int32_t y = places.top; y < places.top + places.height; y++) {
        for (int32_t x = places.left; x < places.left + places.width; x++, patch++) {
            struct box block = box_overlap((struct box){x * zoom, y * zoom, zoom, zoom}, level);
            *patch = box_is_empty(block) ? outside : survey_block(field, block);
            measure_from_above(patch, y > places.top ? patch - places.width : &unknown,
                               !box_is_empty(block));
        }
    }
    spread_depth(&survey, 1);
    spread_depth(&survey, -1);
    return survey;
}

void survey_free(struct survey *survey)
{
    free(survey->patches);
}
