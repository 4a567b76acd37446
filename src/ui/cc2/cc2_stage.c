#include "ui/cc2/cc2_stage.h"

static void paint(void *context, struct cells *cells)
{
    struct cc2_screen *screen = context;
    struct cc2_painting painting = {screen, controlled_cc2(&screen->grid), cells,
                                    cc2_screen_layout(screen)};
    screen->pointed = (struct cc2_words){0};
    screen->page_count = 0;
    cells_fill(cells, viewport_area(screen->grid.play), PEN_TEXT);
    cc2_paint_map(&painting);
    cc2_paint_panel(&painting);
    if (screen->page_count == 0)
        screen->page = 0;
}

static void mouse(void *context, const struct input_event *event)
{
    struct cc2_screen *screen = context;
    screen->grid.play->screen.app->changed |=
        !screen->has_mouse || !points_same(screen->mouse, event->cell);
    screen->has_mouse = true;
    screen->mouse = event->cell;
    screen->looked_at = NULL;
    struct point cell;
    if (cc2_screen_pointed_cell(screen, &cell))
        grid_mouse(&screen->grid, event, cell);
}

static void zoom(void *context, int32_t step, bool wraps)
{
    struct cc2_screen *screen = context;
    struct play *play = screen->grid.play;
    int32_t present = cc2_screen_layout(screen).zoom;
    int32_t next = present + step;
    while (next >= ZOOM_CLOSEST && next <= CC2_GLYPH_ZOOM &&
           !cc2_zoom_fits(controlled_cc2(&screen->grid), viewport_area(play),
                          play->screen.app->display, next))
        next += step;
    if (next < ZOOM_CLOSEST || next > CC2_GLYPH_ZOOM)
        next = wraps ? CC2_GLYPH_ZOOM : present;
    if (next != present)
        play->viewport.zoom = next;
    if (next != CC2_GLYPH_ZOOM)
        play_say(play, TONE_PLAIN, "Zoom 1:%d", next);
    else if (next != present || step > 0 || play->screen.app->display.ascii)
        play_say(play, TONE_PLAIN, "Glyphs");
    else
        play_say(play, TONE_PLAIN, "Pixel art needs a larger window.");
}

static struct box aside(void *context)
{
    struct cc2_screen *screen = context;
    struct box frame = cc2_screen_layout(screen).frame;
    struct box room = viewport_area(screen->grid.play);
    int32_t left = frame.left + frame.width;
    return (struct box){left, room.top, room.width - left, room.height};
}

const struct mode_stage cc2_stage = {.paint = paint, .mouse = mouse, .zoom = zoom, .aside = aside};

void cc2_stage_look(struct cc2_screen *screen)
{
    if (screen->page_count > 1) {
        screen->page++;
        return;
    }
    struct cc2_things things;
    cc2_things_in_view(controlled_cc2(&screen->grid), &things);
    int32_t next = cc2_things_find(&things, screen->looked_at) + 1;
    screen->looked_at = next < things.count ? things.items[next].words.name : NULL;
}
