#include "term/presenter.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"

/* What it costs to shift one row sideways, and the band up or down. */
enum { SHIFT_BYTES = 5, SCROLL_BYTES = 24 };

bool presenter_open(struct presenter *presenter, const struct capabilities *capabilities, int fd)
{
    assert(capabilities->backend != BACKEND_AUTO);
    *presenter = (struct presenter){
        .backend = capabilities->backend == BACKEND_TICKIT ? &tickit_backend : &curses_backend,
        .painted.display = capabilities->display,
    };
    reducer_init(&presenter->reducer, capabilities->display);
    presenter->screen = presenter->backend->open(capabilities, fd);
    return presenter->screen != NULL;
}

static void free_rows(struct presenter *presenter)
{
    free(presenter->row_origins);
    free(presenter->wanted);
    free(presenter->shifted);
}

void presenter_close(struct presenter *presenter)
{
    if (presenter->screen)
        presenter->backend->close(presenter->screen);
    cells_free(&presenter->painted);
    cells_free(&presenter->shown);
    free_rows(presenter);
    *presenter = (struct presenter){0};
}

static void forget_cells(struct cell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        cells[i] = CELL_UNKNOWN;
}

void presenter_resize(struct presenter *presenter, struct point size)
{
    presenter->backend->resize(presenter->screen, size);
    cells_resize(&presenter->painted, size.x, size.y);
    cells_resize(&presenter->shown, size.x, size.y);
    forget_cells(presenter->shown.at, size.x * size.y);
    presenter->painted.band = presenter->shown.band = (struct picture_band){0};
    free_rows(presenter);
    presenter->row_origins = must_allocate((size_t)size.y, sizeof *presenter->row_origins);
    presenter->wanted = must_allocate((size_t)size.x * (size_t)size.y, sizeof(struct cell));
    presenter->shifted = must_allocate((size_t)size.x, sizeof(struct cell));
}

static struct row_change row_at(const struct presenter *presenter, int32_t y)
{
    int32_t columns = presenter->shown.columns;
    return (struct row_change){presenter->wanted + y * columns, cells_at(&presenter->shown, 0, y),
                               columns};
}

static size_t estimate(const struct presenter *presenter, struct row_change row)
{
    return row_estimate(row, presenter->backend->pen_bytes);
}

/* Moves cells towards the start, or with a negative distance towards the end. */
static void slide_cells(struct cell *to, const struct cell *from, int32_t count, int32_t distance)
{
    int32_t kept = max32(count - abs32(distance), 0);
    int32_t lost = count - kept;
    if (distance < 0) {
        memmove(to + lost, from, (size_t)kept * sizeof *to);
        forget_cells(to, lost);
    } else {
        memmove(to, from + lost, (size_t)kept * sizeof *to);
        forget_cells(to + kept, lost);
    }
}

/* What row `y` would cost if it showed row `from` instead, moved with the camera. */
static size_t estimate_shifted(struct presenter *presenter, int32_t y, int32_t from)
{
    struct row_change row = row_at(presenter, y);
    int32_t distance = presenter->painted.band.origin.x - presenter->row_origins[from];
    slide_cells(presenter->shifted, cells_at(&presenter->shown, 0, from), row.columns, distance);
    row.shown = presenter->shifted;
    return SHIFT_BYTES + estimate(presenter, row);
}

static bool has_wide_glyph(const struct cell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (cells[i].glyph == GLYPH_WIDE_TAIL)
            return true;
    return false;
}

static size_t shift_row_if_it_pays(struct presenter *presenter, int32_t y)
{
    struct row_change row = row_at(presenter, y);
    int32_t distance = presenter->painted.band.origin.x - presenter->row_origins[y];
    if (distance == 0 || abs32(distance) >= row.columns || has_wide_glyph(row.shown, row.columns) ||
        estimate_shifted(presenter, y, y) >= estimate(presenter, row))
        return 0;
    slide_cells(cells_at(&presenter->shown, 0, y), row.shown, row.columns, distance);
    return presenter->backend->shift(presenter->screen, y, 1, (struct point){distance, 0});
}

static size_t estimate_band(struct presenter *presenter, struct picture_band band, int32_t distance)
{
    size_t bytes = 0;
    for (int32_t y = band.top; y < band.top + band.rows; y++) {
        struct row_change row = row_at(presenter, y);
        int32_t from = y + distance;
        if (from >= band.top && from < band.top + band.rows) {
            row.shown = cells_at(&presenter->shown, 0, from);
            size_t shifted = estimate_shifted(presenter, y, from);
            size_t unshifted = estimate(presenter, row);
            bytes += shifted < unshifted ? shifted : unshifted;
        } else {
            forget_cells(presenter->shifted, row.columns);
            row.shown = presenter->shifted;
            bytes += estimate(presenter, row);
        }
    }
    return bytes;
}

static size_t scroll_band_if_it_pays(struct presenter *presenter, struct picture_band band)
{
    int32_t distance = band.origin.y - presenter->shown.band.origin.y;
    if (distance == 0 || abs32(distance) >= band.rows ||
        SCROLL_BYTES + estimate_band(presenter, band, distance) >=
            estimate_band(presenter, band, 0))
        return 0;
    struct cell *cells = cells_at(&presenter->shown, 0, band.top);
    int32_t columns = presenter->shown.columns;
    slide_cells(cells, cells, band.rows * columns, distance * columns);
    int32_t *origins = presenter->row_origins + band.top;
    memmove(origins + max32(-distance, 0), origins + max32(distance, 0),
            (size_t)(band.rows - abs32(distance)) * sizeof *origins);
    return presenter->backend->shift(presenter->screen, band.top, band.rows,
                                     (struct point){0, distance});
}

static size_t draw_rows(struct presenter *presenter, int32_t top, int32_t end)
{
    if (top == end)
        return 0;
    struct row_change first = row_at(presenter, top);
    struct screen_change change = {first.wanted, first.shown, first.columns, end - top, top};
    size_t bytes = presenter->backend->draw(presenter->screen, change);
    memcpy(cells_at(&presenter->shown, 0, top), change.wanted,
           (size_t)change.columns * (size_t)change.rows * sizeof *change.wanted);
    for (int32_t y = top; y < end; y++)
        presenter->row_origins[y] = presenter->painted.band.origin.x;
    return bytes;
}

/* Draws rows from `top` until `end` or the budget is reached, and returns the row it stopped at. */
static int32_t draw_within(struct presenter *presenter, int32_t top, int32_t end, size_t budget,
                           size_t *bytes)
{
    int32_t y = top;
    for (size_t drawing = 0; y < end && *bytes + drawing <= budget; y++) {
        if (presenter->backend->shift)
            *bytes += shift_row_if_it_pays(presenter, y);
        drawing += estimate(presenter, row_at(presenter, y));
    }
    *bytes += draw_rows(presenter, top, y);
    return y;
}

static struct presented draw_band(struct presenter *presenter, struct picture_band band,
                                  size_t budget)
{
    size_t bytes = presenter->backend->shift ? scroll_band_if_it_pays(presenter, band) : 0;
    presenter->shown.band = band;
    int32_t end = band.top + band.rows;
    int32_t start =
        band.top + (presenter->next_band_row < band.rows ? presenter->next_band_row : 0);
    int32_t stop = draw_within(presenter, start, end, budget, &bytes);
    bool whole = false;
    if (stop == end) {
        stop = draw_within(presenter, band.top, start, budget, &bytes);
        whole = stop == start;
    }
    presenter->next_band_row = whole ? 0 : stop - band.top;
    return (struct presented){bytes, whole};
}

struct presented presenter_present(struct presenter *presenter, size_t budget)
{
    assert(presenter->wanted);
    const struct cells *painted = &presenter->painted;
    struct picture_band band = painted->band;
    band.top = clamp32(band.top, 0, painted->rows);
    band.rows = clamp32(band.rows, 0, painted->rows - band.top);
    for (int32_t y = 0; y < painted->rows; y++)
        reduce_row(&presenter->reducer, cells_at(painted, 0, y),
                   presenter->wanted + y * painted->columns, painted->columns);

    size_t hud_bytes = draw_rows(presenter, band.top + band.rows, painted->rows);
    hud_bytes += draw_rows(presenter, 0, band.top);
    struct presented presented = draw_band(presenter, band, budget);
    presented.bytes += hud_bytes;
    return presented;
}
