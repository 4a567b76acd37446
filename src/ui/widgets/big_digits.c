#include "ui/widgets/big_digits.h"

#include <string.h>

#include "base/array.h"

static const char characters[] = "0123456789-";
/* clang-format off */
static const char *const shapes[] = {
    "### ##  ### ### # # ### ### ### ### ###     ",
    "# #  #    #   # # # #   #     # # # # #     ",
    "# #  #  ###  ## ### ### ###   # ### ### ### ",
    "# #  #  #     #   #   # # #   # # #   #     ",
    "### ### ### ###   # ### ###   # ### ###     ",
};
/* clang-format on */

void big_digits_paint(struct cells *cells, struct box box, struct pen pen, const char *text)
{
    int32_t width = BIG_DIGIT_COLUMNS * (int32_t)strlen(text);
    if (width > box.width || cells->display.ascii) {
        cells_text(cells, (struct point){box.left, box.top}, box.width, pen, text);
        return;
    }
    struct canvas canvas = {0};
    canvas_resize(&canvas, width, 2 * BIG_DIGIT_ROWS);
    canvas_fill(&canvas, canvas_bounds(&canvas), pen.bg);
    for (int32_t x = 0; x < width; x++) {
        size_t shape = (size_t)(strchr(characters, text[x / BIG_DIGIT_COLUMNS]) - characters);
        size_t column = shape * BIG_DIGIT_COLUMNS + (size_t)(x % BIG_DIGIT_COLUMNS);
        for (int32_t y = 0; y < (int32_t)COUNT_OF(shapes); y++)
            if (shapes[y][column] == '#')
                canvas_put(&canvas, x, y, pen.fg);
    }
    cells_picture(cells, (struct point){box.left, box.top}, &canvas);
    canvas_free(&canvas);
}
