#include "view/field/scenery/patch_grid.h"

#include <stdlib.h>

#include "base/must.h"
#include "screen/palette.h"
#include "view/field/scenery/outskirts.h"
#include "view/paint/theme.h"

enum { FAR = 2 * PATCH_GRID_MARGIN };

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

static uint8_t look_at(const struct scenery *scenery, struct point at, uint8_t original)
{
    if (scenery_added(scenery, ADDITION_WEIGHT, at.x, at.y))
        return LOOK_WEIGHT;
    return scenery_added(scenery, ADDITION_STAIRS, at.x, at.y) ? LOOK_STAIRS : original;
}

static inline struct scenery_patch patch_of_pixel(const struct field *field, struct point at,
                                                  bool solid)
{
    const struct field_level *level = field->level;
    const struct scenery *scenery = &field->scenery;
    int32_t index = at.y * level->level.width + at.x;
    struct scenery_patch patch = {
        .original = scenery->materials[index],
        .backdrop = level->landscape.backdrop ? level->landscape.backdrop[index] : MATERIAL_NONE};
    if (solid)
        patch.look = look_at(scenery, at, patch.original);
    if (patch.look == MATERIAL_IMAGE) {
        const uint8_t *parts = &level->landscape.colours[3 * index];
        patch.colour = palette_nearest((struct rgb){parts[0], parts[1], parts[2]});
    }
    return patch;
}

/* One pixel speaks for the block: steel if it has any, or else its first solid one. */
static struct scenery_patch patch_of_block(const struct field *field, struct box block)
{
    struct point at = {block.left + block.width / 2, block.top + block.height - 1};
    bool solid = find_bit(&field->scenery.rows, block, &at);
    if (solid)
        find_bit(&field->scenery.steel, block, &at);
    return patch_of_pixel(field, at, solid);
}

/* At 1:1 a block is a pixel. The stretch is a row's, within the level. */
static void copy_pixels(const struct field *field, struct box stretch, struct scenery_patch *patch)
{
    const struct landscape *landscape = &field->level->landscape;
    const struct bitmap solid = field->scenery.rows;
    const uint8_t *materials = &field->scenery.materials[stretch.top * landscape->width];
    const uint8_t *backdrop =
        landscape->backdrop ? &landscape->backdrop[stretch.top * landscape->width] : NULL;
    for (int32_t x = stretch.left; x < stretch.left + stretch.width; x++, patch++)
        if (bitmap_get(&solid, x, stretch.top))
            *patch = patch_of_pixel(field, (struct point){x, stretch.top}, true);
        else
            *patch = (struct scenery_patch){.original = materials[x],
                                            .backdrop = backdrop ? backdrop[x] : MATERIAL_NONE};
}

static void measure_from_above(struct scenery_patch *patch, const struct scenery_patch *above)
{
    bool under_air = above->original == MATERIAL_NONE;
    if (patch->original == MATERIAL_NONE)
        return;
    patch->depth = under_air ? 2 : FAR;
    if (!under_air)
        patch->cover =
            above->original == patch->original ? (uint8_t)min32(FAR, above->cover + 1) : FAR;
}

/* Nothing grows on what meets the top of the level. */
static void measure_cover(const struct patch_grid *grid)
{
    const struct scenery_patch roof = {.original = LOOK_BEDROCK};
    struct box places = grid->places;
    struct scenery_patch *patch = grid->patches;
    for (int32_t y = places.top; y < places.top + places.height; y++) {
        bool is_top = y == places.top || y == 0;
        for (int32_t i = 0; i < places.width; i++, patch++)
            measure_from_above(patch, is_top ? &roof : patch - places.width);
    }
}

/* One pass of a chamfer distance: `step` is 1 from the top left, and -1 from the bottom right. */
static void spread_depth(const struct patch_grid *grid, int32_t step)
{
    int32_t row = step * grid->places.width;
    int32_t skipped = grid->places.width + 1;
    int32_t count = grid->places.width * grid->places.height;
    struct scenery_patch *patch = &grid->patches[step > 0 ? skipped : count - 1 - skipped];
    for (int32_t i = skipped; i < count; i++, patch += step) {
        if (patch->depth == 0)
            continue;
        int32_t straight = min32(patch[-step].depth, patch[-row].depth) + 2;
        int32_t slanting = min32(patch[-row - step].depth, patch[-row + step].depth) + 3;
        patch->depth = (uint8_t)min32(patch->depth, min32(straight, slanting));
    }
}

struct patch_grid patch_grid_make(const struct field *field, const struct camera *camera,
                                  bool enclosed)
{
    struct box places = {camera->origin.x - PATCH_GRID_MARGIN, camera->origin.y - PATCH_GRID_MARGIN,
                         camera->view.width + 2 * PATCH_GRID_MARGIN,
                         camera->view.height + 2 * PATCH_GRID_MARGIN};
    struct patch_grid grid = {
        places, must_allocate((size_t)places.width * (size_t)places.height, sizeof *grid.patches)};
    struct box level = level_bounds(field->sim.level);
    /* Ground that meets the level's edge is not lit as if it ended there. */
    struct scenery_patch outside = {.backdrop = enclosed ? LOOK_BEDROCK : MATERIAL_NONE,
                                    .depth = FAR};
    int32_t zoom = camera->zoom;
    struct box inside = {0, 0, ceiling_div(level.width, zoom), ceiling_div(level.height, zoom)};
    for (int32_t y = places.top; y < places.top + places.height; y++) {
        struct scenery_patch *row = patch_grid_at(&grid, places.left, y);
        struct box stretch = box_overlap((struct box){places.left, y, places.width, 1}, inside);
        for (int32_t i = 0; i < places.width; i++)
            row[i] = outside;
        if (box_is_empty(stretch))
            continue;
        struct scenery_patch *first = &row[stretch.left - places.left];
        if (zoom == 1)
            copy_pixels(field, stretch, first);
        for (int32_t i = 0; zoom > 1 && i < stretch.width; i++)
            first[i] = patch_of_block(
                field,
                box_overlap((struct box){(stretch.left + i) * zoom, y * zoom, zoom, zoom}, level));
    }
    if (!enclosed)
        outskirts_fill(&grid, field, zoom);
    measure_cover(&grid);
    spread_depth(&grid, 1);
    spread_depth(&grid, -1);
    return grid;
}

void patch_grid_free(struct patch_grid *grid)
{
    free(grid->patches);
}
