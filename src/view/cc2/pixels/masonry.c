#include "view/cc2/pixels/masonry.h"

#include "view/paint/noise.h"

enum { MORTAR = GREY(0), DARKEST_FACE = GREY(3), FACES = 3, LIT_EDGE = 2, MOSS = CUBE(0, 1, 1) };

/* It is lit from above, like the walls of the level. A few have moss on them. */
static void draw_stone(struct canvas *canvas, struct box stone, struct point number)
{
    enum { MOSS_RARITY = 9 };
    uint8_t face = (uint8_t)(DARKEST_FACE + noise_below(number.x, number.y, FACES));
    canvas_fill(canvas, stone, face);
    canvas_fill(canvas, (struct box){stone.left, stone.top, stone.width, 1}, face + LIT_EDGE);
    if (noise_below(number.y, number.x, MOSS_RARITY) != 0)
        return;
    for (int32_t x = 0; x < stone.width / 2; x++) {
        int32_t length = 1 + noise_below(x / 2, number.x, stone.height / 3 + 1);
        canvas_fill(canvas, (struct box){stone.left + x, stone.top, 1, length}, MOSS);
    }
}

void masonry_fill(struct canvas *canvas, struct point origin, int32_t length)
{
    int32_t height = length / 2;
    canvas_fill(canvas, canvas_bounds(canvas), MORTAR);
    for (int32_t course = floor_div(origin.y, height); course * height < origin.y + canvas->height;
         course++) {
        int32_t left = origin.x + wrapped(course, 2) * length / 2;
        for (int32_t i = floor_div(left, length); i * length < left + canvas->width; i++)
            draw_stone(
                canvas,
                (struct box){i * length - left, course * height - origin.y, length - 1, height - 1},
                (struct point){i, course});
    }
}
