#include "ui/guide/screen/guide_screen.h"

#include <stdlib.h>

#include "ui/app/menu.h"
#include "ui/guide/screen/reader.h"

enum {
    CONTENTS_WIDTH = 21,
    ROOMY_CONTENTS_WIDTH = 26,
    USUAL_PAGE_WIDTH = 56,
    WIDEST_PAGE = 112,
    WHEEL_ROWS = 2,
};

static void open_page(struct guide_reader *reader, int32_t page)
{
    struct problems problems = {0};
    guide_demo_free(reader->demo);
    reader->page = wrapped(page, (int32_t)reader->book.count);
    reader->demo = guide_demo_new(guide_open_page(reader), &problems);
    problems_clear(&problems);
    reader->scrolled = 0;
    reader->pace.speed = guide_open_page(reader)->script.speed;
    pace_restart(&reader->pace, reader->screen.app->now);
}

/* Going back, the open chapter's own first page comes first. */
static void turn_chapter(struct guide_reader *reader, int32_t step)
{
    int32_t page = reader->page;
    do
        page = wrapped(page + step, (int32_t)reader->book.count);
    while (!guide_begins_chapter(&reader->book, page));
    open_page(reader, page);
}

/* From the end of the page, back to its top. */
static void read_on(struct guide_reader *reader)
{
    if (guide_rows_unread(reader) > 0)
        reader->scrolled += max32(1, reader->window.height - 1);
    else
        reader->scrolled = 0;
}

static void obey(struct guide_reader *reader, enum control control)
{
    struct point step = control_step(control);
    if (control == CONTROL_NEXT || control == CONTROL_PREVIOUS)
        step.y = control == CONTROL_NEXT ? 1 : -1;
    if (step.y != 0) {
        open_page(reader, reader->page + sign32(step.y));
    } else if (step.x != 0) {
        turn_chapter(reader, sign32(step.x));
    } else if (control == CONTROL_ACT) {
        read_on(reader);
    } else if (control == CONTROL_RESTART) {
        open_page(reader, reader->page);
    } else if (control == CONTROL_PAUSE) {
        reader->pace.paused = !reader->pace.paused;
        pace_restart(&reader->pace, reader->screen.app->now);
    } else if (control == CONTROL_SLOWER || control == CONTROL_FASTER) {
        reader->pace.speed = clamp32(reader->pace.speed + (control == CONTROL_FASTER ? 1 : -1),
                                     SPEED_SLOWEST, SPEED_FASTEST);
    } else if (control == CONTROL_LEAVE || control == CONTROL_GUIDE) {
        screen_close(&reader->screen);
    }
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct guide_reader *reader = (struct guide_reader *)screen;
    int32_t wheel = input_wheel_step(event);
    uint32_t key = event->kind == INPUT_KEY ? event->key : 0;
    if (wheel != 0 && box_contains(reader->contents, event->cell))
        open_page(reader, reader->page + wheel);
    else if (wheel != 0)
        reader->scrolled += WHEEL_ROWS * wheel;
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        reader->scrolled += (key == PRESS_PAGE_UP ? -1 : 1) * max32(1, reader->window.height - 1);
    else if (key == PRESS_HOME || key == PRESS_END)
        open_page(reader, key == PRESS_HOME ? 0 : -1);
    else if (key_item(key) >= 0)
        open_page(reader, key_item(key));
    else
        obey(reader, menu_control(screen->app, event));
}

static int64_t update(struct screen *screen)
{
    struct guide_reader *reader = (struct guide_reader *)screen;
    struct guide_demo *demo = reader->demo;
    if (!demo || reader->pace.paused)
        return CLIENT_NEVER;
    frame_count due =
        pace_take(&reader->pace, screen->app->now, demo->level->world->tics_per_second);
    screen->app->changed |= due > 0;
    for (; due > 0; due--) {
        if (guide_demo_is_over(demo))
            guide_demo_restart(demo);
        guide_demo_run_frame(demo);
    }
    return pace_next_picture(&reader->pace);
}

/* The contents are left out where they would squeeze the page. */
static void lay_out(struct guide_reader *reader, const struct cells *cells)
{
    int32_t list = CONTENTS_WIDTH;
    if (cells->columns > ROOMY_CONTENTS_WIDTH + 3 + USUAL_PAGE_WIDTH)
        list = ROOMY_CONTENTS_WIDTH;
    else if (cells->columns < CONTENTS_WIDTH + 3 + USUAL_PAGE_WIDTH)
        list = 0;
    int32_t rows = max32(0, cells->rows - 2);
    int32_t left = list ? list + 2 : 1;
    int32_t room = max32(0, cells->columns - 1 - left);
    int32_t width = min32(room, WIDEST_PAGE);
    reader->contents = (struct box){0, 1, list, rows};
    reader->window = (struct box){left + (room - width) / 2, 1, width, rows};
}

static void paint_heading(const struct guide_reader *reader, struct cells *cells)
{
    struct pen plain = {COLOUR_QUIET, COLOUR_RAISED, 0};
    struct strip strip = {cells, NULL, 0, 1, cells->columns - 1};
    cells_fill(cells, (struct box){0, 0, cells->columns, 1}, plain);
    if (reader->contents.width > 0)
        strip_text(&strip, (struct pen){COLOUR_PAPER, COLOUR_RAISED, CELL_BOLD}, "Field guide");
    strip.left = reader->window.left;
    strip_text(&strip, (struct pen){COLOUR_GOLD, COLOUR_RAISED, CELL_BOLD}, "%s",
               guide_open_page(reader)->title);
    strip_right(&strip, plain, "  %d of %zu", reader->page + 1, reader->book.count);
    if (reader->demo && reader->pace.paused)
        strip_right(&strip, PEN_CHOSEN, " PAUSED ");
    else if (reader->demo && reader->pace.speed != 0)
        strip_right(&strip, plain, " at %s× speed", pace_speed_name(&reader->pace));
}

/* A hint for two keys, each of which can be clicked. */
static void paint_pair(struct strip *strip, const char *back, uint32_t back_key, const char *on,
                       uint32_t on_key, const char *label)
{
    int32_t from = strip->left;
    if (strip_room(strip) < cells_text_width(label) + 4)
        return;
    strip_text(strip, PEN_KEY, "%s ", back);
    strip_link(strip, from, back_key);
    strip_hint(strip, on, label, on_key);
}

static void paint_foot(struct guide_reader *reader, struct cells *cells)
{
    struct app *app = reader->screen.app;
    struct strip foot = menu_foot(app, cells);
    strip_hint(&foot, "Esc", "close", PRESS_ESCAPE);
    if (guide_rows_unread(reader) > 0 || reader->scrolled > 0)
        strip_hint(&foot, "Enter", guide_rows_unread(reader) > 0 ? "more ▾" : "top ▴", PRESS_ENTER);
    paint_pair(&foot, "↑", PRESS_UP, "↓", PRESS_DOWN, "page");
    paint_pair(&foot, "←", PRESS_LEFT, "→", PRESS_RIGHT, "chapter");
    if (!reader->demo)
        return;
    menu_hint(app, &foot, CONTROL_PAUSE, reader->pace.paused ? "go on" : "pause");
    menu_hint(app, &foot, CONTROL_RESTART, "again");
    menu_hint(app, &foot, CONTROL_SLOWER, "slower");
    menu_hint(app, &foot, CONTROL_FASTER, "faster");
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct guide_reader *reader = (struct guide_reader *)screen;
    cells_fill(cells, cells_bounds(cells), PEN_TEXT);
    lay_out(reader, cells);
    paint_heading(reader, cells);
    if (reader->contents.width > 0)
        guide_paint_contents(reader, cells);
    guide_paint_page(reader, cells);
    paint_foot(reader, cells);
}

static void free_reader(struct screen *screen)
{
    struct guide_reader *reader = (struct guide_reader *)screen;
    guide_demo_free(reader->demo);
    guide_book_free(&reader->book);
    canvas_free(&reader->stage.canvas);
    cells_free(&reader->sheet);
    free(reader);
}

static const struct screen_type reader_type = {
    .handle = handle, .update = update, .paint = paint, .free = free_reader};

void guide_open(struct app *app, struct guide_book book, struct guide_style style,
                const char *topic)
{
    struct guide_reader *reader = app_open(app, &reader_type, sizeof *reader);
    const struct guide_page *page = topic ? guide_book_find(&book, topic) : NULL;
    reader->book = book;
    reader->stage = (struct guide_stage){.style = style, .art = app->art};
    open_page(reader, page ? (int32_t)(page - book.pages) : 0);
}

void guide_paint_hint(const struct play *play, struct strip *hints)
{
    enum { GAP = 2, NARROWEST_SCREEN = 60 };
    const struct bindings *bindings = &play->screen.app->settings.bindings;
    int32_t width =
        cells_text_width(bindings_name(bindings, CONTROL_GUIDE).text) + cells_text_width(" guide");
    if (!bindings_has_key(bindings, CONTROL_GUIDE) || hints->cells->columns < NARROWEST_SCREEN ||
        strip_room(hints) < width)
        return;
    struct strip corner = *hints;
    corner.left = hints->right - width;
    play_hint(play, &corner, CONTROL_GUIDE, "guide");
    hints->right = max32(hints->left, hints->right - width - GAP);
}
