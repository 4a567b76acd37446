#include "term/size_guard.h"

#include <stdio.h>

static int64_t client_time(const struct size_guard *guard, int64_t now)
{
    return (guard->too_small ? guard->stopped_at : now) - guard->time_lost;
}

static void note_size(struct size_guard *guard, struct point size, int64_t now)
{
    bool too_small = size.x < TERMINAL_MIN_COLUMNS || size.y < TERMINAL_MIN_ROWS;
    if (too_small && !guard->too_small)
        guard->stopped_at = now;
    if (!too_small && guard->too_small)
        guard->time_lost += now - guard->stopped_at;
    guard->too_small = too_small;
}

static bool gets_through(const struct input_event *event)
{
    bool leaves = event->kind == INPUT_KEY && event->key == 'q';
    return leaves || event->kind == INPUT_SUSPEND || event->kind == INPUT_KEY_RELEASE;
}

static void handle(void *context, const struct input_event *event, int64_t now)
{
    struct size_guard *guard = context;
    struct input_event passed = *event;
    if (event->kind == INPUT_RESIZE) {
        note_size(guard, event->cell, now);
        passed.cell = (struct point){max32(event->cell.x, TERMINAL_MIN_COLUMNS),
                                     max32(event->cell.y, TERMINAL_MIN_ROWS)};
    } else if (guard->too_small && !gets_through(event)) {
        return;
    }
    guard->client->handle(guard->client->context, &passed, client_time(guard, now));
}

static struct client_status update(void *context, int64_t now)
{
    const struct size_guard *guard = context;
    struct client_status status =
        guard->client->update(guard->client->context, client_time(guard, now));
    if (guard->too_small)
        status.wake_at = CLIENT_NEVER;
    else if (status.wake_at != CLIENT_NEVER)
        status.wake_at += guard->time_lost;
    return status;
}

/* Paints the first of the wordings that fits, or else what fits of the last. */
static void paint_centred(struct cells *cells, int32_t row, const char *const *wordings)
{
    while (wordings[1] && cells_text_width(*wordings) > cells->columns)
        wordings++;
    struct point at = {max32(cells->columns - cells_text_width(*wordings), 0) / 2, row};
    cells_text(cells, at, cells->columns, (struct pen){CUBE(5, 5, 5), CUBE(0, 0, 0), 0}, *wordings);
}

static void paint_notice(struct cells *cells)
{
    char size[16];
    char advice[32];
    snprintf(size, sizeof size, "%dx%d", TERMINAL_MIN_COLUMNS, TERMINAL_MIN_ROWS);
    snprintf(advice, sizeof advice, "Enlarge it to %s", size);
    int32_t top = (cells->rows - 1) / 2;
    paint_centred(cells, top,
                  (const char *[]){"Window too small", "too small", "small", "!", NULL});
    paint_centred(cells, top + 1, (const char *[]){advice, size, "", NULL});
}

static void paint(void *context, struct cells *cells)
{
    const struct size_guard *guard = context;
    if (guard->too_small)
        paint_notice(cells);
    else
        guard->client->paint(guard->client->context, cells);
}

struct client size_guard_wrap(struct size_guard *guard, const struct client *client)
{
    *guard = (struct size_guard){.client = client};
    return (struct client){guard, handle, update, paint};
}
