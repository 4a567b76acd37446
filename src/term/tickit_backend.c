#include "term/backend.h"

#include <stdlib.h>
#include <string.h>
#include <tickit.h>

#include "base/array.h"
#include "base/must.h"
#include "term/pen_plan.h"
#include "term/tty.h"

/* The bytes of "move right", and of that with an erase before it. */
enum { MOVE_BYTES = 4, ERASE_BYTES = 10 };

static const struct point nowhere = {-1, -1};

struct tickit_screen {
    const struct profile *profile;
    int fd;
    TickitTerm *term;
    TickitPen *pen_change;
    struct pen pen;
    struct point size, cursor;
    struct pen_plan plan;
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
    if (tickit->profile->display.colours != COLOURS_NONE) {
        tickit_pen_set_colour_attr(change, TICKIT_PEN_FG, pen.fg);
        tickit_pen_set_colour_attr(change, TICKIT_PEN_BG, pen.bg);
    }
    change_style(change, TICKIT_PEN_BOLD, CELL_BOLD, tickit->pen.style, pen.style);
    change_style(change, TICKIT_PEN_UNDER, CELL_UNDERLINE, tickit->pen.style, pen.style);
    change_style(change, TICKIT_PEN_REVERSE, CELL_REVERSE, tickit->pen.style, pen.style);
    tickit_term_chpen(tickit->term, change);
    tickit->pen = pen;
}

static void *tickit_open(const struct profile *profile, int fd)
{
    struct tickit_screen *tickit = must_allocate(1, sizeof *tickit);
    *tickit = (struct tickit_screen){.profile = profile, .fd = fd};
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
    return tickit;
}

static void tickit_close(void *screen)
{
    struct tickit_screen *tickit = screen;
    tickit_pen_unref(tickit->pen_change);
    tickit_term_unref(tickit->term);
    pen_plan_free(&tickit->plan);
    free(tickit->output);
    free(tickit);
}

static void tickit_resize(void *screen, struct point size)
{
    struct tickit_screen *tickit = screen;
    tickit->size = size;
    tickit->cursor = nowhere;
    tickit_term_set_size(tickit->term, size.y, size.x);
    tickit_term_clear(tickit->term);
}

static size_t tickit_shift(void *screen, int32_t top, int32_t rows, struct point by)
{
    struct tickit_screen *tickit = screen;
    size_t before = tickit->output_size;
    TickitRect area = {.top = top, .lines = rows, .cols = tickit->size.x};
    tickit_term_scrollrect(tickit->term, area, by.y, by.x);
    tickit->cursor = by.y == 0 ? (struct point){0, top + rows - 1} : nowhere;
    return tickit->output_size - before;
}

static void print_glyph(struct tickit_screen *tickit, uint32_t glyph)
{
    char bytes[8];
    tickit_term_printn(tickit->term, bytes, tickit_utf8_put(bytes, sizeof bytes, glyph));
    tickit->cursor.x++;
}

/* How many cells from `x` on are what spaces in the present pen would make them. */
static int32_t count_spaces(const struct tickit_screen *tickit, struct row row, int32_t x,
                            int32_t end)
{
    int32_t count = 0;
    while (tickit->pen.style == 0 && x + count < end && cell_is_plain(row.wanted[x + count]) &&
           row.wanted[x + count].pen.bg == tickit->pen.bg)
        count++;
    return count;
}

static void move_cursor(struct tickit_screen *tickit, struct row row, struct point to)
{
    int32_t gap = to.x - tickit->cursor.x;
    if (tickit->cursor.y != to.y)
        tickit_term_goto(tickit->term, to.y, to.x);
    else if (gap < MOVE_BYTES && count_spaces(tickit, row, tickit->cursor.x, to.x) == gap)
        while (tickit->cursor.x < to.x)
            print_glyph(tickit, ' ');
    else
        tickit_term_move(tickit->term, 0, gap);
    tickit->cursor = to;
}

/* Draws a stroke, or a long run of spaces from it on, and returns how many strokes that was. */
static int32_t draw_stroke(struct tickit_screen *tickit, struct row row, int32_t y,
                           const struct stroke *stroke, const struct stroke *end)
{
    move_cursor(tickit, row, (struct point){stroke->x, y});
    set_pen(tickit, stroke->cell.pen);
    const struct stroke *next = stroke;
    while (next < end && next->cell.glyph == ' ' && pen_same(next->cell.pen, tickit->pen) &&
           next->x - stroke->x == next - stroke)
        next++;
    if (next - stroke > ERASE_BYTES && tickit->pen.style == 0 &&
        tickit->profile->erases_in_colour) {
        tickit_term_erasech(tickit->term, (int)(next - stroke), TICKIT_NO);
        return (int32_t)(next - stroke);
    }
    print_glyph(tickit, stroke->cell.glyph);
    /* Terminals disagree on where the cursor is after the last column, or a wide character. */
    if (stroke->x + 1 == row.columns || row.wanted[stroke->x + 1].glyph == GLYPH_WIDE_TAIL)
        tickit->cursor = nowhere;
    return 1;
}

static size_t tickit_draw_row(void *screen, int32_t y, struct row row)
{
    struct tickit_screen *tickit = screen;
    size_t before = tickit->output_size;
    struct display display = tickit->profile->display;
    struct pen_plan *plan = &tickit->plan;
    pen_plan_row(plan, row, tickit->pen, !display.ascii && display.colours != COLOURS_NONE);
    if (plan->count > 0 && tickit->cursor.x > plan->strokes[0].x)
        tickit->cursor = nowhere;
    for (int32_t i = 0; i < plan->count;)
        i += draw_stroke(tickit, row, y, &plan->strokes[i], plan->strokes + plan->count);
    return tickit->output_size - before;
}

static void tickit_flush(void *screen)
{
    struct tickit_screen *tickit = screen;
    tty_write(tickit->fd, tickit->output, tickit->output_size);
    tickit->output_size = 0;
}

const struct backend tickit_backend = {
    .open = tickit_open,
    .close = tickit_close,
    .resize = tickit_resize,
    .shift = tickit_shift,
    .draw_row = tickit_draw_row,
    .flush = tickit_flush,
};
