#include "ui/cc2/cc2_screen.h"

struct cc2_layout cc2_screen_layout(const struct cc2_screen *screen)
{
    const struct play *play = screen->grid.play;
    return cc2_layout_make(controlled_cc2(&screen->grid), viewport_area(play),
                           play->screen.app->display, play->viewport.zoom);
}

bool cc2_screen_pointed_cell(const struct cc2_screen *screen, struct point *cell)
{
    struct cc2_layout layout = cc2_screen_layout(screen);
    if (!screen->has_mouse || !box_contains(layout.map, screen->mouse))
        return false;
    *cell = cc2_layout_cell_at(&layout, screen->mouse);
    return true;
}

void cc2_paint_heading(const struct cc2_painting *painting, struct box box, const char *title,
                       const char *look_label)
{
    struct play *play = painting->screen->grid.play;
    struct strip strip = strip_in(painting->cells, &play->screen.app->hotspots, box, 0);
    struct key_name key = bindings_name(&play->screen.app->settings.bindings, CONTROL_LOOK);
    int32_t kept = look_label ? cells_text_width(key.text) + cells_text_width(look_label) + 2 : 0;
    strip_text(&strip, PEN_KEY, "%s ", title);
    while (strip_room(&strip) > kept)
        cells_put(painting->cells, (struct point){strip.left++, strip.row}, L'─', PEN_FRAME);
    strip.left++;
    if (look_label)
        play_hint(play, &strip, CONTROL_LOOK, look_label);
}
