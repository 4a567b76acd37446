#include "ui/debugger/picture/drawing.h"

bool drawing_is_colourless(const struct overlay_drawing *drawing)
{
    return drawing->overlays->display.colours == COLOURS_NONE;
}

struct box drawing_visible_part(const struct overlay_drawing *drawing, struct box box)
{
    return box_overlap(box, canvas_bounds(drawing->canvas));
}

void draw_dotted_outline(const struct overlay_drawing *drawing, struct box box, uint8_t colour)
{
    struct box seen = drawing_visible_part(drawing, box);
    for (int32_t y = seen.top; y < seen.top + seen.height; y++)
        for (int32_t x = seen.left; x < seen.left + seen.width; x++) {
            bool on_edge = x == box.left || x == box.left + box.width - 1 || y == box.top ||
                           y == box.top + box.height - 1;
            if (on_edge)
                canvas_put(drawing->canvas, x, y,
                           (x + y - box.left - box.top) % 2 ? COLOUR_GAP : colour);
        }
}

void draw_cross(struct canvas *canvas, struct point at, int32_t reach, uint8_t colour)
{
    for (int32_t i = -reach; i <= reach; i++) {
        canvas_put(canvas, at.x + i, at.y + i, colour);
        canvas_put(canvas, at.x + i, at.y - i, colour);
    }
}
