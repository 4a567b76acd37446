#include "view/cc2/pixels/cc2_picture.h"

#include "view/cc2/glyphs/glyph_picture.h"
#include "view/cc2/pixels/layers.h"
#include "view/cc2/pixels/masonry.h"
#include "worlds/cc2/cc2_world.h"

/* Sprites are drawn for 1:2 and 1:3. Past 1:6 too little is left of them, and cells are specks. */
enum { FURTHEST_DRAWN = 3, FURTHEST_REDUCED = 6 };

static void draw_below_actors(const struct grid_view *view, struct point cell)
{
    const struct spot spot = spot_at(view, cell);
    cc2_terrain_draw(&spot);
    cc2_item_draw(&spot);
}

static void draw_other_actor(const struct grid_view *view, struct point cell)
{
    const struct spot spot = spot_at(view, cell);
    if (spot.seen.actor && !spot_has_active_player(&spot))
        cc2_actor_draw(&spot);
}

static void draw_active_player(const struct grid_view *view)
{
    const struct cc2 *cc2 = cc2_of(view->sim);
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (!player)
        return;
    const struct spot spot = spot_at(view, cc2_place_of(cc2->level, player->at));
    if (spot_has_active_player(&spot))
        cc2_actor_draw(&spot);
}

static void draw_above_actors(const struct grid_view *view, struct point cell)
{
    const struct spot spot = spot_at(view, cell);
    cc2_overhead_draw(&spot);
}

static void clear(const struct grid_view *view)
{
    enum { SHORTEST_STONE = 8 };
    const struct painter *painter = view->painter;
    struct box map = {-painter->camera->origin.x, -painter->camera->origin.y,
                      view->sim->level->width * view->side, view->sim->level->height * view->side};
    struct box whole = canvas_bounds(painter->canvas);
    struct box covered = box_overlap(map, whole);
    bool has_surround = covered.width < whole.width || covered.height < whole.height;
    if (has_surround && view->side >= SHORTEST_STONE && !painter_is_plain(painter)) {
        masonry_fill(painter->canvas, painter->camera->origin, view->side);
        canvas_fill(painter->canvas, box_grown(map, 1, 1), CUBE(0, 0, 0));
    } else {
        canvas_fill(painter->canvas, whole, CUBE(0, 0, 0));
    }
}

static void draw_sprites(const struct grid_view *view)
{
    clear(view);
    grid_draw_cells(view, view->on_map, draw_below_actors);
    grid_draw_cells(view, box_overlap(grid_mover_cells(view), level_bounds(view->sim->level)),
                    draw_other_actor);
    draw_active_player(view);
    cc2_winner_draw(view);
    grid_draw_cells(view, view->on_map, draw_above_actors);
}

/* The colour of its actor, or else of its terrain with any item's in the middle. */
static void draw_speck(const struct grid_view *view, struct point cell)
{
    enum { LEAST_SIDE_WITH_A_MIDDLE = 3 };
    const struct spot spot = spot_at(view, cell);
    struct canvas *canvas = view->painter->canvas;
    struct box square = camera_box_to_canvas(view->painter->camera, grid_cell_box(cell));
    canvas_fill(canvas, square, cc2_terrain_speck(&spot));
    if (spot.seen.actor)
        canvas_fill(canvas, square, cc2_actor_speck(spot.seen.actor));
    else if (spot.seen.tile.item != CC2_NO_ITEM)
        canvas_fill(canvas,
                    view->side >= LEAST_SIDE_WITH_A_MIDDLE ? box_grown(square, -1, -1) : square,
                    cc2_item_speck(spot.seen.tile.item));
}

static void draw_specks(const struct grid_view *view)
{
    clear(view);
    grid_draw_cells(view, view->on_map, draw_speck);
}

static void draw_cc2(const struct painter *painter, const struct sim *sim)
{
    int32_t zoom = painter->camera->zoom;
    if (zoom <= FURTHEST_REDUCED)
        grid_draw(painter, sim, clamp32(zoom, GRID_CLOSEST_DRAWN, FURTHEST_DRAWN), draw_sprites);
    else
        grid_draw(painter, sim, min32(zoom, GRID_CELL_PIXELS), draw_specks);
}

/* It is drawn well off the map, where it has no neighbours. */
void cc2_picture_sample(struct painter painter, const struct cc2 *cc2, int32_t zoom,
                        const struct cc2_seen *seen)
{
    const struct point cell = {-2, -2};
    int32_t side = GRID_CELL_PIXELS / zoom;
    struct camera camera = {zoom, .view = {side, side}, .origin = {cell.x * side, cell.y * side}};
    painter.camera = &camera;
    canvas_resize(painter.canvas, side, side);
    const struct grid_view view = {&painter, &cc2->sim, .side = side};
    struct spot spot = {&view, cell, *seen};
    struct cc2_actor at_rest;
    if (seen->actor && cc2_has_move(seen->actor)) {
        at_rest = *seen->actor;
        at_rest.length = at_rest.steps = 0;
        spot.seen.actor = &at_rest;
    }
    cc2_terrain_draw(&spot);
    cc2_item_draw(&spot);
    if (seen->actor)
        cc2_actor_draw(&spot);
    cc2_overhead_draw(&spot);
}

static void paint_glyphs(struct cells *cells, struct box area, const struct sim *sim,
                         struct point origin, bool shows_secrets)
{
    const struct cc2 *cc2 = cc2_of(sim);
    cc2_glyphs_paint(cells, area, cc2, shows_secrets ? CC2_FULL_SIGHT : cc2_sight_of(cc2), origin);
}

static struct box in_view(const struct sim *sim)
{
    return cc2_view(cc2_of(sim), (struct point){GRID_CELL_PIXELS, GRID_CELL_PIXELS});
}

const struct world_picture cc2_picture = {
    .world = &cc2_world,
    .unit_pixels = GRID_CELL_PIXELS,
    .draw = draw_cc2,
    .glyph_zoom = GRID_CELL_PIXELS / FACE_COLUMNS,
    .paint_glyphs = paint_glyphs,
    .in_view = in_view,
};
