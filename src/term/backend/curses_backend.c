#include "term/backend/backend.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"

/* Last, since it makes macros of many common words. */
#include <curses.h>

/* ncurses sends both colours whenever either changes. */
enum { PEN_BYTES = 21 };

struct curses_screen {
    SCREEN *screen;
    FILE *output;
    bool coloured;
};

static void *curses_open(const struct capabilities *capabilities, int fd)
{
    FILE *output = fdopen(fd, "w");
    if (!output)
        return NULL;
    use_env(FALSE);
    use_tioctl(TRUE);
    SCREEN *screen = newterm(capabilities->name, output, stdin);
    if (!screen)
        return NULL;
    struct curses_screen *curses = must_allocate(1, sizeof *curses);
    *curses = (struct curses_screen){screen, output, capabilities->display.colours != COLOURS_NONE};
    if (curses->coloured)
        start_color();
    /* newterm has switched the keys that raise signals back on. */
    raw();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
    return curses;
}

static void curses_close(void *screen)
{
    struct curses_screen *curses = screen;
    endwin();
    delscreen(curses->screen);
    /* The descriptor is the caller's, and must outlive the stream. */
    int fd = fileno(curses->output);
    int kept = dup(fd);
    fclose(curses->output);
    dup2(kept, fd);
    close(kept);
    free(curses);
}

static void curses_resize(void *screen, struct point size)
{
    (void)screen;
    resize_term(size.y, size.x);
    clear();
}

static attr_t attributes_of(struct pen pen)
{
    return (pen.style & CELL_BOLD ? A_BOLD : 0) | (pen.style & CELL_UNDERLINE ? A_UNDERLINE : 0) |
           (pen.style & CELL_REVERSE ? A_REVERSE : 0);
}

static size_t draw_row(const struct curses_screen *curses, int32_t y, struct row_change row)
{
    struct pen last = {0};
    int pair = 0;
    for (int32_t x = 0; x < row.columns; x++) {
        if (!row_needs_drawing(row, x))
            continue;
        struct cell cell = row.wanted[x];
        /* A space can keep the last foreground. It never has its background as that, so that eight
         * colours fit in 63 pairs. */
        if (cell_is_plain(cell))
            cell.pen.fg = last.fg == cell.pen.bg ? cell.pen.bg ^ 1U : last.fg;
        if (curses->coloured && (pair == 0 || !pen_same(cell.pen, last)))
            pair = max32(alloc_pair(cell.pen.fg, cell.pen.bg), 0);
        last = cell.pen;
        cchar_t character;
        setcchar(&character, (wchar_t[]){(wchar_t)cell.glyph, 0}, attributes_of(cell.pen), 0,
                 &pair);
        mvadd_wch(y, x, &character);
    }
    return row_estimate(row, curses->coloured ? PEN_BYTES : 0);
}

static size_t curses_draw(void *screen, struct screen_change change)
{
    size_t bytes = 0;
    for (int32_t y = 0; y < change.rows; y++)
        bytes += draw_row(screen, change.top + y, screen_change_row(change, y));
    if (bytes > 0)
        refresh();
    return bytes;
}

const struct backend curses_backend = {
    .open = curses_open,
    .close = curses_close,
    .resize = curses_resize,
    .draw = curses_draw,
    .pen_bytes = PEN_BYTES,
};
