#include "ui/debugger/xray.h"

#include <math.h>
#include <string.h>

#include "screen/palette.h"
#include "view/anatomy.h"
#include "view/paint/canvas_png.h"
#include "view/picture.h"

enum {
    COLOUR_SOLID = CUBE(5, 5, 2),
    COLOUR_HIT = CUBE(5, 0, 0),
    COLOUR_DEEP_HIT = CUBE(2, 0, 0),
    COLOUR_GAP = CUBE(0, 0, 1),
    COLOUR_BRIGHT = CUBE(5, 5, 5),
    COLOUR_FOCUS = CUBE(5, 4, 1),
    COLOUR_TRAIL = CUBE(5, 1, 5),
    TRAIL_TICS = 75,
    WIDEST_SHOT = 2048,
};

struct easel {
    const struct xray *xray;
    struct canvas *canvas;
    const struct lens *lens;
    const struct sim *sim;
    struct subject focus;
};

void xray_free(struct xray *xray)
{
    canvas_free(&xray->picture);
    canvas_free(&xray->unenlarged);
}

static bool is_colourless(const struct easel *easel)
{
    return easel->xray->display.colours == COLOURS_NONE;
}

static struct box visible_part(const struct easel *easel, struct box box)
{
    return box_overlap(box, canvas_bounds(easel->canvas));
}

/* Its gaps are dark, so that it shows against any theme. */
static void draw_dotted_outline(const struct easel *easel, struct box box, uint8_t colour)
{
    struct box seen = visible_part(easel, box);
    for (int32_t y = seen.top; y < seen.top + seen.height; y++)
        for (int32_t x = seen.left; x < seen.left + seen.width; x++) {
            bool on_edge = x == box.left || x == box.left + box.width - 1 || y == box.top ||
                           y == box.top + box.height - 1;
            if (on_edge)
                canvas_put(easel->canvas, x, y,
                           (x + y - box.left - box.top) % 2 ? COLOUR_GAP : colour);
        }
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

static void draw_cross(struct canvas *canvas, struct point at, int32_t reach, uint8_t colour)
{
    for (int32_t i = -reach; i <= reach; i++) {
        canvas_put(canvas, at.x + i, at.y + i, colour);
        canvas_put(canvas, at.x + i, at.y - i, colour);
    }
}

static void draw_wire(const struct easel *easel, const struct shape *shape, uint8_t colour)
{
    struct box box = shape->box;
    struct point from = box_middle(lens_box(easel->lens, (struct box){box.left, box.top, 1, 1}));
    struct point to = box_middle(
        lens_box(easel->lens, (struct box){box.left + box.width, box.top + box.height, 1, 1}));
    int32_t length = max32(1, max32(abs32(to.x - from.x), abs32(to.y - from.y)));
    for (int32_t i = 0; i <= length; i++)
        canvas_put(easel->canvas, from.x + (to.x - from.x) * i / length,
                   from.y + (to.y - from.y) * i / length,
                   shape->live || i % 2 ? colour : COLOUR_GAP);
    canvas_fill(easel->canvas, box_around(to, 1, 1), colour);
}

/* What is at work is drawn unbroken. */
static void draw_shape(void *context, const struct shape *shape)
{
    static const uint8_t colours[LAYER_COUNT] = {[LAYER_RANGES] = CUBE(3, 1, 5),
                                                 [LAYER_RINGS] = CUBE(5, 0, 4),
                                                 [LAYER_ZONES] = CUBE(0, 5, 1),
                                                 [LAYER_WIRES] = CUBE(5, 5, 1)};
    const struct easel *easel = context;
    bool selected_object =
        easel->focus.family == FAMILY_OBJECT && subject_is(easel->focus, easel->sim, shape->owner);
    uint8_t colour = is_colourless(easel) ? COLOUR_BRIGHT : colours[shape->layer];
    if (!xray_shows(easel->xray, (int32_t)shape->layer) && !selected_object)
        return;
    struct box box = lens_box(easel->lens, shape->box);
    if (shape->form == SHAPE_LINE)
        draw_wire(easel, shape, colour);
    else if (box_is_empty(visible_part(easel, box)))
        return;
    else if (shape->form == SHAPE_RING)
        draw_ring(easel->canvas, box, !shape->live, colour);
    else if (shape->form == SHAPE_CROSS)
        draw_cross(easel->canvas, box_middle(box), 1 + easel->lens->magnification, COLOUR_BRIGHT);
    else if (shape->live)
        canvas_outline(easel->canvas, box, colour);
    else
        draw_dotted_outline(easel, box, colour);
}

static void draw_bone(void *context, struct point from, struct point to)
{
    const struct easel *easel = context;
    struct point joint = lens_point(easel->lens, from, ANATOMY_SCALE);
    canvas_line(easel->canvas, joint, lens_point(easel->lens, to, ANATOMY_SCALE), COLOUR_BRIGHT);
    canvas_put(easel->canvas, joint.x, joint.y, COLOUR_HIT);
}

static void count_bone(void *context, struct point from, struct point to)
{
    (void)from, (void)to;
    ++*(int32_t *)context;
}

/* The flesh turns to shadow, so that the bones show on any hide. */
static void draw_skeleton(struct easel *easel, const struct entity *entity)
{
    const struct sim *sim = easel->sim;
    int32_t bones = 0;
    picture_anatomy(easel->xray->art, sim, entity, &(struct anatomist){NULL, count_bone, &bones});
    if (bones == 0)
        return;
    struct box body = sim->world->body(sim, entity);
    struct box plate =
        visible_part(easel, lens_box(easel->lens, (struct box){body.left - 4, body.top - 2,
                                                               body.width + 8, body.height + 2}));
    for (int32_t y = plate.top; y < plate.top + plate.height; y++)
        for (int32_t x = plate.left; x < plate.left + plate.width; x++) {
            uint8_t *pixel = &easel->canvas->pixels[y * easel->canvas->width + x];
            *pixel = (uint8_t)GREY(palette_brightness(*pixel) / 28);
        }
    picture_anatomy(easel->xray->art, sim, entity, &(struct anatomist){NULL, draw_bone, easel});
}

/* A dot for the middle of each actor after each of the last tics. */
static void draw_trails(const struct easel *easel, const struct cursor *cursor)
{
    const struct sim *sim = timeline_sim(cursor->timeline);
    int32_t now = sim_tic(easel->sim);
    for (int32_t tic = max32(0, now - TRAIL_TICS); tic < now; tic++) {
        timeline_seek(cursor->timeline, clock_frame(tic, FRAME_THIRD));
        struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *actor = roster_at(roster, i);
            struct point dot = box_middle(lens_box(easel->lens, sim->world->body(sim, actor)));
            if (!actor->removed)
                canvas_put(easel->canvas, dot.x, dot.y, COLOUR_TRAIL);
        }
    }
    cursor_rest(cursor);
}

static void mark_solid_pixels(const struct easel *easel, struct box box)
{
    for (int32_t i = 0; i < box.width * box.height; i++) {
        struct point at = {box.left + i % box.width, box.top + i / box.width};
        if (strcmp(easel->sim->world->terrain_at(easel->sim, at), "empty") == 0)
            continue;
        struct box pixel = lens_box(easel->lens, (struct box){at.x, at.y, 1, 1});
        int32_t size = max32(1, pixel.width - 2);
        int32_t inset = pixel.width > 1;
        canvas_fill(easel->canvas, (struct box){pixel.left + inset, pixel.top + inset, size, size},
                    !inset                 ? COLOUR_HIT
                    : is_colourless(easel) ? COLOUR_GAP
                                           : COLOUR_SOLID);
    }
}

/* A miss is dotted. A hit is unbroken, with its solid pixels marked or its cell crossed out. */
static void draw_probe(const struct easel *easel, struct probe probe, bool latest)
{
    struct box box = lens_box(easel->lens, probe.box);
    if (box_is_empty(visible_part(easel, box)))
        return;
    if (!probe.solid) {
        draw_dotted_outline(easel, box, latest ? COLOUR_BRIGHT : COLOUR_MISS);
        return;
    }
    bool spacious = easel->lens->magnification * easel->lens->unit > 1;
    uint8_t colour = spacious ? COLOUR_HIT : COLOUR_DEEP_HIT;
    colour = latest || is_colourless(easel) ? COLOUR_BRIGHT : colour;
    canvas_outline(easel->canvas, box, colour);
    if (easel->sim->world->tiled)
        draw_cross(easel->canvas, box_middle(box), box.width / 4, colour);
    else
        mark_solid_pixels(easel, probe.box);
}

static void draw_probes(const struct easel *easel, const struct cursor *cursor)
{
    for (int32_t solid = 0; solid < 2; solid++)
        for (size_t i = 0; i < cursor->tic.count; i++)
            if (cursor->tic.items[i].kind == EVENT_PROBE &&
                cursor->tic.items[i].probe.solid == solid)
                draw_probe(easel, cursor->tic.items[i].probe, false);
    const struct happening *latest = cursor_happening(cursor);
    if (latest && latest->kind == EVENT_PROBE)
        draw_probe(easel, latest->probe, true);
}

static void draw_pointer_above(struct canvas *canvas, struct box body)
{
    struct point tip = {box_middle(body).x, body.top - 3};
    for (int32_t row = -1; row < 2; row++) {
        canvas_fill(canvas, (struct box){tip.x - row - 1, tip.y - row, 2 * row + 3, 1}, COLOUR_GAP);
        canvas_fill(canvas, (struct box){tip.x - row, tip.y - row, 2 * row + 1, 1}, COLOUR_FOCUS);
    }
}

void xray_draw(struct xray *xray, const struct debugger *debugger, const struct lens *lens,
               struct extent size)
{
    const struct sim *sim = debugger->cursor.now.sim;
    picture_draw(&(struct painter){&xray->unenlarged, xray->art, &lens->camera,
                                   &(struct picture_options){.display = xray->display}},
                 sim);
    canvas_resize(&xray->picture, size.width, size.height);
    canvas_paste(&xray->picture, (struct point){0, 0}, &xray->unenlarged, lens->magnification);

    struct easel easel = {xray, &xray->picture, lens, sim, debugger->focus};
    const struct entity *focus = subject_find(debugger->focus, sim);
    if (focus && xray_shows(xray, LAYER_BONES))
        draw_skeleton(&easel, focus);
    sim->world->debug_shapes(sim, &(struct shape_sink){draw_shape, &easel});
    if (xray_shows(xray, LAYER_TRAILS) && !debugger_is_busy(debugger))
        draw_trails(&easel, &debugger->cursor);
    draw_probes(&easel, &debugger->cursor);
    if (focus)
        draw_pointer_above(easel.canvas, lens_box(lens, sim->world->body(sim, focus)));
}

void xray_shoot(void *context, const struct debugger *debugger, const char *path,
                struct reply *reply)
{
    struct xray *xray = context;
    const struct sim *sim = debugger->cursor.now.sim;
    struct extent world = picture_extent(sim);
    int32_t times = clamp32(WIDEST_SHOT / world.width, 1, 4);
    struct extent size = {times * world.width, times * world.height};
    struct lens lens = lens_make(sim, size, times - 1, (struct point){0, 0});
    xray->display = (struct display){0};
    xray_draw(xray, debugger, &lens, size);
    char cause[200];
    if (!canvas_write_png(&xray->picture, 1, path, cause, sizeof cause))
        reply_fail(reply, "%s cannot be written: %s", path, cause);
}
