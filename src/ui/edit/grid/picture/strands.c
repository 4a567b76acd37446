#include "ui/edit/grid/picture/strands.h"

#include <stdlib.h>

#include "base/must.h"
#include "screen/palette.h"

struct square scene_square(const struct grid_scene *scene, struct point cell)
{
    return grid_tools(scene->editor)->look->square_at(scene->sim, cell);
}

struct swatch scene_swatch(const struct grid_scene *scene, struct point cell)
{
    struct square square = scene_square(scene, cell);
    return swatch_of(grid_tools(scene->editor)->look, &square, scene->cells->display);
}

struct strand strand_start(const struct grid_scene *scene)
{
    return (struct strand){
        scene, must_allocate((size_t)scene->seen.width * (size_t)scene->seen.height + 1, 1)};
}

static uint8_t *sides_at(const struct strand *strand, struct point cell)
{
    struct box seen = strand->scene->seen;
    return &strand->sides[(cell.y - seen.top) * seen.width + cell.x - seen.left];
}

static void add_side(struct strand *strand, struct point cell, enum direction side)
{
    if (box_contains(strand->scene->seen, cell))
        *sides_at(strand, cell) |= (uint8_t)DIRECTION_BIT(side);
}

void strand_join(struct strand *strand, struct point from, struct point to)
{
    while (!points_same(from, to)) {
        enum direction way = to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
        if (to.x == from.x)
            way = to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP;
        add_side(strand, from, way);
        from = point_moved(from, way, 1);
        add_side(strand, from, direction_opposite(way));
    }
}

static void draw_pixels(struct edit_view *view, struct point cell, direction_set sides,
                        bool is_ground, struct strand_style style)
{
    struct box box = edit_view_pixels(view, box_around(cell, 0, 0));
    int32_t rim = max32(1, box.width / 8);
    struct box spared = is_ground ? (struct box){0} : box_grown(box, -rim, -rim);
    struct point middle = {box_middle(box).x - style.aside, box_middle(box).y - style.aside};
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        for (struct point at = middle; directions_have(sides, way) && box_contains(box, at);
             at = point_moved(at, way, 1))
            if (!box_contains(spared, at))
                canvas_put(&view->canvas, at.x, at.y, style.colour);
}

static void put_glyph(const struct grid_scene *scene, struct point at, direction_set sides,
                      bool is_ground, struct strand_style style)
{
    static const wchar_t *const glyphs[] = {L" ╵╶╰╷│╭├╴╯─┴╮┤┬┼", L" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"};
    enum { BRIGHT_PAPER = 90 };
    if (!box_contains(box_overlap(scene->editor->view.area, cells_bounds(scene->cells)), at))
        return;
    const struct cell *under = cells_at(scene->cells, at.x, at.y);
    uint8_t paper = under->pen.bg;
    if (is_ground || under->glyph == ' ')
        cells_put(scene->cells, at, (uint32_t)glyphs[style.is_wire][sides],
                  (struct pen){style.colour,
                               palette_brightness(paper) > BRIGHT_PAPER ? palette_shade(paper, -1)
                                                                        : paper,
                               0});
}

/* It keeps to the last row and the third column, since wires have the first and the second. */
static void paint_glyphs(const struct grid_scene *scene, struct point cell, direction_set sides,
                         bool is_ground, struct strand_style style)
{
    struct box box = edit_view_cells(&scene->editor->view, box_around(cell, 0, 0));
    struct point joint = {box.left + (box.height > 1 ? 2 : 0), box.top + box.height - 1};
    put_glyph(scene, joint, sides, is_ground, style);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        for (struct point at = point_moved(joint, way, 1);
             directions_have(sides, way) && box_contains(box, at); at = point_moved(at, way, 1))
            put_glyph(scene, at, DIRECTION_BIT(way) | DIRECTION_BIT(direction_opposite(way)),
                      is_ground, style);
}

void strand_paint(struct strand *strand, struct strand_style style)
{
    const struct grid_scene *scene = strand->scene;
    struct box seen = scene->seen;
    for (struct point cell = {0, seen.top}; cell.y < seen.top + seen.height; cell.y++)
        for (cell.x = seen.left; cell.x < seen.left + seen.width; cell.x++) {
            direction_set sides = *sides_at(strand, cell);
            if (!sides)
                continue;
            bool is_wall =
                scene_square(scene, cell).tile.terrain == edited_kit(scene->editor)->wall;
            bool is_ground = scene_swatch(scene, cell).is_ground || (style.is_wire && is_wall);
            if (scene->editor->view.in_glyphs)
                paint_glyphs(scene, cell, sides, is_ground, style);
            else
                draw_pixels(&scene->editor->view, cell, sides, is_ground, style);
        }
    free(strand->sides);
}
