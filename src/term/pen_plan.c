#include "term/pen_plan.h"

#include <stdlib.h>

#include "base/must.h"

enum { BEAM_WIDTH = 4, BLOCK_EXTRA_BYTES = 2, STYLE_BYTES = 3 };

/* One way to have drawn the row up to and including a cell. */
struct way {
    struct cell last;
    int32_t bytes;
    int32_t from; /* among the ways of the step before */
};

struct plan_step {
    struct way ways[BEAM_WIDTH];
    int32_t count;
};

/* As in "38;5;196;". */
static int32_t colour_bytes(uint8_t colour)
{
    return colour < 16 ? 3 : colour < 100 ? 8 : 9;
}

static int32_t pen_change_bytes(struct pen from, struct pen to)
{
    int32_t bytes = (from.fg != to.fg ? colour_bytes(to.fg) : 0) +
                    (from.bg != to.bg ? colour_bytes(to.bg) : 0) +
                    (from.style != to.style ? STYLE_BYTES : 0);
    return bytes > 0 ? bytes + 2 : 0;
}

/* Keeps the cheapest way to each pen, and of those the cheapest few. */
static void keep_way(struct plan_step *step, struct way way)
{
    int32_t dearest = 0;
    for (int32_t i = 0; i < step->count; i++) {
        if (pen_same(step->ways[i].last.pen, way.last.pen)) {
            if (way.bytes < step->ways[i].bytes)
                step->ways[i] = way;
            return;
        }
        if (step->ways[i].bytes > step->ways[dearest].bytes)
            dearest = i;
    }
    if (step->count < BEAM_WIDTH)
        step->ways[step->count++] = way;
    else if (way.bytes < step->ways[dearest].bytes)
        step->ways[dearest] = way;
}

/* Returns how many of `choices` it filled. */
static int32_t list_choices(struct cell cell, struct pen held, bool blocks, struct cell choices[2])
{
    uint8_t upper = cell.pen.fg;
    uint8_t lower = cell.pen.bg;
    if (cell.pen.style & CELL_PIXELS) {
        choices[0] = (struct cell){GLYPH_UPPER_HALF, {upper, lower, 0}};
        choices[1] = (struct cell){GLYPH_LOWER_HALF, {lower, upper, 0}};
        return 2;
    }
    if (cell_is_plain(cell)) {
        choices[0] = (struct cell){' ', {held.fg, lower, 0}};
        choices[1] = (struct cell){GLYPH_FULL_BLOCK, {lower, held.bg, 0}};
        return blocks ? 2 : 1;
    }
    choices[0] = cell;
    return 1;
}

static void take_step(struct plan_step *step, const struct plan_step *before, struct cell cell,
                      bool blocks)
{
    step->count = 0;
    for (int32_t from = 0; from < before->count; from++) {
        const struct way *way = &before->ways[from];
        struct cell choices[2];
        int32_t count = list_choices(cell, way->last.pen, blocks, choices);
        for (int32_t i = 0; i < count; i++) {
            int32_t bytes = pen_change_bytes(way->last.pen, choices[i].pen) +
                            (choices[i].glyph == ' ' ? 0 : BLOCK_EXTRA_BYTES);
            keep_way(step, (struct way){choices[i], way->bytes + bytes, from});
        }
    }
}

static void trace_cheapest_way(struct pen_plan *plan)
{
    const struct plan_step *end = &plan->steps[plan->count];
    int32_t chosen = 0;
    for (int32_t i = 1; i < end->count; i++)
        if (end->ways[i].bytes < end->ways[chosen].bytes)
            chosen = i;
    for (int32_t i = plan->count; i > 0; i--) {
        const struct way *way = &plan->steps[i].ways[chosen];
        plan->strokes[i - 1].cell = way->last;
        chosen = way->from;
    }
}

/* A space does not show its foreground, nor a block its background. Where the pen changes anyway,
 * the hidden colour may as well be the one that is needed next. */
static void merge_pen_changes(struct pen_plan *plan, struct pen pen)
{
    for (int32_t start = 0, end = 0; start < plan->count; start = end) {
        struct cell first = plan->strokes[start].cell;
        while (end < plan->count && cell_same(plan->strokes[end].cell, first))
            end++;
        struct pen merged = first.pen;
        if (end < plan->count && !pen_same(pen, first.pen)) {
            struct pen next = plan->strokes[end].cell.pen;
            merged.fg = cell_is_plain(first) ? next.fg : merged.fg;
            merged.bg = first.glyph == GLYPH_FULL_BLOCK ? next.bg : merged.bg;
        }
        for (int32_t i = start; i < end; i++)
            plan->strokes[i].cell.pen = merged;
        pen = merged;
    }
}

void pen_plan_row(struct pen_plan *plan, struct row row, struct pen pen, bool blocks)
{
    if (plan->room < row.columns) {
        pen_plan_free(plan);
        plan->room = row.columns;
        plan->strokes = must_allocate((size_t)row.columns, sizeof *plan->strokes);
        plan->steps = must_allocate((size_t)row.columns + 1, sizeof *plan->steps);
    }
    plan->count = 0;
    plan->steps[0] = (struct plan_step){.ways = {{.last.pen = pen}}, .count = 1};
    for (int32_t x = 0; x < row.columns; x++) {
        if (!row_needs_drawing(row, x))
            continue;
        plan->strokes[plan->count++].x = x;
        take_step(&plan->steps[plan->count], &plan->steps[plan->count - 1], row.wanted[x], blocks);
    }
    trace_cheapest_way(plan);
    merge_pen_changes(plan, pen);
}

void pen_plan_free(struct pen_plan *plan)
{
    free(plan->strokes);
    free(plan->steps);
    *plan = (struct pen_plan){0};
}
