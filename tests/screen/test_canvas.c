#include "screen/canvas.h"
#include "screen/palette.h"
#include "support/suite.h"

START_TEST(the_palette_is_that_of_xterm)
{
    ck_assert_mem_eq(&((struct rgb[]){palette_rgb(166)}), ((uint8_t[]){215, 95, 0}), 3);
    ck_assert_mem_eq(&((struct rgb[]){palette_rgb(255)}), ((uint8_t[]){238, 238, 238}), 3);
    for (int32_t colour = CUBE(0, 0, 0); colour <= UINT8_MAX; colour++)
        ck_assert_int_eq(palette_nearest(palette_rgb((uint8_t)colour)), colour);
    ck_assert_int_eq(palette_nearest((struct rgb){200, 110, 20}), 166);
    ck_assert_int_eq(palette_mix(CUBE(0, 0, 0), CUBE(5, 5, 5), 50), GREY(12));
}
END_TEST

START_TEST(drawing_is_clipped)
{
    struct canvas canvas = {0};
    canvas_resize(&canvas, 4, 3);
    canvas_fill(&canvas, (struct box){-5, -5, 50, 50}, '.');
    canvas_outline(&canvas, (struct box){2, -1, 9, 3}, 'o');
    canvas_line(&canvas, (struct point){-2, -1}, (struct point){3, 4}, 'x');
    ck_assert_mem_eq(canvas.pixels, "..o.x.oo.x..", 12);
    canvas_free(&canvas);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_palette_is_that_of_xterm);
    add_test(suite, drawing_is_clipped);
}
