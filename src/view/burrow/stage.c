#include "view/burrow/stage.h"

enum { LARGEST_SIDE = BURROW_CELL_PIXELS / BURROW_CLOSEST_DRAWN };

struct box stage_square(const struct stage *stage, struct point middle)
{
    struct point at = camera_to_canvas(stage->painter->camera, middle);
    return (struct box){at.x - stage->side / 2, at.y - stage->side / 2, stage->side, stage->side};
}

static struct point turned_within(struct point pixel, int32_t side, struct stamp stamp)
{
    if (stamp.flip)
        pixel.x = side - 1 - pixel.x;
    for (enum turn turn = TURN_AHEAD; turn < stamp.turn; turn++)
        pixel = (struct point){side - 1 - pixel.y, pixel.x};
    return pixel;
}

void stage_stamp_around(const struct stage *stage, struct point middle, struct stamp stamp)
{
    const struct painter *painter = stage->painter;
    const struct sprite *sprite = art_sprite(painter->art, stamp.name);
    uint8_t pixels[LARGEST_SIDE * LARGEST_SIDE] = {INK_CLEAR};
    struct canvas upright = {stage->side, stage->side, pixels};
    struct sprite_style style = {painter->camera->zoom, stamp.image,
                                 .plain = painter_is_plain(painter)};
    sprite_draw(&upright, sprite, sprite_drawing(sprite, style.zoom)->anchor, style);

    struct box square = stage_square(stage, middle);
    for (struct point from = {0, 0}; from.y < stage->side; from.y++) {
        for (from.x = 0; from.x < stage->side; from.x++) {
            uint8_t colour = pixels[from.y * stage->side + from.x];
            struct point to = turned_within(from, stage->side, stamp);
            if (colour != INK_CLEAR)
                canvas_put(painter->canvas, square.left + to.x, square.top + to.y, colour);
        }
    }
}

void stage_stamp(const struct stage *stage, struct point cell, struct stamp stamp)
{
    stage_stamp_around(stage, burrow_cell_middle(cell), stamp);
}
