/* What a home's land shows of who owns it: rails along the paddock, a post at each end, and then a
 * sign and a thicket on what has yet to be bought. */
#include <string.h>

#include "view/field/scenery/scenery_view.h"
#include "view/paint/noise.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/paddock.h"

static struct point standing_at(const struct scenery_view *view, int32_t x)
{
    return (struct point){x, view->field->level->home.corner.y};
}

static void draw_rails(const struct scenery_view *view)
{
    enum { HEIGHT = 8, POST_GAP = 16, RAIL = CUBE(4, 4, 3), POST = CUBE(3, 3, 2) };
    const struct field *field = view->field;
    int32_t left = field->level->home.corner.x / view->zoom;
    int32_t right = paddock_plot(field)->right / view->zoom;
    int32_t ground = (field->level->home.corner.y + 1) / view->zoom;
    int32_t height = HEIGHT / view->zoom;
    for (int32_t x = left; x < right; x += POST_GAP / view->zoom)
        scenery_view_fill(view, (struct box){x, ground - height, view->zoom == 1 ? 2 : 1, height},
                          POST);
    for (int32_t up = height - 1; up > 1 || up == height - 1; up -= view->zoom == 1 ? 3 : 2)
        scenery_view_fill(view, (struct box){left, ground - up, right - left, 1}, RAIL);
}

/* Clumps of tall weeds, in two rows. */
static void draw_thicket(const struct scenery_view *view)
{
    enum { CLEARING = 10, TALLEST = 15, CLUMP = 9, BLADE = 4 };
    static const uint8_t rows[] = {CUBE(2, 3, 2), CUBE(1, 2, 1)};
    struct box seen = scenery_view_seen(view);
    int32_t ground = (view->field->level->home.corner.y + 1) / view->zoom;
    int32_t edge = paddock_plot(view->field)->right;
    const struct home_plan *plan = &view->field->level->home;
    int32_t end = plan->plots[plan->plot_count - 1].right;
    for (int32_t x = seen.left; x < seen.left + seen.width; x++) {
        int32_t within = min32(x * view->zoom - edge, end - x * view->zoom);
        float growth = (float)clamp32(within, 0, CLEARING) / CLEARING;
        for (int32_t row = 0; row < (int32_t)sizeof rows; row++) {
            float clump = (0.3F + 0.7F * noise_wave(x * view->zoom, CLUMP, 70 + row)) * TALLEST;
            float blade = (float)(wrapped(x + row, 2) * noise_below(x, row, BLADE + 1));
            int32_t height = (int32_t)(growth * (clump / (float)(row + 1) + blade)) / view->zoom;
            scenery_view_fill(view, (struct box){x, ground - height, 1, height}, rows[row]);
        }
    }
}

/* The first barn is the stable. */
static void draw_stabled(const struct scenery_view *view)
{
    enum { MOST_SHOWN = 3 };
    const struct field *field = view->field;
    int32_t count = herd_count_stabled(field);
    for (size_t i = 0; count > 0 && i < field->level->prop_count; i++) {
        const struct prop *prop = &field->level->props[i];
        if (!prop->artwork && strcmp(prop_names[prop->name], "barn") == 0) {
            paint_standing(view->painter, "stable-door", prop->at,
                           (struct sprite_style){.image = min32(count, MOST_SHOWN) - 1});
            return;
        }
    }
}

void homeland_draw(const struct scenery_view *view)
{
    enum { SIGN_DISTANCE = 19 };
    const struct field *field = view->field;
    const struct painter *painter = view->painter;
    if (view->zoom > ZOOM_FURTHEST)
        return;
    if (!painter_is_plain(painter)) {
        draw_rails(view);
        draw_thicket(view);
        draw_stabled(view);
    }
    int32_t right = paddock_plot(field)->right;
    paint_standing(painter, "gatepost", field->level->home.corner, (struct sprite_style){0});
    paint_standing(painter, "gatepost", standing_at(view, right), (struct sprite_style){0});
    if (field->home->plots < field->level->home.plot_count)
        paint_standing(painter, "for-sale", standing_at(view, right + SIGN_DISTANCE),
                       (struct sprite_style){0});
}
