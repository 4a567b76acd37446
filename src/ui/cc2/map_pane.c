/* The view of the level, in glyphs or in pixels, and the cells that are marked in it. */
#include "ui/cc2/cc2_screen.h"
#include "view/cc2/glyphs/glyph_picture.h"
#include "view/cc2/pixels/cc2_picture.h"
#include "view/cc2/pixels/masonry.h"
#include "view/grid/brackets.h"
#include "view/grid/grid_geometry.h"
#include "view/picture.h"

static struct canvas *canvas_of(const struct cc2_painting *painting)
{
    return &painting->screen->grid.play->viewport.canvas;
}

static const struct art *art_of(const struct cc2_painting *painting)
{
    return painting->screen->grid.play->screen.app->art;
}

static void mark(const struct cc2_painting *painting, struct point cell, uint8_t colour)
{
    const struct cc2_layout *layout = &painting->layout;
    struct box box = cc2_layout_cell_box(layout, cell);
    if (layout->zoom != CC2_GLYPH_ZOOM) {
        canvas_outline(canvas_of(painting), box, colour);
        return;
    }
    box.left += layout->map.left;
    box.top += layout->map.top;
    brackets_paint(painting->cells, layout->map, box, BRACKETS_HEAVY, colour);
}

/* Only the one nearest to the middle, since a mark hides a part of its cell. */
static void mark_looked_at(const struct cc2_painting *painting)
{
    struct box view = cc2_cells_in_view(painting->cc2);
    struct point middle = box_middle(view);
    struct point nearest = {-1, -1};
    struct cc2_things things;
    for (struct point cell = {0, view.top}; cell.y < view.top + view.height; cell.y++)
        for (cell.x = view.left; cell.x < view.left + view.width; cell.x++) {
            cc2_things_at(painting->cc2, cell, &things);
            bool is_nearer =
                nearest.x < 0 || squared_distance(cell, middle) < squared_distance(nearest, middle);
            if (is_nearer && cc2_things_find(&things, painting->screen->looked_at) >= 0)
                nearest = cell;
        }
    mark(painting, nearest, COLOUR_PAPER);
}

static void mark_cells(const struct cc2_painting *painting)
{
    const struct move_queue *queue = &painting->screen->grid.queue;
    const struct cc2_actor *player = cc2_active_player(painting->cc2);
    struct point pointed;
    if (queue->has_goal)
        mark(painting, queue->goal, COLOUR_GOLD);
    else if (cc2_screen_pointed_cell(painting->screen, &pointed))
        mark(painting, pointed, COLOUR_TEXT);
    for (enum direction way = 0; player && way < DIRECTION_COUNT; way++)
        if (directions_have(queue->lean, way))
            mark(painting, point_moved(cc2_place_of(painting->cc2->level, player->at), way, 1),
                 COLOUR_COOL);
    if (painting->screen->looked_at)
        mark_looked_at(painting);
}

static void paint_pixels(const struct cc2_painting *painting)
{
    const struct cc2_layout *layout = &painting->layout;
    const struct sim *sim = &painting->cc2->sim;
    struct camera camera = {layout->zoom,
                            picture_extent(sim),
                            {layout->map.width, 2 * layout->map.height},
                            .origin = layout->origin};
    struct picture_options options = {.display = painting->cells->display};
    picture_draw(&(struct painter){canvas_of(painting), art_of(painting), &camera, &options}, sim);
    mark_cells(painting);
    cells_picture(painting->cells, (struct point){layout->map.left, layout->map.top},
                  canvas_of(painting));
}

/* A line along each side that has room for one. */
static void paint_border(const struct cc2_painting *painting)
{
    struct box frame = painting->layout.frame;
    struct box room = viewport_area(painting->screen->grid.play);
    struct box border = box_overlap(box_grown(frame, 1, 1), room);
    for (struct point at = {0, border.top}; at.y < border.top + border.height; at.y++)
        for (at.x = border.left; at.x < border.left + border.width; at.x++) {
            bool is_beside = at.y >= frame.top && at.y < frame.top + frame.height;
            bool is_level = at.x >= frame.left && at.x < frame.left + frame.width;
            if (is_beside && !is_level)
                cells_put(painting->cells, at, at.x < frame.left ? L'▕' : L'▏', PEN_FRAME);
            else if (is_level && !is_beside)
                cells_put(painting->cells, at, at.y < frame.top ? L'▁' : L'▔', PEN_FRAME);
        }
}

/* The rules show only so much of the level, so in a large window it is seen through a wall, on
 * which the panel hangs. */
static void paint_wall(const struct cc2_painting *painting)
{
    const struct cc2_layout *layout = &painting->layout;
    struct box room = viewport_area(painting->screen->grid.play);
    struct canvas *canvas = canvas_of(painting);
    canvas_resize(canvas, room.width, 2 * room.height);
    masonry_fill(canvas, (struct point){0, 0}, GRID_CELL_PIXELS / max32(2, layout->zoom));
    cells_picture(painting->cells, (struct point){room.left, room.top}, canvas);
    cells_fill(painting->cells, box_overlap(box_grown(layout->frame, 1, 1), room), PEN_TEXT);
    cells_fill(painting->cells, box_overlap(box_grown(layout->panel, 2, 1), room), PEN_TEXT);
}

void cc2_paint_map(const struct cc2_painting *painting)
{
    const struct cc2_layout *layout = &painting->layout;
    struct pen dark = {COLOUR_FRAME, CUBE(0, 0, 0), 0};
    if (layout->zoom != CC2_GLYPH_ZOOM && !display_is_plain(painting->cells->display))
        paint_wall(painting);
    cells_fill(painting->cells, layout->frame, dark);
    paint_border(painting);
    if (layout->zoom != CC2_GLYPH_ZOOM) {
        paint_pixels(painting);
        return;
    }
    cc2_glyphs_paint(painting->cells, layout->map, painting->cc2, cc2_sight_of(painting->cc2),
                     layout->origin);
    mark_cells(painting);
}

void cc2_paint_sample(const struct cc2_painting *painting, struct point corner,
                      const struct cc2_thing *thing, struct box reach)
{
    struct cc2_screen *screen = painting->screen;
    if (screen->has_mouse && box_contains(reach, screen->mouse))
        screen->pointed = thing->words;
    if (painting->layout.zoom == CC2_GLYPH_ZOOM) {
        cc2_glyphs_sample(painting->cells, corner, &thing->sample,
                          thing->sample.actor == cc2_active_player(painting->cc2));
        return;
    }
    struct picture_options options = {.display = painting->cells->display};
    struct painter painter = {canvas_of(painting), art_of(painting), .options = &options};
    cc2_picture_sample(painter, painting->cc2, painting->layout.sample_zoom, &thing->sample);
    cells_picture(painting->cells, corner, painter.canvas);
}
