#include "view/field/survey.h"

#include <stdlib.h>

#include "base/must.h"
#include "screen/palette.h"
#include "view/paint/theme.h"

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

static struct patch survey_block(const struct field *field, struct box block)
{
    const struct field_level *level = field->level;
    const struct scenery *scenery = &field->scenery;
    /* One pixel speaks for the block: steel if it has any, or else its first solid one. */
    struct point at = {block.left + block.width / 2, block.top + block.height - 1};
    bool solid = find_bit(&scenery->rows, block, &at);
    if (solid)
        find_bit(&scenery->steel, block, &at);
    int32_t index = at.y * level->level.width + at.x;
    struct patch patch = {.original = level->landscape.materials[index],
                          .backdrop = level->landscape.backdrop ? level->landscape.backdrop[index]
                                                                : MATERIAL_NONE};
    if (solid)
        patch.look = scenery_added(scenery, ADDITION_WEIGHT, at.x, at.y)   ? LOOK_WEIGHT
                     : scenery_added(scenery, ADDITION_STAIRS, at.x, at.y) ? LOOK_STAIRS
                                                                           : patch.original;
    if (patch.look == MATERIAL_IMAGE) {
        const uint8_t *parts = &level->landscape.colours[3 * index];
        patch.colour = palette_nearest((struct rgb){parts[0], parts[1], parts[2]});
    }
    return patch;
}

static void measure_from_above(struct patch *patch, const struct patch *above)
{
    bool under_air = above->original == MATERIAL_NONE;
    if (patch->original == MATERIAL_NONE)
        return;
    patch->depth = under_air ? 2 : FAR;
    if (!under_air)
        patch->cover =
            above->original == patch->original ? (uint8_t)min32(FAR, above->cover + 1) : FAR;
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
    struct box level = level_bounds(field->sim.level);
    /* Ground that meets the level's edge is not lit as if it ended there. */
    struct patch outside = {.backdrop = enclosed ? LOOK_BEDROCK : MATERIAL_NONE, .depth = FAR};
    const struct patch roof = {.original = LOOK_BEDROCK};
    int32_t zoom = camera->zoom;
    struct patch *patch = survey.patches;
    for (int32_t y = places.top; y < places.top + places.height; y++) {
        for (int32_t x = places.left; x < places.left + places.width; x++, patch++) {
            struct box block = box_overlap((struct box){x * zoom, y * zoom, zoom, zoom}, level);
            *patch = box_is_empty(block) ? outside : survey_block(field, block);
            measure_from_above(patch, y > max32(0, places.top) ? patch - places.width : &roof);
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
