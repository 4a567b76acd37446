#include "ui/app/app.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/widgets/panel.h"

enum { NOTICE_TIME = 3 * SECOND, NOTICE_WIDTH = 100 };

struct app *app_new(const struct play_mode *const *modes)
{
    struct app *app = must_allocate(1, sizeof *app);
    app->modes = modes;
    app->read_calendar = time;
    app->art = art_load();
    app->size = (struct point){80, 24};
    store_open(&app->store, &app->notices);
    settings_load(&app->settings, &app->store);
    return app;
}

void app_change_player(struct app *app)
{
    store_close(&app->store);
    store_open(&app->store, &app->notices);
    settings_load(&app->settings, &app->store);
}

/* Screens go from the top down, since one may borrow from the one beneath. */
static void free_closed_screens(struct app *app)
{
    struct screen *before = app->top;
    bool top_freed = false;
    for (struct screen **link = &app->top; *link;) {
        struct screen *screen = *link;
        if (!screen->closed) {
            link = &screen->beneath;
            continue;
        }
        top_freed |= screen == before;
        *link = screen->beneath;
        screen->type->free(screen);
        app->hotspots.count = 0;
        app->changed = true;
    }
    if (top_freed && app->top && app->top->type->resume)
        app->top->type->resume(app->top);
}

void app_close(struct app *app)
{
    app_quit(app);
    free_closed_screens(app);
}

void app_free(struct app *app)
{
    app_close(app);
    store_close(&app->store);
    art_free(app->art);
    free(app);
}

void *app_open(struct app *app, const struct screen_type *type, size_t size)
{
    struct screen *screen = must_allocate(1, size);
    *screen = (struct screen){.type = type, .app = app, .beneath = app->top};
    app->top = screen;
    app->hotspots.count = 0;
    app->changed = true;
    return screen;
}

void screen_close(struct screen *screen)
{
    screen->closed = true;
}

void screen_free(struct screen *screen)
{
    free(screen);
}

int64_t screen_update_beneath(struct screen *screen)
{
    struct screen *beneath = screen->beneath;
    return beneath && beneath->type->update ? beneath->type->update(beneath) : CLIENT_NEVER;
}

void app_quit(struct app *app)
{
    for (struct screen *screen = app->top; screen; screen = screen->beneath)
        screen_close(screen);
}

/* A notice waits for a key, so that it is neither missed nor a reason to wake. */
static void dismiss_notice(struct app *app)
{
    if (app->notice_until && app->now >= app->notice_until) {
        notices_dismiss(&app->notices);
        app->notice_until = 0;
    }
}

static void handle(void *context, const struct input_event *given, int64_t now)
{
    struct app *app = context;
    struct input_event event = *given;
    app->now = now;
    held_keys_follow(&app->held_keys, &event);
    if (event.kind == INPUT_KEY_RELEASE)
        return;
    if (event.kind == INPUT_RESIZE) {
        app->size = (struct point){max32(1, event.cell.x), max32(1, event.cell.y)};
        app->hotspots.count = 0;
    }
    uint32_t key = hotspots_key(&app->hotspots, event.cell);
    if (event.kind == INPUT_MOUSE_PRESS && event.button == MOUSE_LEFT && key)
        event = (struct input_event){.kind = INPUT_KEY, .key = key, .cell = event.cell};
    if (event.kind == INPUT_KEY || event.kind == INPUT_MOUSE_PRESS)
        dismiss_notice(app);
    app->changed |= event.kind != INPUT_MOUSE_MOVE;
    if (app->top)
        app->top->type->handle(app->top, &event);
    free_closed_screens(app);
}

static struct client_status update(void *context, int64_t now)
{
    struct app *app = context;
    struct client_status status = {.wake_at = CLIENT_NEVER};
    app->now = now;
    for (struct screen *updated = NULL; app->top && app->top != updated; free_closed_screens(app)) {
        updated = app->top;
        status.wake_at = updated->type->update ? updated->type->update(updated) : CLIENT_NEVER;
    }
    status.changed = app->changed || (app->notices.text[0] && !app->notice_until);
    status.finished = !app->top;
    app->changed = false;
    return status;
}

static void paint_screen(struct screen *screen, struct cells *cells)
{
    if (screen->type->floats && screen->beneath)
        paint_screen(screen->beneath, cells);
    screen->app->hotspots.count = 0;
    cells->band = (struct picture_band){0};
    screen->type->paint(screen, cells);
}

static void paint_notice(struct app *app, struct cells *cells)
{
    int32_t width = min32(cells->columns, NOTICE_WIDTH);
    int32_t rows = paragraph_rows(app->notices.text, width - PANEL_EXTRA_WIDTH);
    struct box box = {(cells->columns - width) / 2, 1, width, rows + PANEL_EXTRA_HEIGHT};
    paragraph_paint(cells, panel_paint(cells, box, "Notice"), PEN_BAD, app->notices.text);
    if (!app->notice_until)
        app->notice_until = app->now + NOTICE_TIME;
}

static void paint(void *context, struct cells *cells)
{
    struct app *app = context;
    app->display = cells->display;
    app->size = (struct point){cells->columns, cells->rows};
    if (app->top)
        paint_screen(app->top, cells);
    if (app->notices.text[0])
        paint_notice(app, cells);
}

struct client app_client(struct app *app)
{
    return (struct client){app, handle, update, paint};
}
