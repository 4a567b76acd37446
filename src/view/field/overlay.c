#include "view/field/overlay.h"

#include "base/table.h"
#include "view/field/dotted.h"
#include "view/field/kind_art.h"
#include "view/field/objects.h"
#include "view/field/outline.h"
#include "worlds/field/physics/object.h"

void overlay_tool(const struct painter *painter, const struct field *field,
                  const struct object *tool, bool allowed)
{
    const char *name = object_sprite_name(tool);
    struct sprite_style style = {.flip = tool->dir == LEFT, .ghost = true};
    struct object landed = *tool;
    if (allowed)
        landed.at = object_landing(field, tool);
    bool lost = landed.at.y >= field->level->water;
    if (lost)
        landed.at.y = max32(tool->at.y, field->level->water - 1);

    struct point from = camera_feet_to_canvas(painter->camera, tool->at);
    struct point to = camera_feet_to_canvas(painter->camera, landed.at);
    dotted_line_up(painter->canvas, to, from.y + 1);
    const struct object_art *art = &kind_arts[object_kind(tool)].object;
    if (allowed && !lost && art->draw_reach)
        art->draw_reach(painter, field, &landed);
    paint_on_canvas(painter, name, to, style);
    if (!allowed || lost)
        paint_on_canvas(painter, "refusal", to, (struct sprite_style){0});
}

void overlay_cursor(const struct painter *painter, enum cursor_shape shape, struct point at)
{
    paint_sprite(painter, "cursor", at, (struct sprite_style){.image = (int32_t)shape});
}

TABLE_BEGIN(frame_looks);
static const struct frame_look {
    uint8_t colour;
    int32_t arm; /* at 1:1; they differ in this too, for a terminal with no colours */
} frame_looks[] = {
    [ROW(FRAME_CHOSEN)] = {CUBE(5, 5, 5), 2},
    [ROW(FRAME_POINTED)] = {CUBE(5, 5, 0), 4},
    [ROW(FRAME_RECEIVER)] = {CUBE(0, 5, 0), 7},
};
TABLE_END(frame_looks, FRAME_KIND_COUNT);

/* The corners of the ring of pixels that lies just inside a box. */
static void draw_corners(struct canvas *canvas, struct box box, int32_t arm, uint8_t colour)
{
    enum { CORNERS = 4 };
    for (int32_t i = 0; i < CORNERS; i++) {
        struct point corner = {box.left + i % 2 * (box.width - 1),
                               box.top + i / 2 * (box.height - 1)};
        for (int32_t along = 0; along < arm; along++) {
            canvas_put(canvas, corner.x + (i % 2 ? -along : along), corner.y, colour);
            canvas_put(canvas, corner.x, corner.y + (i / 2 ? -along : along), colour);
        }
    }
}

static struct box steadied(struct frame_memory *memory, const struct entity *entity, int32_t zoom,
                           struct box outline)
{
    if (memory->kind == entity->kind && memory->id == entity->id &&
        memory->state == entity->state && memory->zoom == zoom)
        outline = box_around_both(outline, memory->outline);
    *memory = (struct frame_memory){entity->kind, entity->id, entity->state, zoom, outline};
    return outline;
}

struct box overlay_frame(const struct painter *painter, const struct field *field,
                         const struct entity *entity, enum frame_kind kind,
                         struct frame_memory *memory)
{
    int32_t zoom = painter->camera->zoom;
    struct box box = steadied(memory, entity, zoom, outline_measure(painter, field, entity));
    struct point feet = outline_feet(painter->camera, entity);
    box.left += feet.x;
    box.top += feet.y;
    const struct frame_look *look = &frame_looks[kind];
    int32_t arm = max32(2, min32(ceiling_div(look->arm, zoom), min32(box.width, box.height) / 2));
    draw_corners(painter->canvas, box_grown(box, 2, 2), arm + 1, COLOUR_OUTLINE);
    draw_corners(painter->canvas, box_grown(box, 1, 1), arm, look->colour);
    return box;
}

void overlay_frame_notch(const struct painter *painter, struct box framed, struct point cursor)
{
    struct point at = {camera_to_canvas(painter->camera, cursor).x, framed.top + framed.height};
    canvas_fill(painter->canvas, (struct box){at.x - 1, at.y, 3, 2}, COLOUR_OUTLINE);
    canvas_put(painter->canvas, at.x, at.y, frame_looks[FRAME_POINTED].colour);
}

void overlay_selection(const struct painter *painter, struct box body)
{
    paint_standing(painter, "selection", (struct point){body.left + body.width / 2, body.top - 1},
                   (struct sprite_style){0});
}
