/* Water. It moves in few places and seldom, since every changed cell has to be sent. */
#include "view/field/layers.h"
#include "view/paint/noise.h"

enum { TICS_A_RIPPLE = 6 };

static enum water_part part_at(int32_t depth, int32_t zoom)
{
    static const int32_t starts[] = {[WATER_MIDDLE] = 4, [WATER_DEEP] = 12, [WATER_ABYSS] = 26};
    enum water_part part = WATER_SHALLOW;
    for (enum water_part next = WATER_MIDDLE; next < WATER_PART_COUNT; next++) {
        /* As in the sky, bands meet in a stripe. */
        int32_t start = starts[next] * 2 / (zoom + 1) + 1;
        if (depth >= start || (depth == start - 2 && next > WATER_MIDDLE))
            part = next;
    }
    return part;
}

/* Ground shows through as a darker shape, and fades before it reaches the level's bottom. */
static void draw_row(const struct scenery_view *landscape, int32_t y)
{
    struct box seen = landscape_seen(landscape);
    const uint8_t *colours = landscape->theme->water;
    enum water_part part = part_at(y - landscape->waterline, landscape->zoom);
    landscape_fill(landscape, (struct box){seen.left, y, seen.width, 1}, colours[part]);
    const struct patch *patch = survey_at(&landscape->survey, seen.left, y);
    for (int32_t x = seen.left; x < seen.left + seen.width; x++, patch++)
        if (patch_is_solid(patch) && y > landscape->waterline)
            landscape_put(landscape, x, y, colours[min32((int32_t)part + 1, WATER_ABYSS)]);
}

/* Each ripple grows and shrinks as it slides, then comes up again somewhere near. */
static void draw_ripples(const struct scenery_view *landscape, int32_t y)
{
    static const int32_t lengths[] = {1, 3, 5, 6, 6, 5, 3, 1};
    enum { STEPS = sizeof lengths / sizeof *lengths };
    struct box seen = landscape_seen(landscape);
    int32_t depth = y - landscape->waterline;
    /* Without colours, the foam is all that shows where the water begins. */
    int32_t foam_gap = landscape->painter->options->display.colours == COLOURS_NONE ? 5 : 14;
    int32_t gap = depth == 0 ? foam_gap : 22 + 5 * depth;
    enum water_part part = depth == 0 ? WATER_FOAM : part_at(depth, landscape->zoom) - 1;
    for (int32_t i = floor_div(seen.left, gap) - 2; i * gap <= seen.left + seen.width + gap; i++) {
        int32_t step = (landscape->tic + noise_below(i, y, STEPS * TICS_A_RIPPLE)) / TICS_A_RIPPLE;
        int32_t length = lengths[step % STEPS] * 3 / (min32(landscape->zoom, 3) + 2);
        int32_t x = i * gap + noise_below(i + y * 64, step / STEPS, gap) + step % STEPS / 2;
        landscape_fill(landscape, (struct box){x - length / 2, y, length, 1},
                       landscape->theme->water[part]);
    }
}

static void draw_swimmers(const struct scenery_view *landscape)
{
    enum { GAP = 61, SHALLOWEST = 9, LANES = 14, TICS_A_PIXEL = 10 };
    struct box seen = landscape_seen(landscape);
    int32_t level_bottom = landscape->field->level->level.height / landscape->zoom;
    int32_t top = max32(landscape->waterline + SHALLOWEST / landscape->zoom, level_bottom) + 3;
    int32_t swum = landscape->tic / TICS_A_PIXEL;
    for (int32_t i = floor_div(seen.left - swum, GAP) - 1;
         (i - 1) * GAP + swum < seen.left + seen.width; i++)
        landscape_sprite(landscape, landscape->theme->scatter[SCATTER_SWIMMERS],
                         (struct point){i * GAP + noise_below(i, 50, GAP) + swum,
                                        top + noise_below(i, 51, LANES)},
                         (struct sprite_style){.image = i + swum / 2});
}

void water_draw(const struct scenery_view *landscape)
{
    struct box seen = landscape_seen(landscape);
    for (int32_t y = max32(seen.top, landscape->waterline); y < seen.top + seen.height; y++) {
        draw_row(landscape, y);
        if ((y - landscape->waterline) % 3 == 0)
            draw_ripples(landscape, y);
    }
    draw_swimmers(landscape);
}
