#include "ui/play/screen/help.h"

#include <assert.h>

#include "base/array.h"
#include "ui/app/menu.h"
#include "ui/widgets/panel.h"

enum { HELP_WIDTH = 100, COLUMN_WIDTH = 25, KEYS_WIDTH = 8, HELP_TEXT_SIZE = 2048 };

struct help {
    struct screen screen;
    int32_t page;                   /* indexes the app's modes */
    const struct help_sheet *first; /* shown before that page; or NULL */
    int32_t scrolled;
};

/* A row of help that speaks for a control, or for a group of them. */
struct line {
    char keys[80];
    const char *purpose;
};

struct page {
    char text[HELP_TEXT_SIZE];
    struct line lines[CONTROL_COUNT];
    int32_t line_count;
    bool is_for_home;
};

enum { MOST_IN_GROUP = 4 };

/* Where a list names a group's first control, the line is the whole group's. A group runs
 * from its first control to its last in their own order. */
static const struct group {
    const char *purpose;
    const char *separator;
    int32_t count;
    enum control controls[MOST_IN_GROUP];
} groups[] = {
    {"Move", " ", 4, {CONTROL_LEFT, CONTROL_RIGHT, CONTROL_UP, CONTROL_DOWN}},
    {"Move by eight",
     " ",
     4,
     {CONTROL_FAR_LEFT, CONTROL_FAR_RIGHT, CONTROL_FAR_UP, CONTROL_FAR_DOWN}},
    {"Choose a tool", "-", 2, {CONTROL_TOOL_1, CONTROL_TOOL_9}},
    {"Slower, faster", " ", 2, {CONTROL_SLOWER, CONTROL_FASTER}},
    {"Back, on a tic", " ", 2, {CONTROL_BACK_TIC, CONTROL_ON_TIC}},
    {"Back, on 1 s", " ", 2, {CONTROL_BACK_SECOND, CONTROL_ON_SECOND}},
};

static const enum control shared_controls[] = {
    CONTROL_PAUSE, CONTROL_SLOWER,  CONTROL_BACK_TIC, CONTROL_BACK_SECOND, CONTROL_SKIP,
    CONTROL_UNDO,  CONTROL_RESTART, CONTROL_ZOOM,     CONTROL_HINT,        CONTROL_GUIDE,
    CONTROL_DEBUG, CONTROL_LEAVE,   CONTROL_NONE,
};

static struct key_name short_key_name(uint32_t key)
{
    static const struct {
        uint32_t key;
        struct key_name name;
    } arrows[] = {
        {PRESS_UP, {"↑"}}, {PRESS_DOWN, {"↓"}}, {PRESS_LEFT, {"←"}}, {PRESS_RIGHT, {"→"}}};
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (arrows[i].key == key)
            return arrows[i].name;
    return key_name(key);
}

static struct group group_of_one(enum control control)
{
    return (struct group){control_types[control].purpose, "", 1, {control}};
}

static struct group group_led_by(enum control control)
{
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (groups[i].controls[0] == control)
            return groups[i];
    return group_of_one(control);
}

static void add_line(struct page *page, const struct bindings *bindings, struct group group)
{
    assert(page->line_count < CONTROL_COUNT);
    struct line *line = &page->lines[page->line_count++];
    const char *at_home = control_types[group.controls[0]].home_purpose;
    line->purpose = page->is_for_home && at_home ? at_home : group.purpose;
    for (int32_t i = 0; i < group.count; i++)
        text_append(line->keys, sizeof line->keys, "%s%s", i > 0 ? group.separator : "",
                    short_key_name(bindings->keys[group.controls[i]][0]).text);
}

/* A control with no key is left out, and the rest of its group then speak for themselves. */
static void add_lines(struct page *page, const struct bindings *bindings, enum control leader)
{
    struct group group = group_led_by(leader);
    bool whole = true;
    for (int32_t i = 0; i < group.count; i++)
        whole &= bindings_has_key(bindings, group.controls[i]);
    if (whole) {
        add_line(page, bindings, group);
        return;
    }
    for (enum control control = leader; control <= group.controls[group.count - 1]; control++)
        if (bindings_has_key(bindings, control))
            add_line(page, bindings, group_of_one(control));
}

static void compose(struct page *page, const struct help_sheet *sheet,
                    const struct bindings *bindings)
{
    page->is_for_home = sheet->is_for_home;
    bindings_expand(bindings, sheet->text, page->text, sizeof page->text);
    for (const enum control *control = sheet->listed; *control != CONTROL_NONE; control++)
        add_lines(page, bindings, *control);
    for (const enum control *control = shared_controls; *control != CONTROL_NONE; control++)
        add_lines(page, bindings, *control);
}

static int32_t rows_of_keys(const struct page *page, int32_t width)
{
    int32_t columns = max32(1, width / COLUMN_WIDTH);
    return ceiling_div(page->line_count, columns);
}

static int32_t page_rows(const struct page *page, int32_t width)
{
    return rows_of_keys(page, width) + 1 + paragraph_rows(page->text, width);
}

static void paint_page(struct cells *sheet, const struct page *page)
{
    int32_t rows = rows_of_keys(page, sheet->columns);
    int32_t width = sheet->columns / max32(1, sheet->columns / COLUMN_WIDTH);
    cells_fill(sheet, cells_bounds(sheet), PEN_TEXT);
    for (int32_t i = 0; i < page->line_count; i++) {
        int32_t left = i / rows * width;
        struct strip strip = {sheet, NULL, i % rows, left, left + width};
        strip_text(&strip, PEN_KEY, "%s ", page->lines[i].keys);
        strip.left = max32(strip.left, left + KEYS_WIDTH);
        strip_text(&strip, PEN_TEXT, "%s", page->lines[i].purpose);
    }
    paragraph_paint(sheet, (struct box){0, rows + 1, sheet->columns, sheet->rows}, PEN_QUIET,
                    page->text);
}

/* The page is painted whole on a sheet of its own, of which the window shows a part. */
static bool paint_scrolled(struct help *help, struct cells *cells, struct box window,
                           const struct page *page)
{
    struct cells sheet = {0};
    cells_resize(&sheet, window.width, max32(window.height, page_rows(page, window.width)));
    paint_page(&sheet, page);
    help->scrolled = clamp32(help->scrolled, 0, sheet.rows - window.height);
    for (int32_t y = 0; y < window.height; y++)
        for (int32_t x = 0; x < window.width; x++)
            *cells_at(cells, window.left + x, window.top + y) =
                *cells_at(&sheet, x, y + help->scrolled);
    bool scrolls = sheet.rows > window.height;
    cells_free(&sheet);
    return scrolls;
}

static int32_t next_page(const struct help *help)
{
    if (help->first)
        return help->page;
    return help->screen.app->modes[help->page + 1] ? help->page + 1 : 0;
}

static void paint(struct screen *screen, struct cells *cells)
{
    enum { FOOT_ROWS = 2 };
    struct help *help = (struct help *)screen;
    const struct play_mode *mode = screen->app->modes[help->page];
    struct page page = {0};
    struct help_sheet sheet =
        help->first ? *help->first
                    : (struct help_sheet){mode->title, mode->listed, mode->help, false};
    compose(&page, &sheet, &screen->app->settings.bindings);
    char title[40];
    snprintf(title, sizeof title, "How to play %s", sheet.title);
    int32_t width = min32(HELP_WIDTH, cells->columns);
    int32_t height = page_rows(&page, width - PANEL_EXTRA_WIDTH) + FOOT_ROWS + PANEL_EXTRA_HEIGHT;
    struct box inside = panel_paint(cells, box_centred(cells_bounds(cells), width, height), title);

    struct strip foot = strip_in(cells, &screen->app->hotspots, inside, inside.height - 1);
    inside.height = max32(0, inside.height - FOOT_ROWS);
    strip_hint(&foot, "Esc", "close", PRESS_ESCAPE);
    if (paint_scrolled(help, cells, inside, &page))
        strip_hint(&foot, "↑ ↓", "scroll", PRESS_DOWN);
    strip_hint(&foot, "→", screen->app->modes[next_page(help)]->title, PRESS_RIGHT);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct help *help = (struct help *)screen;
    enum control control = menu_control(screen->app, event);
    struct point step = control_step(control);
    help->scrolled += step.y + input_wheel_step(event);
    if (step.x != 0 || control == CONTROL_NEXT) {
        help->page = next_page(help);
        help->first = NULL;
        help->scrolled = 0;
    } else if (step.y == 0 && (event->kind == INPUT_KEY || event->kind == INPUT_MOUSE_PRESS)) {
        screen_close(screen);
    }
}

static const struct screen_type help_type = {
    .handle = handle, .paint = paint, .free = screen_free, .floats = true};

void help_open(struct app *app, const struct play_mode *mode, const struct help_sheet *first)
{
    struct help *help = app_open(app, &help_type, sizeof *help);
    help->first = first;
    while (app->modes[help->page] != mode) {
        help->page++;
        assert(app->modes[help->page]);
    }
}
