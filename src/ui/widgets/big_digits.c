#include "ui/widgets/big_digits.h"

#include <string.h>
#include <wchar.h>

static const char characters[] = "0123456789-";
static const wchar_t *const shapes[BIG_DIGIT_ROWS] = {
    L"┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓   ",
    L"┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫╺━╸",
    L"┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛   ",
};

void big_digits_paint(struct cells *cells, struct box box, struct pen pen, const char *text)
{
    int32_t width = BIG_DIGIT_COLUMNS * (int32_t)strlen(text);
    if (width > box.width || cells->display.ascii) {
        cells_text(cells, (struct point){box.left, box.top + 1}, box.width, pen, text);
        return;
    }
    for (int32_t x = 0; x < width; x++) {
        size_t shape = (size_t)(strchr(characters, text[x / BIG_DIGIT_COLUMNS]) - characters);
        size_t column = shape * BIG_DIGIT_COLUMNS + (size_t)(x % BIG_DIGIT_COLUMNS);
        for (int32_t y = 0; y < BIG_DIGIT_ROWS; y++)
            cells_put(cells, (struct point){box.left + x, box.top + y}, (uint32_t)shapes[y][column],
                      pen);
    }
}
