#include "term/tour.h"

#include <stdlib.h>

#include "base/must.h"
#include "term/motion.h"

enum {
    BATCH = 4096,  /* choosing a pen looks at every cell of a batch */
    MOST_FILL = 3, /* printing so many spaces beats moving over them */
    REACH_UP = 2,
    REACH_DOWN = 3,
    REACH_LEFT = 4,
    REACH_RIGHT = 9,
};

struct tour {
    struct patch patch;
    const struct plotter *plotter;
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

static void set_due(struct tour *tour, int32_t index, bool due)
{
    struct cell cell = tour->patch.wanted[index];
    int32_t change = due - tour->due[index];
    tour->due[index] = due;
    if (cell_is_plain(cell))
        tour->spaces[cell.pen.bg] += change;
    else
        tour->pairs[pair_of(cell.pen)] = (uint16_t)(tour->pairs[pair_of(cell.pen)] + change);
}

static void add_row(struct tour *tour, int32_t y)
{
    struct row row = patch_row(tour->patch, y);
    for (int32_t x = 0; x < row.columns; x++) {
        if (row_needs_drawing(row, x)) {
            tour->waiting[tour->waiting_count++] = y * row.columns + x;
            set_due(tour, y * row.columns + x, true);
        }
    }
}

/* Favours the pen that draws most, and one that keeps a colour. */
static int32_t rate_pen(const struct tour *tour, struct pen pen)
{
    bool keeps_a_colour = pen.fg == tour->pen.fg || pen.bg == tour->pen.bg;
    return (tour->pairs[pair_of(pen)] + tour->spaces[pen.bg]) * (keeps_a_colour ? 3 : 2);
}

/* Spaces get a pen of their own only if no other pen has drawn them on its way. */
static struct pen choose_pen(const struct tour *tour)
{
    struct pen best = {tour->pen.fg, tour->patch.wanted[tour->waiting[0]].pen.bg, 0};
    int32_t best_rating = 0;
    for (int32_t i = 0; i < tour->waiting_count; i++) {
        struct cell cell = tour->patch.wanted[tour->waiting[i]];
        bool pixels = cell.pen.style & CELL_PIXELS;
        struct pen pens[] = {{cell.pen.fg, cell.pen.bg, pixels ? 0 : cell.pen.style},
                             {cell.pen.bg, cell.pen.fg, 0}};
        for (int32_t way = 0; way <= pixels && !cell_is_plain(cell); way++) {
            int32_t rating = rate_pen(tour, pens[way]);
            if (rating > best_rating) {
                best = pens[way];
                best_rating = rating;
            }
        }
    }
    return best;
}

static bool is_space(const struct tour *tour, int32_t index)
{
    struct cell cell = tour->patch.wanted[index];
    return cell_is_plain(cell) && cell.pen.bg == tour->pen.bg && tour->pen.style == 0;
}

/* The glyph with which the pen draws a waiting cell, or 0. */
static uint32_t glyph_for(const struct tour *tour, int32_t index)
{
    if (!tour->due[index])
        return 0;
    struct cell cell = tour->patch.wanted[index];
    struct pen pen = tour->pen;
    if (cell_is_plain(cell))
        return is_space(tour, index) ? ' ' : 0;
    if (!(cell.pen.style & CELL_PIXELS))
        return pen_same(cell.pen, pen) ? cell.glyph : 0;
    if (pen_same(pen, (struct pen){cell.pen.fg, cell.pen.bg, 0}))
        return GLYPH_UPPER_HALF;
    return pen_same(pen, (struct pen){cell.pen.bg, cell.pen.fg, 0}) ? GLYPH_LOWER_HALF : 0;
}

static void draw_cells(struct tour *tour, int32_t index, uint32_t glyph, int32_t count)
{
    int32_t columns = tour->patch.columns;
    struct point at = {index % columns, tour->patch.top + index / columns};
    tour->plotter->draw(tour->plotter->context, (struct stroke){at, {glyph, tour->pen}, count});
    for (int32_t i = index; i < index + count; i++)
        set_due(tour, i, false);
}

/* Goes right for as long as that takes no move. */
static void draw_run(struct tour *tour, int32_t index)
{
    int32_t row_end = index - index % tour->patch.columns + tour->patch.columns;
    while (index < row_end) {
        uint32_t glyph = glyph_for(tour, index);
        int32_t count = 0;
        if (glyph) {
            while (index + count < row_end && glyph_for(tour, index + count) == glyph)
                count++;
        } else {
            while (count < MOST_FILL && index + count < row_end && is_space(tour, index + count) &&
                   !glyph_for(tour, index + count))
                count++;
            if (index + count == row_end || !glyph_for(tour, index + count))
                return;
        }
        draw_cells(tour, index, glyph ? glyph : ' ', count);
        index += count;
    }
}

/* The start of a run near the cursor, or -1. */
static int32_t find_nearby_run(const struct tour *tour)
{
    struct patch patch = tour->patch;
    struct point from = {tour->plotter->cursor->x, tour->plotter->cursor->y - patch.top};
    struct box reach = {from.x - REACH_LEFT, from.y - REACH_UP, REACH_LEFT + REACH_RIGHT + 1,
                        REACH_UP + REACH_DOWN + 1};
    reach = box_overlap(reach, (struct box){0, 0, patch.columns, patch.rows});
    int32_t nearest = -1;
    int32_t least_cost = INT32_MAX;
    for (int32_t y = reach.top; y < reach.top + reach.height; y++) {
        for (int32_t x = reach.left; x < reach.left + reach.width; x++) {
            int32_t index = y * patch.columns + x;
            if (!glyph_for(tour, index) || (x > 0 && glyph_for(tour, index - 1)))
                continue;
            int32_t cost = motion_relative_bytes(x - from.x, y - from.y);
            if (cost < least_cost) {
                nearest = index;
                least_cost = cost;
            }
        }
    }
    return nearest;
}

/* The start of the next run in the cursor's row, or -1. */
static int32_t find_run_ahead(const struct tour *tour)
{
    struct point from = {tour->plotter->cursor->x, tour->plotter->cursor->y - tour->patch.top};
    for (int32_t x = from.x; x >= 0 && x < tour->patch.columns; x++)
        if (glyph_for(tour, from.y * tour->patch.columns + x))
            return from.y * tour->patch.columns + x;
    return -1;
}

static void draw_with_pen(struct tour *tour)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < tour->waiting_count; i++) {
        int32_t index = tour->waiting[i];
        for (int32_t next = glyph_for(tour, index) ? index : -1; next >= 0;) {
            draw_run(tour, next);
            next = find_nearby_run(tour);
            next = next < 0 ? find_run_ahead(tour) : next;
        }
        if (tour->due[index])
            tour->waiting[kept++] = index;
    }
    tour->waiting_count = kept;
}

void tour_draw(struct patch patch, const struct plotter *plotter)
{
    struct tour *tour = must_allocate(1, sizeof *tour);
    tour->patch = patch;
    tour->plotter = plotter;
    tour->pen = plotter->pen;
    tour->due = must_allocate((size_t)patch.columns * (size_t)patch.rows, sizeof *tour->due);
    tour->waiting = must_allocate(BATCH + (size_t)patch.columns, sizeof *tour->waiting);
    for (int32_t y = 0; y < patch.rows;) {
        while (y < patch.rows && tour->waiting_count < BATCH)
            add_row(tour, y++);
        while (tour->waiting_count > 0) {
            tour->pen = choose_pen(tour);
            draw_with_pen(tour);
        }
    }
    free(tour->due);
    free(tour->waiting);
    free(tour);
}
