#include "view/field/overlay.h"

#include <math.h>

#include "screen/palette.h"
#include "worlds/field/physics/object.h"

/* Dark on a light picture and light on a dark one. */
static void put_contrasting(struct canvas *canvas, int32_t x, int32_t y)
{
    enum { LIGHT = 175 };
    if (!box_contains(canvas_bounds(canvas), (struct point){x, y}))
        return;
    uint8_t *pixel = &canvas->pixels[y * canvas->width + x];
    *pixel = palette_brightness(*pixel) > LIGHT ? GREY(4) : CUBE(5, 5, 5);
}

static void draw_dotted_ring(const struct painter *painter, struct point world, int32_t radius)
{
    enum { DOT_GAP = 3 };
    struct point centre = camera_to_canvas(painter->camera, world);
    float reach = (float)radius / (float)painter->camera->zoom;
    int32_t dots = 4 * max32(1, (int32_t)(reach * (float)M_PI / 2 / DOT_GAP));
    for (int32_t i = 0; i < dots; i++) {
        float angle = 2 * (float)M_PI * (float)i / (float)dots;
        put_contrasting(painter->canvas, centre.x + (int32_t)lroundf(cosf(angle) * reach),
                        centre.y + (int32_t)lroundf(sinf(angle) * reach));
    }
}

static void draw_dotted_box(const struct painter *painter, struct box world)
{
    struct box box = camera_box_to_canvas(painter->camera, world);
    for (int32_t x = 0; x < box.width; x += 2) {
        put_contrasting(painter->canvas, box.left + x, box.top);
        put_contrasting(painter->canvas, box.left + x, box.top + box.height - 1);
    }
    for (int32_t y = 2; y < box.height - 1; y += 2) {
        put_contrasting(painter->canvas, box.left, box.top + y);
        put_contrasting(painter->canvas, box.left + box.width - 1, box.top + y);
    }
}

static void draw_reach(const struct painter *painter, const struct field *field,
                       const struct object *tool)
{
    struct box reach = object_reach(field, tool);
    reach.top -= WEASEL_CENTRE;
    switch (object_kind(tool)) {
    case KIND_MINE:
        draw_dotted_ring(painter, tool->at, field->tuning.mine.radius);
        break;
    case KIND_DYNAMITE:
        draw_dotted_ring(painter, tool->at, field->tuning.dynamite.radius);
        break;
    case KIND_CANNON:
        draw_dotted_ring(painter, (struct point){tool->at.x, tool->at.y - WEASEL_CENTRE},
                         field->tuning.cannon_range);
        break;
    case KIND_FAN:
    case KIND_FLAMETHROWER:
        draw_dotted_box(painter, reach);
        break;
    default:
        break;
    }
}

void overlay_tool(const struct painter *painter, const struct field *field,
                  const struct object *tool, bool allowed)
{
    const char *name = field_types[object_kind(tool)]->name;
    struct sprite_style style = {.flip = tool->dir == LEFT, .ghost = true};
    struct object landed = *tool;
    if (allowed)
        landed.at = object_landing(field, tool);
    bool lost = landed.at.y >= field->level->water;
    if (lost)
        landed.at.y = max32(tool->at.y, field->level->water - 1);

    struct point from = camera_footing(painter->camera, tool->at);
    struct point to = camera_footing(painter->camera, landed.at);
    for (int32_t y = to.y; y > from.y + 1; y -= 3)
        put_contrasting(painter->canvas, to.x, y);
    if (allowed && !lost)
        draw_reach(painter, field, &landed);
    paint_on_canvas(painter, name, to, style);
    if (!allowed || lost)
        paint_on_canvas(painter, "refusal", to, (struct sprite_style){0});
}

void overlay_cursor(const struct painter *painter, enum cursor_shape shape, struct point at)
{
    paint_sprite(painter, "cursor", at, (struct sprite_style){.image = (int32_t)shape});
}

void overlay_selection(const struct painter *painter, struct box body)
{
    paint_standing(painter, "selection", (struct point){body.left + body.width / 2, body.top - 1},
                   (struct sprite_style){0});
}
