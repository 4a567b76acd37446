#include "view/field/pounce.h"

#include "screen/palette.h"
#include "view/field/dotted.h"
#include "worlds/field/cat/cat.h"

enum {
    COLOUR_PATH = CUBE(5, 5, 0),
    COLOUR_CATCH = CUBE(5, 1, 5),
    COLOUR_MISHAP = CUBE(5, 1, 1),
    COLOUR_SNORE = CUBE(5, 5, 5),
    COLOUR_EDGE = GREY(1),
};

/* A mark is drawn twice: first its dark edge, and then itself. */
struct brush {
    const struct painter *painter;
    uint8_t colour;
    bool edging;
    struct box spared; /* the cat, on the canvas */
};

static void darken(const struct brush *brush, struct point at)
{
    enum { DARK = 90, SHADE = 60 };
    struct canvas *canvas = brush->painter->canvas;
    if (!box_contains(canvas_bounds(canvas), at) || box_contains(brush->spared, at))
        return;
    uint8_t *pixel = &canvas->pixels[at.y * canvas->width + at.x];
    if (palette_brightness(*pixel) > DARK)
        *pixel = painter_is_plain(brush->painter) ? COLOUR_EDGE
                                                  : palette_mix(*pixel, COLOUR_EDGE, SHADE);
}

static void dab(const struct brush *brush, int32_t x, int32_t y)
{
    if (box_contains(brush->spared, (struct point){x, y}))
        return;
    if (!brush->edging) {
        canvas_put(brush->painter->canvas, x, y, brush->colour);
        return;
    }
    darken(brush, (struct point){x, y + 1});
    if (painter_is_plain(brush->painter)) {
        darken(brush, (struct point){x, y - 1});
        darken(brush, (struct point){x - 1, y});
        darken(brush, (struct point){x + 1, y});
    }
}

static struct point centre_on_canvas(const struct brush *brush, struct point feet)
{
    return camera_to_canvas(brush->painter->camera, (struct point){feet.x, feet.y - CAT_CENTRE});
}

/* Dabs one pixel in every `gap` of the path between two times. It counts from the end, so that the
 * dabs keep still as the cat comes on. */
static void trace(const struct brush *brush, const struct cat_forecast *forecast, int32_t from,
                  int32_t to, int32_t gap)
{
    struct point last = centre_on_canvas(brush, forecast->path[to]);
    dab(brush, last.x, last.y);
    for (int32_t time = to - 1; time >= from; time--) {
        struct point at = centre_on_canvas(brush, forecast->path[time]);
        if (max32(abs32(at.x - last.x), abs32(at.y - last.y)) >= gap) {
            dab(brush, at.x, at.y);
            last = at;
        }
    }
}

/* The time on its path as far as which the leap is drawn solid. */
static int32_t filled_until(const struct cat *cat, const struct cat_forecast *forecast)
{
    if (forecast->leaps_in == 0)
        return forecast->ends_in;
    if (cat_state(cat) != CAT_SHIMMYING)
        return forecast->leaps_in;
    int32_t waited = min32(cat->actor.entity.timer, FORECAST_FRAMES);
    return forecast->leaps_in +
           (forecast->ends_in - forecast->leaps_in) * waited / (waited + forecast->leaps_in);
}

static void draw_path(const struct brush *brush, const struct cat *cat,
                      const struct cat_forecast *forecast)
{
    enum { SOLID = 1, DOTTED = 2, WALKED = 4 };
    bool leaps = forecast->leaps_in != NO_LEAP;
    trace(brush, forecast, 0, leaps ? forecast->leaps_in : forecast->ends_in, WALKED);
    if (!leaps)
        return;
    trace(brush, forecast, forecast->leaps_in, forecast->ends_in, DOTTED);
    trace(brush, forecast, forecast->leaps_in, filled_until(cat, forecast), SOLID);
}

static void draw_tray(const struct brush *brush, struct point feet)
{
    const struct camera *camera = brush->painter->camera;
    struct point at = camera_feet_to_canvas(camera, feet);
    int32_t half = max32(2, CAT_WIDTH / 2 / camera->zoom);
    for (int32_t x = -half; x <= half; x++)
        dab(brush, at.x + x, at.y);
    dab(brush, at.x - half, at.y - 1);
    dab(brush, at.x + half, at.y - 1);
}

static void draw_cross(struct brush brush, struct point feet)
{
    enum { ARM = 2 };
    struct point at = centre_on_canvas(&brush, feet);
    brush.colour = COLOUR_MISHAP;
    for (int32_t i = -ARM; i <= ARM; i++) {
        dab(&brush, at.x + i, at.y + i);
        dab(&brush, at.x + i, at.y - i);
    }
}

static void draw_brackets(struct brush brush, const struct actor *prey)
{
    struct box box = box_grown(camera_box_to_canvas(brush.painter->camera, actor_body(prey)), 2, 1);
    int32_t right = box.left + box.width - 1;
    int32_t bottom = box.top + box.height - 1;
    brush.colour = COLOUR_CATCH;
    for (int32_t y = box.top; y <= bottom; y++) {
        int32_t serif = y == box.top || y == bottom ? 1 : 0;
        for (int32_t in = 0; in <= serif; in++) {
            dab(&brush, box.left + in, y);
            dab(&brush, right - in, y);
        }
    }
}

static void draw_marks(const struct brush *brush, const struct field *field, const struct cat *cat,
                       const struct cat_forecast *forecast)
{
    struct point end = forecast->path[forecast->ends_in];
    const union actor_slot *prey = field_actor(field, forecast->prey);
    draw_path(brush, cat, forecast);
    if (forecast->fate == FATE_LANDS && forecast->leaps_in != NO_LEAP)
        draw_tray(brush, end);
    else if (forecast->fate == FATE_SWIMS)
        draw_cross(*brush, end);
    else if (forecast->fate == FATE_BLOCKED && field->state->dot.on)
        draw_cross(*brush, (struct point){
                               end.x + sign32(field->state->dot.at.x - end.x) * CAT_WIDTH, end.y});
    if (prey)
        draw_brackets(*brush, &prey->actor);
}

void pounce_draw(const struct painter *painter, const struct field *field,
                 const struct cat_forecast *forecast)
{
    const union actor_slot *slot = field_actor(field, forecast->cat);
    if (!slot)
        return;
    struct brush brush = {painter, forecast->prey == NOBODY ? COLOUR_PATH : COLOUR_CATCH,
                          .edging = true,
                          camera_box_to_canvas(painter->camera, actor_body(&slot->actor))};
    draw_marks(&brush, field, &slot->cat, forecast);
    brush.edging = false;
    draw_marks(&brush, field, &slot->cat, forecast);
}

void pounce_draw_reach(const struct painter *painter, const struct field *field,
                       const struct cat *cat)
{
    enum cat_state state = cat_state(cat);
    if (state != CAT_LEAPING && state != CAT_FALLING && state != CAT_ACTING)
        dotted_ring(painter, cat_centre(cat), field->tuning.cat_range);
}

static void draw_snore(const struct brush *brush, struct point corner)
{
    enum { SIDE = 4 };
    for (int32_t i = 0; i < SIDE; i++) {
        dab(brush, corner.x + i, corner.y);
        dab(brush, corner.x + i, corner.y - i);
        dab(brush, corner.x + i, corner.y - SIDE + 1);
    }
}

void pounce_draw_stale_dot(const struct painter *painter, struct point dot)
{
    struct point at = camera_to_canvas(painter->camera, dot);
    struct point corner = {at.x + 2, at.y - 3};
    draw_snore(&(struct brush){painter, .edging = true}, corner);
    draw_snore(&(struct brush){painter, .colour = COLOUR_SNORE}, corner);
}
