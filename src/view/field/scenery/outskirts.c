#include "view/field/scenery/outskirts.h"

#include <stdlib.h>

#include "base/must.h"
#include "view/paint/noise.h"

/* One end of the level: what runs on from each row of places. */
struct verge {
    struct scenery_patch *rows;
    bool is_built;
};

static bool is_natural(uint8_t material)
{
    return material == MATERIAL_EARTH || material == MATERIAL_SAND || material == MATERIAL_ICE;
}

/* Ground runs on, and so does a floor or a pier, but a tower or a post does not. `end` is in a row
 * of materials, and `dir` leads out of the level. */
static uint8_t running_on(const uint8_t *end, int32_t dir, int32_t level_width)
{
    enum { SHORTEST_FLOOR = 32 };
    for (int32_t i = 0; !is_natural(*end) && i < min32(SHORTEST_FLOOR, level_width); i++)
        if (end[-dir * i] == MATERIAL_NONE)
            return MATERIAL_NONE;
    return *end == MATERIAL_IMAGE ? MATERIAL_EARTH : *end;
}

static struct verge verge_make(const struct landscape *landscape, int32_t dir, int32_t zoom)
{
    struct verge verge = {
        .rows = must_allocate((size_t)ceiling_div(landscape->height, zoom), sizeof *verge.rows)};
    uint8_t material = MATERIAL_NONE;
    for (int32_t y = 0; y < landscape->height; y++) {
        int32_t end = y * landscape->width + (dir == LEFT ? 0 : landscape->width - 1);
        struct scenery_patch *patch = &verge.rows[y / zoom];
        uint8_t own = running_on(&landscape->materials[end], dir, landscape->width);
        /* Land does not hang in the air for a wall that holds it up. */
        if (own != MATERIAL_NONE || landscape->materials[end] == MATERIAL_NONE)
            material = own;
        if (!patch_is_solid(patch))
            patch->look = patch->original = material;
        if (landscape->backdrop)
            patch->backdrop = running_on(&landscape->backdrop[end], dir, landscape->width);
        patch->is_distant = true;
        verge.is_built |= patch_is_solid(patch) && !is_natural(patch->look);
    }
    return verge;
}

/* Open country rolls, more the further off it is. In places, upwards. */
static int32_t rise_at(int32_t x, int32_t away, int32_t zoom)
{
    enum { HEIGHT = 14, WAVELENGTH = 37, EASING = 48 };
    float share = (float)min32(away * zoom, EASING) / EASING;
    return (int32_t)(share * HEIGHT * noise_wave(x * zoom, WAVELENGTH, 60)) / zoom;
}

static void fill_side(const struct patch_grid *grid, const struct field *field, int32_t zoom,
                      struct box inside, int32_t dir)
{
    struct box places = grid->places;
    int32_t edge = dir == LEFT ? 0 : inside.width - 1;
    int32_t first = dir == LEFT ? places.left : max32(places.left, inside.width);
    int32_t end = dir == LEFT ? min32(0, places.left + places.width) : places.left + places.width;
    if (first >= end)
        return;
    struct verge verge = verge_make(&field->level->landscape, dir, zoom);
    for (int32_t x = first; x < end; x++) {
        int32_t rise = verge.is_built ? 0 : rise_at(x, abs32(x - edge), zoom);
        for (int32_t y = places.top; y < places.top + places.height; y++)
            *patch_grid_at(grid, x, y) = verge.rows[clamp32(y + rise, 0, inside.height - 1)];
    }
    free(verge.rows);
}

/* A hole through the level's bottom goes on as a shaft, so what lies below needs no haze. */
static void fill_above_and_below(const struct patch_grid *grid, struct box inside)
{
    struct box places = grid->places;
    struct box shown = box_overlap(places, inside);
    for (int32_t y = places.top; !box_is_empty(shown) && y < places.top + places.height; y++) {
        int32_t nearest = clamp32(y, shown.top, shown.top + shown.height - 1);
        for (int32_t x = shown.left; y != nearest && x < shown.left + shown.width; x++) {
            struct scenery_patch *patch = patch_grid_at(grid, x, y);
            *patch = *patch_grid_at(grid, x, nearest);
            if (patch->look != patch->original)
                patch->look = MATERIAL_NONE;
            if (patch->look == MATERIAL_IMAGE)
                patch->look = patch->original = MATERIAL_EARTH;
            patch->is_distant = y < 0;
        }
    }
}

void outskirts_fill(const struct patch_grid *grid, const struct field *field, int32_t zoom)
{
    const struct level *level = field->sim.level;
    struct box inside = {0, 0, ceiling_div(level->width, zoom), ceiling_div(level->height, zoom)};
    fill_side(grid, field, zoom, inside, LEFT);
    fill_side(grid, field, zoom, inside, RIGHT);
    fill_above_and_below(grid, inside);
}
