#include "ui/edit/grid/picture/grid_picture.h"

#include "base/must.h"
#include "screen/palette.h"
#include "ui/edit/grid/picture/strands.h"
#include "ui/edit/grid/tools/strokes.h"
#include "view/cc2/glyphs/colours.h"
#include "view/grid/brackets.h"
#include "view/grid/grid_geometry.h"
#include "view/picture.h"

enum {
    COLOUR_WIRE = CUBE(5, 1, 0),
    COLOUR_LINK = CUBE(0, 5, 5),
    COLOUR_AREA = CUBE(3, 1, 5),
    COLOUR_SELECTION = CUBE(1, 3, 5),
    COLOUR_CURSOR = CUBE(5, 5, 5),
};

struct cell_list grid_links(const struct editor *editor)
{
    struct cell_list links = {0};
    const struct level *level = editor_level(editor);
    if (level && box_contains(level_bounds(level), editor->cursor))
        grid_tools(editor)->look->list_links(level, editor->cursor, &links);
    return links;
}

static bool is_compact(const struct grid_scene *scene)
{
    return scene->editor->view.camera.zoom == ZOOM_COMPACT;
}

static struct box on_screen(const struct grid_scene *scene)
{
    return box_overlap(scene->editor->view.area, cells_bounds(scene->cells));
}

/* Plain floor is chequered, so that cells can be counted. */
static void paint_swatches(const struct grid_scene *scene)
{
    struct box seen = scene->seen;
    for (struct point cell = {0, seen.top}; cell.y < seen.top + seen.height; cell.y++)
        for (cell.x = seen.left; cell.x < seen.left + seen.width; cell.x++) {
            struct swatch swatch = scene_swatch(scene, cell);
            for (int32_t i = 0; i < SWATCH_COLUMNS && (cell.x + cell.y) % 2; i++)
                if (swatch.cells[i].pen.bg == INK_FLOOR)
                    swatch.cells[i].pen.bg = INK_OTHER_FLOOR;
            struct box box = edit_view_cells(&scene->editor->view, box_around(cell, 0, 0));
            swatch_paint(&swatch, scene->cells, on_screen(scene),
                         (struct point){box.left, box.top});
        }
}

/* A burrow's picture goes on as earth, which would hide where its map ends. */
static void draw_level(const struct grid_scene *scene)
{
    struct edit_view *view = &scene->editor->view;
    struct picture_options options = {.display = scene->cells->display, .shows_secrets = true};
    picture_draw(
        &(struct painter){&view->canvas, scene->editor->screen.app->art, &view->camera, &options},
        scene->sim);
    struct box map = edit_view_pixels(view, level_bounds(scene->sim->level));
    for (struct point at = {0, 0}; at.y < view->canvas.height; at.y++)
        for (at.x = 0; at.x < view->canvas.width; at.x++)
            if (!box_contains(map, at))
                canvas_put(&view->canvas, at.x, at.y, CUBE(0, 0, 0));
}

static void paint_level(const struct grid_scene *scene)
{
    const struct edit_view *view = &scene->editor->view;
    if (view->in_glyphs)
        cells_fill(scene->cells, view->area, (struct pen){COLOUR_TEXT, CUBE(0, 0, 0), 0});
    if (is_compact(scene))
        paint_swatches(scene);
    else if (view->in_glyphs)
        picture_paint_glyphs(scene->cells, on_screen(scene), scene->sim, &view->camera, true);
    else
        draw_level(scene);
}

/* A stand-in player's moves are nobody's. */
static const struct trails *trails_shown(const struct grid_scene *scene, enum live_run run)
{
    bool is_real = run == RUN_IDLE || scene->sim == scene->editor->live.shown;
    return is_real ? editor_trails(scene->editor, run) : NULL;
}

static void paint_route(const struct grid_scene *scene, enum live_run run)
{
    const struct trails *trails = trails_shown(scene, run);
    struct strand strand = strand_start(scene);
    for (size_t i = 0; trails && i < trails->step_count; i++)
        if (taxi_distance(trails->steps[i].from, trails->steps[i].to) == 1)
            strand_join(&strand, trails->steps[i].from, trails->steps[i].to);
    strand_paint(&strand, (struct strand_style){route_colour(run), .aside = run == RUN_SOLUTION});
}

/* Those of the cell at the cursor are lit, and so is one that is being laid. */
static void paint_wires(const struct grid_scene *scene, const struct plan *plan)
{
    const struct editor *editor = scene->editor;
    const struct grid_tools *tools = grid_tools(editor);
    struct strand others = strand_start(scene), lit = strand_start(scene);
    for (size_t i = 0; i < plan->tie_count; i++) {
        const struct point *ends = plan->ties[i].ends;
        bool is_lit = points_same(ends[0], editor->cursor) || points_same(ends[1], editor->cursor);
        if (plan->ties[i].kind == TIE_WIRE && plan->ties[i].was_sound &&
            (is_lit || is_compact(scene)))
            strand_join(is_lit ? &lit : &others, ends[0], ends[1]);
    }
    bool is_straight = tools->tool == GRID_TUNNEL || !kit_has_legend(plan->kit);
    if (tools->gesture == GRID_USING && tools->tool >= GRID_WIRE && is_straight &&
        tools->wiring == WIRING_REFUSED)
        strand_join(&lit, tools->anchor, editor->cursor);
    strand_paint(&others, (struct strand_style){COLOUR_WIRE, .is_wire = true});
    strand_paint(&lit, (struct strand_style){COLOUR_LINK, .is_wire = true});
}

/* Without colours it is underlined instead. */
static void tint(const struct grid_scene *scene, struct box box, uint8_t colour, int32_t percent)
{
    box = box_overlap(edit_view_cells(&scene->editor->view, box), on_screen(scene));
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            struct pen *pen = &cells_at(scene->cells, x, y)->pen;
            pen->bg = palette_mix(pen->bg, colour, percent);
            pen->fg = palette_mix(pen->fg, colour, percent / 2);
            if (scene->cells->display.colours != COLOURS_256)
                pen->style |= CELL_UNDERLINE;
        }
}

static void mark_box(const struct grid_scene *scene, struct box box, uint8_t colour)
{
    enum { TINT = 35 };
    struct edit_view *view = &scene->editor->view;
    box = box_overlap(box, box_grown(scene->seen, 1, 1));
    if (box_is_empty(box))
        return;
    if (view->in_glyphs)
        tint(scene, box, colour, TINT);
    else
        canvas_outline(&view->canvas, edit_view_pixels(view, box), colour);
}

static void draw_corners(struct canvas *canvas, struct box box, uint8_t colour)
{
    int32_t arm = max32(2, box.width / 4);
    for (int32_t corner = 0; corner < 4; corner++) {
        struct point at = {box.left + corner % 2 * (box.width - 1),
                           box.top + corner / 2 * (box.height - 1)};
        canvas_line(canvas, at, point_moved(at, DIRECTION_RIGHT, corner % 2 ? 1 - arm : arm - 1),
                    colour);
        canvas_line(canvas, at, point_moved(at, DIRECTION_DOWN, corner / 2 ? 1 - arm : arm - 1),
                    colour);
    }
}

static void mark_cell(const struct grid_scene *scene, struct point cell, uint8_t colour)
{
    struct edit_view *view = &scene->editor->view;
    struct box box = edit_view_cells(view, box_around(cell, 0, 0));
    if (!view->in_glyphs) {
        draw_corners(&view->canvas, edit_view_pixels(view, box_around(cell, 0, 0)), colour);
    } else if (!is_compact(scene)) {
        brackets_paint(scene->cells, view->area, box, BRACKETS_HEAVY, colour);
    } else {
        box = box_overlap(box, on_screen(scene));
        for (int32_t x = box.left; box.height > 0 && x < box.left + box.width; x++)
            cells_at(scene->cells, x, box.top)->pen = PEN_CHIP(colour);
    }
}

static void paint_marks(const struct grid_scene *scene, const struct plan *plan)
{
    struct editor *editor = scene->editor;
    for (size_t i = 0; i < plan->tie_count; i++)
        if (plan->ties[i].kind == TIE_AREA && plan->ties[i].was_sound)
            mark_box(scene, box_between(plan->ties[i].ends[0], plan->ties[i].ends[1]), COLOUR_AREA);
    mark_box(scene, stroke_selection(editor), COLOUR_SELECTION);
    struct cell_list links = grid_links(editor);
    for (size_t i = 0; i < links.count; i++)
        mark_cell(scene, links.items[i], COLOUR_LINK);
    cell_list_free(&links);
}

/* In the cell's top right corner. */
static void put_sign(const struct grid_scene *scene, struct point cell, uint32_t sign,
                     struct pen pen)
{
    struct box box = edit_view_cells(&scene->editor->view, box_around(cell, 0, 0));
    struct point at = {box.left + box.width - 1 - (box.width > SWATCH_COLUMNS), box.top};
    if (box_contains(scene->seen, cell) && box_contains(on_screen(scene), at))
        cells_put(scene->cells, at, sign, pen);
}

static void paint_ends(const struct grid_scene *scene, enum live_run run)
{
    static const wchar_t signs[] = {[FATE_STAYS] = L'•', [FATE_ESCAPES] = L'✓', [FATE_DIES] = L'✗'};
    const struct trails *trails = trails_shown(scene, run);
    for (size_t i = 0; trails && i < trails->end_count; i++) {
        const struct trail_end *end = &trails->ends[i];
        if (end->was_seen && (end->has_moved || end->fate != FATE_STAYS))
            put_sign(scene, end->at, (uint32_t)signs[end->fate],
                     (struct pen){route_colour(run), COLOUR_PAGE, CELL_BOLD});
    }
}

/* What is wrong, and what the world's own picture keeps secret. */
static void paint_signs(const struct grid_scene *scene, const struct plan *plan)
{
    uint8_t disguised = is_compact(scene) ? 0 : grid_tools(scene->editor)->look->disguised;
    struct box seen = box_overlap(scene->seen, plan->bounds);
    for (struct point cell = {0, seen.top}; cell.y < seen.top + seen.height; cell.y++)
        for (cell.x = seen.left; cell.x < seen.left + seen.width; cell.x++)
            if (plan_is_flawed(plan, cell))
                put_sign(scene, cell, '?', PEN_CHIP(COLOUR_BAD));
            else if (disguised && scene_square(scene, cell).tile.terrain == disguised)
                put_sign(scene, cell, L'○', PEN_STRONG);
}

static void paint_scene(const struct grid_scene *scene, const struct plan *plan)
{
    struct editor *editor = scene->editor;
    struct edit_view *view = &editor->view;
    paint_level(scene);
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++)
        paint_route(scene, run);
    paint_wires(scene, plan);
    paint_marks(scene, plan);
    if (!view->in_glyphs) {
        mark_cell(scene, editor->cursor, COLOUR_CURSOR);
        cells_picture(scene->cells, (struct point){view->area.left, view->area.top}, &view->canvas);
    }
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++)
        paint_ends(scene, run);
    paint_signs(scene, plan);
    if (view->in_glyphs)
        mark_cell(scene, editor->cursor, COLOUR_GOLD);
}

void grid_picture_paint(struct editor *editor, struct cells *cells)
{
    const struct plan *plan = grid_plan(editor);
    const struct sim *sim = editor->live.shown;
    struct point player;
    struct sim *copy = NULL;
    /* A level with no player is shown by way of one that has a stand-in. */
    if (!editor->live.reading.is_whole && !plan_find_player(plan, &player)) {
        sim = copy = must(sim_clone(sim));
        grid_tools(editor)->look->hide_players(copy);
    }
    struct box seen = grid_cells_under(camera_seen(&editor->view.camera));
    paint_scene(
        &(struct grid_scene){editor, sim, cells, box_overlap(seen, level_bounds(sim->level))},
        plan);
    sim_free(copy);
}
