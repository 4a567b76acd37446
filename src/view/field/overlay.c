#include "view/field/overlay.h"

#include "view/field/dotted.h"
#include "view/field/kind_art.h"
#include "worlds/field/physics/object.h"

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

void overlay_selection(const struct painter *painter, struct box body)
{
    paint_standing(painter, "selection", (struct point){body.left + body.width / 2, body.top - 1},
                   (struct sprite_style){0});
}
