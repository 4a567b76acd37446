/* Water. It moves in few places and seldom, since every changed cell has to be sent. */
#include "view/field/scenery/scenery_view.h"
#include "view/paint/noise.h"

enum { TICS_A_RIPPLE = 16 };

/* The parts run from pale to dark, so the one before or after a part shows against it. */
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
static void draw_row(const struct scenery_view *view, int32_t y)
{
    struct box seen = scenery_view_seen(view);
    const uint8_t *colours = view->theme->water;
    enum water_part part = part_at(y - view->waterline, view->zoom);
    scenery_view_fill(view, (struct box){seen.left, y, seen.width, 1}, colours[part]);
    const struct scenery_patch *patch = patch_grid_at(&view->grid, seen.left, y);
    for (int32_t x = seen.left; x < seen.left + seen.width; x++, patch++)
        if (patch_is_solid(patch) && y > view->waterline)
            scenery_view_put(view, x, y, colours[min32((int32_t)part + 1, WATER_ABYSS)]);
}

/* Each ripple grows and shrinks as it slides, then comes up again somewhere near. */
static void draw_ripples(const struct scenery_view *view, int32_t y)
{
    static const int32_t lengths[] = {1, 3, 5, 6, 6, 5, 3, 1};
    enum { STEPS = sizeof lengths / sizeof *lengths };
    struct box seen = scenery_view_seen(view);
    int32_t depth = y - view->waterline;
    /* Without colours, the foam is all that shows where the water begins. */
    int32_t foam_gap = view->painter->options->display.colours == COLOURS_NONE ? 5 : 14;
    int32_t gap = depth == 0 ? foam_gap : 22 + 5 * depth;
    enum water_part part = depth == 0 ? WATER_FOAM : part_at(depth, view->zoom) - 1;
    for (int32_t i = floor_div(seen.left, gap) - 2; i * gap <= seen.left + seen.width + gap; i++) {
        int32_t step = (view->tic + noise_below(i, y, STEPS * TICS_A_RIPPLE)) / TICS_A_RIPPLE;
        int32_t length = lengths[step % STEPS] * 3 / (min32(view->zoom, 3) + 2);
        int32_t x = i * gap + noise_below(i + y * 64, step / STEPS, gap) + step % STEPS / 2;
        scenery_view_fill(view, (struct box){x - length / 2, y, length, 1},
                          view->theme->water[part]);
    }
}

static void draw_swimmers(const struct scenery_view *view)
{
    enum { GAP = 61, SHALLOWEST = 9, LANES = 14, TICS_A_PIXEL = 20 };
    struct box seen = scenery_view_seen(view);
    int32_t level_bottom = view->field->level->level.height / view->zoom;
    int32_t top = max32(view->waterline + SHALLOWEST / view->zoom, level_bottom) + 3;
    int32_t swum = view->tic / TICS_A_PIXEL;
    for (int32_t i = floor_div(seen.left - swum, GAP) - 1;
         (i - 1) * GAP + swum < seen.left + seen.width; i++)
        scenery_view_sprite(view, view->theme->scatter[SCATTER_SWIMMERS],
                            (struct point){i * GAP + noise_below(i, 50, GAP) + swum,
                                           top + noise_below(i, 51, LANES)},
                            (struct sprite_style){.image = i + swum / 2});
}

void water_draw(const struct scenery_view *view)
{
    struct box seen = scenery_view_seen(view);
    for (int32_t y = max32(seen.top, view->waterline); y < seen.top + seen.height; y++) {
        draw_row(view, y);
        if ((y - view->waterline) % 3 == 0)
            draw_ripples(view, y);
    }
    draw_swimmers(view);
}
