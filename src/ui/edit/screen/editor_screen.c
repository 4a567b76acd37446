#include "ui/edit/screen/editor_screen.h"

#include <stdlib.h>

#include "edit/draft/disk.h"
#include "formats/level_saving.h"
#include "profile/catalogue.h"
#include "ui/edit/field/field_editor.h"
#include "ui/edit/forms/text_pages.h"
#include "ui/edit/grid/grid_editor.h"
#include "ui/edit/screen/edit_hud.h"
#include "ui/edit/screen/edit_input.h"
#include "ui/edit/screen/routes.h"
#include "ui/edit/state/keeping.h"
#include "ui/edit/state/trial.h"
#include "view/picture.h"

/* The first is for a level that names no kind. */
static const struct edit_mode *const edit_modes[] = {&field_edit_mode, &burrow_edit_mode,
                                                     &cc2_edit_mode, NULL};

/* A reading cannot be sliced. Once one has taken long, the next waits for the keys to pause. */
enum { LONG_READING = 50 * MILLISECOND, KEY_PAUSE = SECOND / 4 };

static void handle(struct screen *screen, const struct input_event *event)
{
    struct editor *editor = (struct editor *)screen;
    edit_view_fit(editor);
    edit_input_handle(editor, event);
    if (editor->mode->after_input)
        editor->mode->after_input(editor);
    editor->read_at = screen->app->now + (editor->reads_slowly ? KEY_PAUSE : 0);
}

static int64_t update(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    struct app *app = screen->app;
    if (editor->read_began)
        editor->reads_slowly = app->now - editor->read_began > LONG_READING;
    editor->read_began = 0;
    int64_t wake_at = editor_keep_up(editor);
    if (live_is_behind(&editor->live, editor->draft)) {
        if (app->now < editor->read_at)
            return sooner(wake_at, editor->read_at);
        editor->read_began = app->now;
        editor_read(editor);
    }
    if (live_has_work(&editor->live))
        app->changed |= live_advance(&editor->live);
    /* At once, but for any key that has come meanwhile. */
    return editor->read_began || live_has_work(&editor->live) ? app->now + 1 : wake_at;
}

static void draw_routes(const void *editor, const struct painter *painter)
{
    routes_draw(editor, painter->canvas);
}

static void paint_pixels(struct editor *editor, struct cells *cells)
{
    struct edit_view *view = &editor->view;
    struct picture_options options = {.display = cells->display,
                                      .shows_secrets = true,
                                      .underlay = draw_routes,
                                      .underlay_context = editor};
    struct painter painter = {&view->canvas, editor->screen.app->art, &view->camera, &options};
    picture_draw(&painter, editor->live.shown);
    editor->mode->draw(editor, &painter);
    cells_picture(cells, (struct point){view->area.left, view->area.top}, painter.canvas);
    routes_annotate(editor, cells);
}

static void paint_picture(struct editor *editor, struct cells *cells)
{
    const struct edit_view *view = &editor->view;
    if (editor->mode->paint_picture)
        editor->mode->paint_picture(editor, cells);
    else
        paint_pixels(editor, cells);
    struct box side = {view->area.width, view->area.top, cells->columns - view->area.width,
                       view->area.height};
    if (side.width > 0 && editor->mode->paint_side)
        editor->mode->paint_side(editor, cells, side);
    else
        cells->band =
            (struct picture_band){view->area.top,
                                  view->area.height,
                                  {view->camera.origin.x, floor_div(view->camera.origin.y, 2)}};
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct editor *editor = (struct editor *)screen;
    edit_view_fit(editor);
    cells_fill(cells, cells_bounds(cells), PEN_TEXT);
    if (editor->live.shown)
        paint_picture(editor, cells);
    edit_hud_paint(editor, cells);
}

static void resume(struct screen *screen)
{
    trial_return((struct editor *)screen);
}

/* What a hangup finds half done is kept too. */
static void free_editor(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    editor->mode->stop(editor, true);
    if (editor->is_discarded)
        run_discard(&editor->rescue);
    else
        rescue_keep(&editor->rescue, &screen->app->store, editor->draft);
    run_release(&editor->rescue);
    editor->mode->free(editor->tools);
    live_free(&editor->live);
    draft_free(editor->draft);
    canvas_free(&editor->view.canvas);
    free(editor->win.replay);
    free(editor->offered.replay);
    free(editor);
}

static const struct screen_type editor_type = {handle, update, paint, resume, .free = free_editor};

static struct draft *open_draft(struct app *app, const char *path, enum template_kind kind,
                                struct problems *problems)
{
    char *own = store_path(&app->store, STORE_DATA, "levels");
    char *fence = catalogue_fence_of(path);
    char *blank = template_text(own_form_named_by(path) ? TEMPLATE_CC2 : kind, path);
    struct draft *draft = NULL;
    if (app->kiosk && !(own && path_stays_within(own, path, path_file_name(path))))
        problems_add(problems, path, 0,
                     "in a kiosk only the player's own levels can be edited, as own/NAME");
    else
        draft = draft_open(path, blank, fence || !app->kiosk ? fence : own, problems);
    free(blank);
    free(fence);
    free(own);
    return draft;
}

struct editor *editor_open(struct app *app, const char *path, enum template_kind kind,
                           struct problems *problems)
{
    struct draft *draft = open_draft(app, path, kind, problems);
    if (!draft)
        return NULL;
    struct editor *editor = app_open(app, &editor_type, sizeof *editor);
    editor->draft = draft;
    editor->modes = edit_modes;
    editor->rescue_at = CLIENT_NEVER;
    editor->view.follows_cursor = true;
    bool is_rescued = rescue_open(&editor->rescue, &app->store, draft);
    editor_after_jump(editor);
    editor->view.zoom = app->zoom;
    live_show(&editor->live, RUN_SOLUTION, 0);
    if (is_rescued)
        editor_say(editor, NEWS_GOOD,
                   "Your unsaved work is back. Ctrl-S saves it, and u undoes it.");
    if (editor->live.reading.mistake_count > 0)
        form_open(editor, &(struct form_request){editor->mode->pages, .first = &problems_page});
    return editor;
}

bool screen_is_editor(const struct screen *screen)
{
    return screen->type == &editor_type;
}
