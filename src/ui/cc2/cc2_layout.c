#include "ui/cc2/cc2_layout.h"

#include "view/cc2/glyphs/face.h"
#include "view/cc2/sight.h"
#include "view/grid/grid_geometry.h"

enum {
    MARGIN = 1, /* at each side of the map, and after the panel */
    SLOTS = CC2_KEY_COLOURS + CC2_MOST_TOOLS,
    SLOT_GAPS = 4,
    NARROWEST_PANEL = SLOTS / 2 * FACE_COLUMNS + 1,
    USUAL_PANEL = SLOTS * FACE_COLUMNS + SLOT_GAPS,
};

static struct point cell_characters(int32_t zoom)
{
    int32_t side = GRID_CELL_PIXELS / zoom;
    return zoom == CC2_GLYPH_ZOOM ? FACE_SIZE : (struct point){side, side / 2};
}

static int32_t units_in_a_row(int32_t zoom)
{
    return zoom == CC2_GLYPH_ZOOM ? 1 : 2;
}

bool cc2_zoom_fits(const struct cc2 *cc2, struct box room, struct display display, int32_t zoom)
{
    if (zoom == CC2_GLYPH_ZOOM)
        return true;
    if (zoom < ZOOM_CLOSEST || zoom > FURTHEST_CLEAR_ZOOM || display.ascii)
        return false;
    struct point cell = cell_characters(zoom);
    int32_t cells = cc2->level->view_size;
    return cells * cell.x + USUAL_PANEL + 3 * MARGIN <= room.width && cells * cell.y <= room.height;
}

static int32_t choose_zoom(const struct cc2 *cc2, struct box room, struct display display,
                           int32_t wanted)
{
    if (cc2_zoom_fits(cc2, room, display, wanted))
        return wanted;
    int32_t zoom = display_is_plain(display) ? CC2_GLYPH_ZOOM : ZOOM_CLOSEST;
    while (!cc2_zoom_fits(cc2, room, display, zoom))
        zoom++;
    return zoom;
}

static void place_frame_and_panel(struct cc2_layout *layout, struct box room, int32_t view_size)
{
    struct point cell = cell_characters(layout->zoom);
    int32_t spare = room.width - 3 * MARGIN;
    int32_t width = clamp32(spare - NARROWEST_PANEL, 0, view_size * cell.x);
    int32_t height = min32(room.height, view_size * cell.y);
    int32_t panel_width = min32(spare - width, SLOTS * layout->sample_size.x + SLOT_GAPS);
    int32_t gap = MARGIN + min32(spare - width - panel_width, layout->sample_size.x / 2);
    int32_t left = room.left + (room.width - width - gap - panel_width) / 2;
    int32_t top = room.top + (room.height - height + 1) / 2;
    layout->frame = (struct box){left, top, width, height};
    int32_t panel_height = layout->zoom == CC2_GLYPH_ZOOM ? room.top + room.height - top : height;
    layout->panel = (struct box){left + width + gap, top, panel_width, panel_height};
}

/* Pixels go by the world's own, so that the player holds still while the ground scrolls. */
static struct box view_in_units(const struct cc2 *cc2, int32_t zoom)
{
    if (zoom == CC2_GLYPH_ZOOM)
        return cc2_view(cc2, FACE_SIZE);
    struct box view = picture_in_view(&cc2->sim);
    return (struct box){view.left / zoom, view.top / zoom, view.width / zoom, view.height / zoom};
}

/* Only glyphs are ever cut down, and then about the player. */
static struct box cut_down(const struct cc2 *cc2, struct box view, struct box frame)
{
    struct point watched = cc2_watched_corner(cc2, FACE_SIZE);
    int32_t width = min32(view.width, frame.width);
    int32_t height = min32(view.height, frame.height);
    return (struct box){
        clamp32(watched.x - (width - FACE_COLUMNS) / 2, view.left, view.left + view.width - width),
        clamp32(watched.y - (height - FACE_ROWS) / 2, view.top, view.top + view.height - height),
        width, height};
}

struct cc2_layout cc2_layout_make(const struct cc2 *cc2, struct box room, struct display display,
                                  int32_t wanted)
{
    struct cc2_layout layout = {.zoom = choose_zoom(cc2, room, display, wanted)};
    int32_t per_row = units_in_a_row(layout.zoom);
    struct point cell = cell_characters(layout.zoom);
    layout.cell_size = (struct point){cell.x, cell.y * per_row};
    layout.sample_zoom = max32(layout.zoom, FURTHEST_CLEAR_ZOOM);
    layout.sample_size = cell_characters(layout.sample_zoom);
    place_frame_and_panel(&layout, room, cc2->level->view_size);

    struct box frame = layout.frame;
    struct box view = view_in_units(cc2, layout.zoom);
    if (layout.zoom == CC2_GLYPH_ZOOM)
        view = cut_down(cc2, view, frame);
    int32_t rows = view.height / per_row;
    layout.origin = (struct point){view.left, view.top};
    layout.map = (struct box){frame.left + (frame.width - view.width) / 2,
                              frame.top + (frame.height - rows) / 2, view.width, rows};
    return layout;
}

struct point cc2_layout_cell_at(const struct cc2_layout *layout, struct point character)
{
    int32_t x = layout->origin.x + character.x - layout->map.left;
    int32_t y = layout->origin.y + (character.y - layout->map.top) * units_in_a_row(layout->zoom);
    return (struct point){x / layout->cell_size.x, y / layout->cell_size.y};
}

struct box cc2_layout_cell_box(const struct cc2_layout *layout, struct point cell)
{
    struct point size = layout->cell_size;
    return (struct box){cell.x * size.x - layout->origin.x, cell.y * size.y - layout->origin.y,
                        size.x, size.y};
}
