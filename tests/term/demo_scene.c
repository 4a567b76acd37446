#include "term/demo_scene.h"

#include "sim/random.h"

static uint8_t pixel_at(int32_t x, int32_t y, int32_t tic)
{
    uint32_t noise = random_scramble((uint32_t)(x * 1000 + y));
    if (y >= 8 && y < 14 && (uint32_t)(x - tic) % 16 < 5)
        return y == 9 ? CUBE(5, 5, 5) : CUBE(5, 2, 0);
    if (y < 14)
        return (uint8_t)CUBE(0, (uint32_t)y / 3 % 4, 4);
    /* Together these rows need more colour pairs than COLOR_PAIR can name. */
    return (uint8_t)(y < 22 ? 16 + noise % 240 : CUBE(2, 1, 0) + 36 * (noise % 5 == 0));
}

static void paint_samples(struct cells *cells)
{
    static const struct {
        const char *text;
        struct pen pen;
    } samples[] = {
        {"plain ", {GREY(20), GREY(1), 0}},
        {"bold ", {CUBE(5, 5, 0), GREY(1), CELL_BOLD}},
        {"under line", {CUBE(0, 5, 5), GREY(1), CELL_UNDERLINE}},
        {" reverse ", {GREY(20), GREY(1), CELL_REVERSE}},
        {" chosen ", {GREY(0), CUBE(5, 4, 0), 0}},
        {" faint ", {GREY(6), GREY(1), 0}},
        {"┌─→ café 鼬鼠", {GREY(20), GREY(1), 0}},
    };
    struct point at = {0, 0};
    cells_fill(cells, (struct box){0, 0, cells->columns, 1}, samples[0].pen);
    for (size_t i = 0; i < sizeof samples / sizeof samples[0]; i++)
        at.x += cells_text(cells, at, cells->columns, samples[i].pen, samples[i].text);
}

void demo_scene_paint(struct cells *cells, struct point camera, int32_t tic)
{
    cells->band = (struct picture_band){1, cells->rows - 3, camera};
    struct canvas canvas = {0};
    canvas_resize(&canvas, cells->columns, 2 * cells->band.rows);
    for (int32_t y = 0; y < canvas.height; y++)
        for (int32_t x = 0; x < canvas.width; x++)
            canvas_put(&canvas, x, y, pixel_at(x + camera.x, y + 2 * camera.y, tic));
    cells_picture(cells, (struct point){0, 1}, &canvas);
    canvas_free(&canvas);
    /* A label that travels with the world, so that shifts meet wide characters. */
    cells_text(cells, (struct point){30 - camera.x, clamp32(13 - camera.y, 1, cells->band.rows)}, 9,
               (struct pen){GREY(23), GREY(0), 0}, "鼬 nest");
    paint_samples(cells);
}
