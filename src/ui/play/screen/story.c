#include "ui/play/screen/story.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "packs/pack_name.h"
#include "packs/pack_story.h"
#include "profile/progress.h"
#include "ui/app/menu.h"
#include "ui/widgets/panel.h"

enum { STORY_WIDTH = 56, LEAST_ROWS = 12, MARGIN_ROWS = 2 };

struct story {
    struct screen screen;
    struct pack *pack;
    struct page_span pages;
    int64_t score;
    size_t page;
    char *text;       /* of that page */
    const char *rest; /* from where it is shown, if it takes more than a screen */
};

static void turn_to(struct story *story, size_t page)
{
    free(story->text);
    story->page = page;
    story->rest = story->text = pack_story_text(&story->pages.items[page], story->score);
}

static int32_t text_width(const struct app *app)
{
    return min32(STORY_WIDTH, app->size.x) - PANEL_EXTRA_WIDTH;
}

/* The bytes of as many of the remaining lines as fit, and at least of one. */
static size_t shown_length(const struct story *story)
{
    const struct app *app = story->screen.app;
    int32_t room = app->size.y - 1 - PANEL_EXTRA_HEIGHT;
    const char *end = story->rest;
    while (*end) {
        char *line = must(strndup(end, strcspn(end, "\n")));
        size_t length = strlen(line);
        room -= max32(1, paragraph_rows(line, text_width(app)));
        free(line);
        if (room < 0 && end > story->rest)
            break;
        end += length + (end[length] ? 1 : 0);
    }
    return (size_t)(end - story->rest);
}

static void go_on(struct story *story)
{
    size_t shown = shown_length(story);
    if (story->rest[shown])
        story->rest += shown;
    else if (story->page + 1 < story->pages.count)
        turn_to(story, story->page + 1);
    else
        screen_close(&story->screen);
}

static void go_back(struct story *story)
{
    bool at_top = story->rest == story->text;
    turn_to(story, at_top && story->page > 0 ? story->page - 1 : story->page);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct story *story = (struct story *)screen;
    enum control control = menu_control(screen->app, event);
    if (control == CONTROL_LEAVE)
        screen_close(screen);
    else if (control == CONTROL_ACT || control == CONTROL_RIGHT || control == CONTROL_PAUSE)
        go_on(story);
    else if (control == CONTROL_LEFT)
        go_back(story);
}

static void paint_foot(const struct story *story, struct cells *cells, bool is_last)
{
    struct strip foot = menu_foot(story->screen.app, cells);
    strip_right(&foot, PEN_QUIET, "page %zu of %zu", story->page + 1, story->pages.count);
    strip_hint(&foot, "Enter", is_last ? "go on" : "read on", PRESS_ENTER);
    if (story->page > 0)
        strip_hint(&foot, "←", "back", PRESS_LEFT);
    if (!is_last)
        strip_hint(&foot, "Esc", "skip", PRESS_ESCAPE);
}

static void paint(struct screen *screen, struct cells *cells)
{
    const struct story *story = (const struct story *)screen;
    size_t length = shown_length(story);
    char *text = must(strndup(story->rest, length));
    int32_t rows = paragraph_rows(text, text_width(screen->app));
    struct box box = box_centred((struct box){0, 0, cells->columns, cells->rows - 1}, STORY_WIDTH,
                                 max32(LEAST_ROWS, rows + MARGIN_ROWS) + PANEL_EXTRA_HEIGHT);
    cells_fill(cells, cells_bounds(cells), PEN_TEXT);
    struct box inside = panel_paint(cells, box, story->pack->title);
    paragraph_centre(cells, box_centred(inside, inside.width, rows), PEN_TEXT, text);
    hotspots_add(&screen->app->hotspots, box, PRESS_ENTER);
    paint_foot(story, cells, story->page + 1 == story->pages.count && !story->rest[length]);
    free(text);
}

static void free_story(struct screen *screen)
{
    struct story *story = (struct story *)screen;
    pack_free(story->pack);
    free(story->text);
    free(story);
}

static const struct screen_type story_type = {.handle = handle, .paint = paint, .free = free_story};

static int64_t total_points(struct app *app, const struct pack *pack)
{
    struct progress progress = {0};
    progress_load(&progress, &app->store);
    int64_t total = 0;
    for (size_t i = 0; i < pack->count; i++) {
        char *name = pack_lasting_name(pack, i);
        const struct result *best = progress_best(&progress, name);
        total += best ? best->points : 0;
        free(name);
    }
    progress_free(&progress);
    return total;
}

/* Takes the pack over. */
static void open_pages(struct app *app, struct pack *pack, size_t index)
{
    struct page_span pages = pack_story_before(pack, index);
    if (pages.count == 0) {
        pack_free(pack);
        return;
    }
    struct story *story = app_open(app, &story_type, sizeof *story);
    story->pack = pack;
    story->pages = pages;
    story->score = total_points(app, pack);
    turn_to(story, 0);
}

void story_open_before(struct app *app, const char *level_name)
{
    size_t index;
    struct pack *pack = pack_name_open(level_name, &index, NULL);
    if (pack)
        open_pages(app, pack, index);
}

void story_open_ending(struct app *app, const char *level_name)
{
    size_t index;
    struct pack *pack = pack_name_open(level_name, &index, NULL);
    if (pack)
        open_pages(app, pack, pack->count);
}

bool story_has_ending(const char *level_name)
{
    size_t index;
    struct pack *pack = pack_name_open(level_name, &index, NULL);
    bool has = pack && pack_story_before(pack, pack->count).count > 0;
    pack_free(pack);
    return has;
}
