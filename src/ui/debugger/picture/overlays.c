#include "ui/debugger/picture/overlays.h"

#include <math.h>

#include "base/table.h"
#include "screen/palette.h"
#include "ui/debugger/picture/drawing.h"
#include "ui/debugger/picture/ghost_overlay.h"
#include "ui/debugger/picture/probe_overlay.h"
#include "view/paint/canvas_png.h"
#include "view/picture.h"

enum {
    TRAIL_TICS = 75,
    LONGEST_STRIDE = 32,
    WIDEST_SHOT = 2048,
};

TABLE_BEGIN(overlay_types);
const struct overlay_type overlay_types[] = {
    [ROW(OVERLAY_RANGES)] = {"ranges", 'a', .shown_at_first = false},
    [ROW(OVERLAY_RINGS)] = {"rings", 'g', .shown_at_first = true},
    [ROW(OVERLAY_ZONES)] = {"zones", 'o', .shown_at_first = true},
    [ROW(OVERLAY_WIRES)] = {"wires", 'x', .shown_at_first = true},
    [ROW(OVERLAY_BONES)] = {"bones", 'k', .shown_at_first = true, .is_fine = true},
    [ROW(OVERLAY_TRAILS)] = {"trails", 'l', .shown_at_first = false},
};
TABLE_END(overlay_types, OVERLAY_COUNT);

TABLE_BEGIN(shape_styles);
const struct shape_style shape_styles[] = {
    [ROW(LAYER_RANGES)] = {OVERLAY_RANGES, CUBE(3, 1, 5)},
    [ROW(LAYER_RINGS)] = {OVERLAY_RINGS, CUBE(5, 0, 4)},
    [ROW(LAYER_ZONES)] = {OVERLAY_ZONES, CUBE(0, 5, 1)},
    [ROW(LAYER_WIRES)] = {OVERLAY_WIRES, CUBE(5, 5, 1)},
};
TABLE_END(shape_styles, SHAPE_LAYER_COUNT);

void overlays_free(struct overlays *overlays)
{
    canvas_free(&overlays->picture);
    canvas_free(&overlays->unenlarged);
    canvas_free(&overlays->ghost);
    canvas_free(&overlays->ghostless);
}

static void draw_ring(struct canvas *canvas, struct box box, bool dotted, uint8_t colour)
{
    double across = (box.width - 1) / 2.0;
    double down = (box.height - 1) / 2.0;
    int32_t count = (int32_t)(M_PI * (across + down) * 1.5) + 4;
    for (int32_t i = 0; i < count; i++) {
        double angle = 2 * M_PI * i / count;
        canvas_put(canvas, box.left + (int32_t)lround(across * (1 + cos(angle))),
                   box.top + (int32_t)lround(down * (1 + sin(angle))),
                   dotted && i / 3 % 2 ? COLOUR_GAP : colour);
    }
}

static void draw_wire(const struct overlay_drawing *drawing, const struct shape *shape,
                      uint8_t colour)
{
    struct box box = shape->box;
    struct point from = zoom_place(drawing->zoom, (struct point){box.left, box.top});
    struct point to =
        zoom_place(drawing->zoom, (struct point){box.left + box.width, box.top + box.height});
    int32_t length = max32(1, max32(abs32(to.x - from.x), abs32(to.y - from.y)));
    for (int32_t i = 0; i <= length; i++)
        canvas_put(drawing->canvas, from.x + (to.x - from.x) * i / length,
                   from.y + (to.y - from.y) * i / length,
                   shape->live || i % 2 ? colour : COLOUR_GAP);
    canvas_fill(drawing->canvas, box_around(to, 1, 1), colour);
}

/* What is at work is drawn unbroken. */
static void draw_shape(void *context, const struct shape *shape)
{
    const struct overlay_drawing *drawing = context;
    const struct shape_style *style = &shape_styles[shape->layer];
    bool selected_object = drawing->selection.family == FAMILY_OBJECT &&
                           subject_is(drawing->selection, drawing->sim, shape->owner);
    if (!overlay_is_shown(drawing->overlays, style->overlay) && !selected_object)
        return;
    struct box box = zoom_box(drawing->zoom, shape->box);
    if (shape->form != SHAPE_LINE && box_is_empty(drawing_visible_part(drawing, box)))
        return;
    uint8_t colour = drawing_is_colourless(drawing) ? COLOUR_BRIGHT : style->colour;
    switch (shape->form) {
    case SHAPE_LINE:
        draw_wire(drawing, shape, colour);
        break;
    case SHAPE_RING:
        draw_ring(drawing->canvas, box, !shape->live, colour);
        break;
    case SHAPE_CROSS:
        draw_cross(drawing->canvas, box_middle(box), 1 + drawing->zoom->magnification,
                   COLOUR_BRIGHT);
        break;
    case SHAPE_BOX:
        if (shape->live)
            canvas_outline(drawing->canvas, box, colour);
        else
            draw_dotted_outline(drawing, box, colour);
        break;
    }
}

static void draw_bone(void *context, struct point from, struct point to)
{
    const struct overlay_drawing *drawing = context;
    struct point joint = zoom_point(drawing->zoom, from, SKELETON_SCALE);
    canvas_line(drawing->canvas, joint, zoom_point(drawing->zoom, to, SKELETON_SCALE),
                COLOUR_BRIGHT);
    canvas_put(drawing->canvas, joint.x, joint.y, COLOUR_HIT);
}

static void count_bone(void *context, struct point from, struct point to)
{
    (void)from;
    (void)to;
    int32_t *count = context;
    *count += 1;
}

/* The flesh turns to shadow, so that the bones show on any hide. */
static void draw_skeleton(struct overlay_drawing *drawing, const struct entity *entity)
{
    const struct sim *sim = drawing->sim;
    int32_t bones = 0;
    picture_report_skeleton(drawing->overlays->art, sim, entity,
                            &(struct skeleton_sink){NULL, count_bone, &bones});
    if (bones == 0)
        return;
    struct box body = sim->world->body(sim, entity);
    struct box plate = drawing_visible_part(
        drawing, zoom_box(drawing->zoom, (struct box){body.left - 4, body.top - 2, body.width + 8,
                                                      body.height + 2}));
    for (int32_t y = plate.top; y < plate.top + plate.height; y++)
        for (int32_t x = plate.left; x < plate.left + plate.width; x++) {
            uint8_t *pixel = &drawing->canvas->pixels[y * drawing->canvas->width + x];
            *pixel = (uint8_t)GREY(palette_brightness(*pixel) / 28);
        }
    picture_report_skeleton(drawing->overlays->art, sim, entity,
                            &(struct skeleton_sink){NULL, draw_bone, drawing});
}

void trails_visit(const struct cursor *cursor, void (*visit)(void *context, struct box body),
                  void *context)
{
    int32_t now = sim_tic(cursor->now.sim);
    int32_t tic = max32(0, now - TRAIL_TICS);
    while (tic < now && !scan_starts_soon(cursor->timeline, clock_frame(tic + 1, FRAME_FIRST)))
        tic++;
    struct scan scan = scan_aside(cursor->timeline);
    scan_aim(&scan, clock_frame(tic + 1, FRAME_FIRST), 0);
    const struct sim *sim = scan_sim(&scan);
    for (; tic < now; tic++) {
        scan.last = clock_frame(tic, FRAME_THIRD);
        scan_finish(&scan, NULL);
        struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *actor = roster_at(roster, i);
            if (!actor->removed)
                visit(context, sim->world->body(sim, actor));
        }
    }
    scan_close(&scan);
}

static void draw_trail_dot(void *context, struct box body)
{
    const struct overlay_drawing *drawing = context;
    struct point dot = box_middle(zoom_box(drawing->zoom, body));
    canvas_put(drawing->canvas, dot.x, dot.y, COLOUR_TRAIL);
}

/* A leap, as through a teleport, is left as a gap. It passes behind the selection's body. */
static void draw_route(const struct overlay_drawing *drawing, const struct route *route,
                       struct box body)
{
    int32_t longest = (drawing->sim->world->tiled ? 1 : LONGEST_STRIDE) << route->thinning;
    for (int32_t is_line = 0; is_line <= 1; is_line++)
        for (size_t i = 1; i < route->place_count; i++) {
            if (taxi_distance(route->places[i - 1], route->places[i]) > longest)
                continue;
            struct point from = zoom_place(drawing->zoom, route->places[i - 1]);
            struct point to = zoom_place(drawing->zoom, route->places[i]);
            /* A shadow first, so that it shows against any theme. */
            from.y += 1 - is_line;
            to.y += 1 - is_line;
            canvas_line(drawing->canvas, from, to, is_line ? COLOUR_ROUTE : COLOUR_GAP);
        }
    struct box seen = drawing_visible_part(drawing, body);
    for (int32_t y = seen.top; y < seen.top + seen.height; y++)
        for (int32_t x = seen.left; x < seen.left + seen.width; x++)
            canvas_put(drawing->canvas, x, y, drawing_world_pixel(drawing, x, y));
}

static void draw_pointer_above(struct canvas *canvas, struct box body)
{
    struct point tip = {box_middle(body).x, body.top - 3};
    for (int32_t row = -1; row < 2; row++) {
        canvas_fill(canvas, (struct box){tip.x - row - 1, tip.y - row, 2 * row + 3, 1}, COLOUR_GAP);
        canvas_fill(canvas, (struct box){tip.x - row, tip.y - row, 2 * row + 1, 1},
                    COLOUR_SELECTION);
    }
}

void overlays_draw_world(const struct overlays *overlays, struct canvas *canvas,
                         const struct sim *sim, const struct camera *camera)
{
    struct picture_options options = {.display = overlays->display, .shows_secrets = true};
    picture_draw(&(struct painter){canvas, overlays->art, camera, &options}, sim);
}

void overlays_draw(struct overlays *overlays, struct debugger *debugger, const struct zoom *zoom,
                   struct extent size)
{
    const struct sim *sim = debugger->cursor.now.sim;
    overlays->is_reduced = zoom->camera.zoom > 1;
    overlays_draw_world(overlays, &overlays->unenlarged, sim, &zoom->camera);
    const struct sim *ghost = debugger_ghost(debugger);
    if (ghost)
        ghost_overlay_draw(overlays, ghost, &zoom->camera);
    canvas_resize(&overlays->picture, size.width, size.height);
    canvas_paste(&overlays->picture, (struct point){0, 0}, &overlays->unenlarged,
                 zoom->magnification);

    struct overlay_drawing drawing = {overlays, &overlays->picture, zoom, sim, debugger->selection};
    const struct entity *selected = subject_find(debugger->selection, sim);
    if (selected && overlay_is_shown(overlays, OVERLAY_BONES))
        draw_skeleton(&drawing, selected);
    sim->world->debug_shapes(sim, &(struct shape_sink){draw_shape, &drawing});
    if (overlay_is_shown(overlays, OVERLAY_TRAILS) && !debugger_is_busy(debugger))
        trails_visit(&debugger->cursor, draw_trail_dot, &drawing);
    struct box body = selected ? zoom_box(zoom, sim->world->body(sim, selected)) : (struct box){0};
    if (overlays->route)
        draw_route(&drawing, overlays->route, body);
    else
        probe_overlay_draw(&drawing, &debugger->cursor.tic, probe_featured(debugger));
    if (selected)
        draw_pointer_above(drawing.canvas, body);
}

void overlays_mark_place(struct overlays *overlays, const struct zoom *zoom, struct box body)
{
    draw_pointer_above(&overlays->picture, zoom_box(zoom, body));
}

void overlays_shoot(void *context, struct debugger *debugger, const char *path, struct reply *reply)
{
    struct overlays *overlays = context;
    const struct sim *sim = debugger->cursor.now.sim;
    struct extent world = picture_extent(sim);
    int32_t times = clamp32(WIDEST_SHOT / world.width, 1, 4);
    struct extent size = {times * world.width, times * world.height};
    struct zoom zoom = zoom_make(sim, size, times - 1, (struct point){0, 0});
    overlays->display = (struct display){0};
    while (debugger_ghost_lags(debugger))
        continue;
    overlays_draw(overlays, debugger, &zoom, size);
    char cause[200];
    if (!canvas_write_png(&overlays->picture, 1, path, cause, sizeof cause))
        reply_fail(reply, "%s cannot be written: %s", path, cause);
}
