/* The bands of the sky, and its stars, sun and clouds. */
#include "view/field/scenery/scenery_view.h"
#include "view/paint/noise.h"

/* The rows over which the bands are spread. */
struct sky {
    int32_t top, height;
};

static struct sky measure_sky(const struct scenery_view *view)
{
    enum { BANDED_PERCENT = 66 };
    /* Room above the level is sky too. The camera cannot pan up or down when there is any. */
    int32_t top = view->origin.y < -1 ? view->origin.y : 0;
    return (struct sky){top, max32(1, view->horizon * BANDED_PERCENT / 100 - top)};
}

/* Bands meet in stripes, which cost a terminal nothing, where a chequer would cost every cell. */
static uint8_t band_colour(const struct theme *theme, struct sky sky, int32_t y)
{
    int32_t row = y - sky.top;
    if (sky.height >= 5 * theme->band_count) {
        for (int32_t band = 1; band < theme->band_count; band++) {
            int32_t from_edge = row - band * sky.height / theme->band_count;
            if (from_edge == -1)
                row += 2;
            else if (from_edge == 0)
                row -= 2;
        }
    }
    int32_t band = ((row + 1) * theme->band_count - 1) / sky.height;
    return theme->bands[clamp32(band, 0, theme->band_count - 1)];
}

static void draw_stars(const struct scenery_view *view, struct sky sky)
{
    enum { GAP = 4, TWINKLE_TICS = 90 };
    struct box seen = scenery_view_seen(view);
    for (int32_t i = floor_div(seen.left, GAP) - 1; i * GAP <= seen.left + seen.width + GAP; i++) {
        struct point at = {i * GAP + noise_below(i, 4, GAP),
                           sky.top + noise_below(i, 5, sky.height)};
        int32_t image =
            noise_below(i, (view->tic + noise_below(i, 6, TWINKLE_TICS)) / TWINKLE_TICS, 64);
        scenery_view_sprite(view, view->theme->scatter[SCATTER_STARS], at,
                            (struct sprite_style){.image = image});
    }
}

static void draw_clouds(const struct scenery_view *view, struct sky sky)
{
    enum { WORLD_GAP = 74, TICS_A_PIXEL = 100 };
    struct box seen = scenery_view_seen(view);
    int32_t gap = WORLD_GAP * 2 / (view->zoom + 1) + 1;
    int32_t drift = view->tic / TICS_A_PIXEL;
    for (int32_t i = floor_div(seen.left - drift, gap) - 2;
         (i - 1) * gap + drift < seen.left + seen.width; i++) {
        int32_t lane = wrapped(i, 2) * sky.height / 4 + noise_below(i, 8, sky.height / 6 + 1);
        struct point at = {i * gap + noise_below(i, 7, gap / 2 + 1) + drift,
                           sky.top + sky.height / 5 + lane};
        scenery_view_sprite(view, view->theme->scatter[SCATTER_CLOUDS], at,
                            (struct sprite_style){.image = i});
    }
}

void sky_draw(const struct scenery_view *view)
{
    enum { SUN_AT_MOST = 250 };
    struct box seen = scenery_view_seen(view);
    struct sky sky = measure_sky(view);
    for (int32_t y = seen.top; y < seen.top + seen.height; y++)
        scenery_view_fill(view, (struct box){seen.left, y, seen.width, 1},
                          band_colour(view->theme, sky, y));
    draw_stars(view, sky);
    int32_t sun_x = min32(view->field->level->level.width * 3 / 4, SUN_AT_MOST);
    scenery_view_sprite(view, view->theme->scatter[SCATTER_SUN],
                        (struct point){sun_x / view->zoom, sky.top + sky.height / 5 + 1},
                        (struct sprite_style){0});
    draw_clouds(view, sky);
}
