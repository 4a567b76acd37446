#include "term/backend/draw_order.h"

#include <stdlib.h>

#include "base/must.h"
#include "term/backend/cursor_motion.h"

enum {
    BATCH = 4096,  /* choosing a pen looks at every cell of a batch */
    MOST_FILL = 3, /* printing so many spaces beats moving over them */
    REACH_UP = 2,
    REACH_DOWN = 3,
    REACH_LEFT = 4,
    REACH_RIGHT = 9,
};

struct draw_order {
    struct screen_change change;
    const struct run_printer *printer;
    struct pen pen;
    bool *due;        /* for each cell of the patch */
    int32_t *waiting; /* the batch's cells, in reading order */
    int32_t waiting_count;
    uint16_t pairs[256 * 256]; /* how many wait in each two colours, either way round */
    int32_t spaces[256];
};

static int32_t pair_of(struct pen pen)
{
    return 256 * min32(pen.fg, pen.bg) + max32(pen.fg, pen.bg);
}

static void set_due(struct draw_order *order, int32_t index, bool due)
{
    if (order->due[index] == due)
        return;
    struct cell cell = order->change.wanted[index];
    int32_t step = due ? 1 : -1;
    order->due[index] = due;
    if (cell_is_plain(cell))
        order->spaces[cell.pen.bg] += step;
    else
        order->pairs[pair_of(cell.pen)] = (uint16_t)(order->pairs[pair_of(cell.pen)] + step);
}

static void add_row(struct draw_order *order, int32_t y)
{
    struct row_change row = screen_change_row(order->change, y);
    for (int32_t x = 0; x < row.columns; x++) {
        if (row_needs_drawing(row, x)) {
            order->waiting[order->waiting_count++] = y * row.columns + x;
            set_due(order, y * row.columns + x, true);
        }
    }
}

/* Favours the pen that draws most, and one that keeps a colour. */
static int32_t rate_pen(const struct draw_order *order, struct pen pen)
{
    bool keeps_a_colour = pen.fg == order->pen.fg || pen.bg == order->pen.bg;
    return (order->pairs[pair_of(pen)] + order->spaces[pen.bg]) * (keeps_a_colour ? 3 : 2);
}

struct pen_choice {
    struct pen pen;
    int32_t rating;
};

static inline void consider_pen(const struct draw_order *order, struct pen pen,
                                struct pen_choice *best)
{
    int32_t rating = rate_pen(order, pen);
    if (rating > best->rating)
        *best = (struct pen_choice){pen, rating};
}

/* Spaces get a pen of their own only if no other pen has drawn them on its way. */
static struct pen choose_pen(const struct draw_order *order)
{
    struct pen_choice best = {
        .pen = {order->pen.fg, order->change.wanted[order->waiting[0]].pen.bg, 0}};
    for (int32_t i = 0; i < order->waiting_count; i++) {
        struct cell cell = order->change.wanted[order->waiting[i]];
        if (cell.pen.style & CELL_PIXELS) {
            consider_pen(order, (struct pen){cell.pen.fg, cell.pen.bg, 0}, &best);
            consider_pen(order, (struct pen){cell.pen.bg, cell.pen.fg, 0}, &best);
        } else if (!cell_is_plain(cell)) {
            consider_pen(order, cell.pen, &best);
        }
    }
    return best.pen;
}

static bool is_space(const struct draw_order *order, int32_t index)
{
    struct cell cell = order->change.wanted[index];
    return cell_is_plain(cell) && cell.pen.bg == order->pen.bg && order->pen.style == 0;
}

/* The glyph with which the pen draws a waiting cell, or 0. */
static uint32_t glyph_for(const struct draw_order *order, int32_t index)
{
    if (!order->due[index])
        return 0;
    struct cell cell = order->change.wanted[index];
    struct pen pen = order->pen;
    if (cell_is_plain(cell))
        return is_space(order, index) ? ' ' : 0;
    if (!(cell.pen.style & CELL_PIXELS))
        return pen_same(cell.pen, pen) ? cell.glyph : 0;
    if (pen_same(pen, (struct pen){cell.pen.fg, cell.pen.bg, 0}))
        return GLYPH_UPPER_HALF;
    return pen_same(pen, (struct pen){cell.pen.bg, cell.pen.fg, 0}) ? GLYPH_LOWER_HALF : 0;
}

static void draw_cells(struct draw_order *order, int32_t index, uint32_t glyph, int32_t count)
{
    int32_t columns = order->change.columns;
    struct point at = {index % columns, order->change.top + index / columns};
    order->printer->print(order->printer->context,
                          (struct glyph_run){at, {glyph, order->pen}, count});
    for (int32_t i = index; i < index + count; i++)
        set_due(order, i, false);
}

/* Goes right for as long as that takes no move. */
static void draw_run(struct draw_order *order, int32_t index)
{
    int32_t row_end = index - index % order->change.columns + order->change.columns;
    while (index < row_end) {
        uint32_t glyph = glyph_for(order, index);
        int32_t count = 0;
        if (glyph) {
            while (index + count < row_end && glyph_for(order, index + count) == glyph)
                count++;
        } else {
            while (count < MOST_FILL && index + count < row_end && is_space(order, index + count) &&
                   !glyph_for(order, index + count))
                count++;
            if (index + count == row_end || !glyph_for(order, index + count))
                return;
        }
        draw_cells(order, index, glyph ? glyph : ' ', count);
        index += count;
    }
}

/* The start of a run near the cursor, or -1. */
static int32_t find_nearby_run(const struct draw_order *order)
{
    struct screen_change change = order->change;
    struct point from = {order->printer->cursor->x, order->printer->cursor->y - change.top};
    struct box reach = {from.x - REACH_LEFT, from.y - REACH_UP, REACH_LEFT + REACH_RIGHT + 1,
                        REACH_UP + REACH_DOWN + 1};
    reach = box_overlap(reach, (struct box){0, 0, change.columns, change.rows});
    int32_t nearest = -1;
    int32_t least_cost = INT32_MAX;
    for (int32_t y = reach.top; y < reach.top + reach.height; y++) {
        for (int32_t x = reach.left; x < reach.left + reach.width; x++) {
            int32_t index = y * change.columns + x;
            if (!glyph_for(order, index) || (x > 0 && glyph_for(order, index - 1)))
                continue;
            int32_t cost = cursor_relative_bytes(x - from.x, y - from.y);
            if (cost < least_cost) {
                nearest = index;
                least_cost = cost;
            }
        }
    }
    return nearest;
}

/* The start of the next run in the cursor's row, or -1. */
static int32_t find_run_ahead(const struct draw_order *order)
{
    struct point from = {order->printer->cursor->x, order->printer->cursor->y - order->change.top};
    for (int32_t x = from.x; x >= 0 && x < order->change.columns; x++)
        if (glyph_for(order, from.y * order->change.columns + x))
            return from.y * order->change.columns + x;
    return -1;
}

static void draw_with_pen(struct draw_order *order)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < order->waiting_count; i++) {
        int32_t index = order->waiting[i];
        for (int32_t next = glyph_for(order, index) ? index : -1; next >= 0;) {
            draw_run(order, next);
            next = find_nearby_run(order);
            if (next < 0)
                next = find_run_ahead(order);
        }
        if (order->due[index])
            order->waiting[kept++] = index;
    }
    order->waiting_count = kept;
}

void draw_in_cheap_order(struct screen_change change, const struct run_printer *printer)
{
    struct draw_order *order = must_allocate(1, sizeof *order);
    order->change = change;
    order->printer = printer;
    order->pen = printer->pen;
    order->due = must_allocate((size_t)change.columns * (size_t)change.rows, sizeof *order->due);
    order->waiting = must_allocate(BATCH + (size_t)change.columns, sizeof *order->waiting);
    for (int32_t y = 0; y < change.rows;) {
        while (y < change.rows && order->waiting_count < BATCH)
            add_row(order, y++);
        while (order->waiting_count > 0) {
            order->pen = choose_pen(order);
            draw_with_pen(order);
        }
    }
    free(order->due);
    free(order->waiting);
    free(order);
}
