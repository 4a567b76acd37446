#include "term/backend/backend.h"

#include <stdlib.h>
#include <string.h>
#include <tickit.h>
#include <wchar.h>

#include "base/array.h"
#include "base/must.h"
#include "term/backend/cursor_motion.h"
#include "term/backend/draw_order.h"
#include "term/device/tty.h"

/* Erasing and moving on takes this many bytes. A change of pen usually becomes a move. */
enum { ERASE_BYTES = 10, PEN_BYTES = 3 };

struct tickit_screen {
    const struct capabilities *capabilities;
    int fd;
    TickitTerm *term;
    TickitPen *pen_change;
    struct pen pen;
    struct point size, cursor;
    char *output; /* not yet written */
    size_t output_size, output_capacity;
};

/* libtickit's own output ignores short writes. */
static void collect_output(TickitTerm *term, const char *bytes, size_t size, void *screen)
{
    (void)term;
    struct tickit_screen *tickit = screen;
    if (!bytes || size == 0)
        return;
    tickit->output = must(
        array_reserve(tickit->output, &tickit->output_capacity, tickit->output_size + size, 1));
    memcpy(tickit->output + tickit->output_size, bytes, size);
    tickit->output_size += size;
}

static void change_style(TickitPen *change, TickitPenAttr attribute, enum cell_style style,
                         uint8_t from, uint8_t to)
{
    if ((from ^ to) & style)
        tickit_pen_set_bool_attr(change, attribute, to & style);
}

static void set_pen(struct tickit_screen *tickit, struct pen pen)
{
    if (pen_same(pen, tickit->pen))
        return;
    TickitPen *change = tickit->pen_change;
    tickit_pen_clear(change);
    if (tickit->capabilities->display.colours != COLOURS_NONE) {
        tickit_pen_set_colour_attr(change, TICKIT_PEN_FG, pen.fg);
        tickit_pen_set_colour_attr(change, TICKIT_PEN_BG, pen.bg);
    }
    change_style(change, TICKIT_PEN_BOLD, CELL_BOLD, tickit->pen.style, pen.style);
    change_style(change, TICKIT_PEN_UNDER, CELL_UNDERLINE, tickit->pen.style, pen.style);
    change_style(change, TICKIT_PEN_REVERSE, CELL_REVERSE, tickit->pen.style, pen.style);
    tickit_term_chpen(tickit->term, change);
    tickit->pen = pen;
}

static void flush_output(struct tickit_screen *tickit)
{
    tty_write(tickit->fd, tickit->output, tickit->output_size);
    tickit->output_size = 0;
}

static void *tickit_open(const struct capabilities *capabilities, int fd)
{
    struct tickit_screen *tickit = must_allocate(1, sizeof *tickit);
    *tickit = (struct tickit_screen){.capabilities = capabilities, .fd = fd};
    /* Only this name gets the driver that can shift rows. */
    tickit->term = must(tickit_term_build(&(struct TickitTermBuilder){
        .termtype = "xterm", .output_func = collect_output, .output_func_user = tickit}));
    /* The driver opens with questions, whose answers nobody would read, and by setting mode 69. */
    tickit->output_size = 0;
    tickit->pen_change = must(tickit_pen_new());
    tickit_term_setctl_int(tickit->term, TICKIT_TERMCTL_ALTSCREEN, 1);
    tickit_term_setctl_int(tickit->term, TICKIT_TERMCTL_CURSORVIS, 0);
    tickit_term_setpen(tickit->term, tickit->pen_change);
    set_pen(tickit, (struct pen){.fg = 7});
    /* Restoring clears the screen, which must be the alternate one even if no picture comes. */
    flush_output(tickit);
    return tickit;
}

static void tickit_close(void *screen)
{
    struct tickit_screen *tickit = screen;
    tickit_pen_unref(tickit->pen_change);
    tickit_term_unref(tickit->term);
    free(tickit->output);
    free(tickit);
}

static void tickit_resize(void *screen, struct point size)
{
    struct tickit_screen *tickit = screen;
    tickit->size = size;
    tickit->cursor = CURSOR_UNKNOWN;
    tickit_term_set_size(tickit->term, size.y, size.x);
    tickit_term_clear(tickit->term);
}

static void repeat(struct tickit_screen *tickit, const char *bytes, int32_t count)
{
    for (; count > 0; count--)
        tickit_term_print(tickit->term, bytes);
}

static void move_cursor(struct tickit_screen *tickit, struct point to)
{
    int32_t right = to.x - tickit->cursor.x;
    int32_t down = to.y - tickit->cursor.y;
    bool known = tickit->cursor.x >= 0;
    tickit->cursor = to;
    if (!known || cursor_absolute_bytes(to) <= cursor_relative_bytes(right, down)) {
        tickit_term_goto(tickit->term, to.y, to.x);
        return;
    }
    if (down >= -MOST_REVERSE_INDEXES && down <= MOST_LINE_FEEDS) {
        repeat(tickit, down > 0 ? "\n" : "\033M", abs32(down));
        down = 0;
    }
    if (right < 0 && right >= -MOST_BACKSPACES) {
        repeat(tickit, "\b", -right);
        right = 0;
    }
    tickit_term_move(tickit->term, down, right);
}

static size_t tickit_shift(void *screen, int32_t top, int32_t rows, struct point by)
{
    struct tickit_screen *tickit = screen;
    size_t before = tickit->output_size;
    if (by.y != 0) {
        TickitRect area = {.top = top, .lines = rows, .cols = tickit->size.x};
        tickit_term_scrollrect(tickit->term, area, by.y, 0);
        tickit->cursor = CURSOR_UNKNOWN;
    }
    /* scrollrect would address each row afresh, where a line feed will do. */
    for (int32_t y = top; by.x != 0 && y < top + rows; y++) {
        move_cursor(tickit, (struct point){0, y});
        tickit_term_printf(tickit->term, "\033[%d%c", abs32(by.x), by.x > 0 ? 'P' : '@');
    }
    return tickit->output_size - before;
}

static void print_run(void *screen, struct glyph_run run)
{
    struct tickit_screen *tickit = screen;
    move_cursor(tickit, run.at);
    set_pen(tickit, run.cell.pen);
    if (cell_is_plain(run.cell) && run.count > ERASE_BYTES &&
        tickit->capabilities->erases_in_colour) {
        tickit_term_erasech(tickit->term, run.count, TICKIT_NO);
        return;
    }
    char glyph[8] = "";
    tickit_utf8_put(glyph, sizeof glyph, run.cell.glyph);
    repeat(tickit, glyph, run.count);
    tickit->cursor.x += run.count;
    /* Terminals disagree on where the cursor is after the last column, or a wide character. */
    if (tickit->cursor.x == tickit->size.x || wcwidth((wchar_t)run.cell.glyph) > 1)
        tickit->cursor = CURSOR_UNKNOWN;
}

static size_t tickit_draw(void *screen, struct screen_change change)
{
    struct tickit_screen *tickit = screen;
    size_t before = tickit->output_size;
    draw_in_cheap_order(change,
                        &(struct run_printer){tickit, tickit->pen, &tickit->cursor, print_run});
    size_t bytes = tickit->output_size - before;
    flush_output(tickit);
    /* If another program moves the cursor, only one picture suffers. */
    tickit->cursor = CURSOR_UNKNOWN;
    return bytes;
}

const struct backend tickit_backend = {
    .open = tickit_open,
    .close = tickit_close,
    .resize = tickit_resize,
    .shift = tickit_shift,
    .draw = tickit_draw,
    .pen_bytes = PEN_BYTES,
};
