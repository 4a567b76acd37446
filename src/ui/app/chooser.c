#include "ui/app/chooser.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "ui/app/menu.h"
#include "ui/widgets/line_input.h"
#include "ui/widgets/panel.h"

enum {
    CHOOSER_WIDTH = 76,
    CHOOSER_HEIGHT = 30,
    SAMPLE_WIDTH = 34,
    ABOUT_ROWS = 4,
    NAME_WIDTH = 24
};

struct chooser_screen {
    struct screen screen;
    struct chooser chooser;
    struct line_input search;
    size_t *matches; /* index the items, the best first */
    struct menu menu;
    int32_t name_width;
};

void chooser_add(struct chooser *chooser, const char *name, const char *about, int32_t value)
{
    chooser->items = must(array_reserve(chooser->items, &chooser->capacity, chooser->count + 1,
                                        sizeof *chooser->items));
    struct chooser_item *item = &chooser->items[chooser->count++];
    snprintf(item->name, sizeof item->name, "%s", name);
    snprintf(item->about, sizeof item->about, "%s", about);
    item->value = value;
}

/* Letter case is ignored, and so is the way in which a name's words are joined. */
static void fold(char *to, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    for (size_t i = 0; i < length; i++)
        to[i] = (char)(strchr("-_", text[i]) ? ' ' : text_lower(text[i]));
    to[length] = '\0';
}

static bool has_every_word(const char *text, const char *search)
{
    char words[sizeof(struct chooser_item)];
    snprintf(words, sizeof words, "%s", search);
    char *rest = words;
    for (const char *word; (word = strsep(&rest, " "));)
        if (!strstr(text, word))
            return false;
    return true;
}

enum match { MATCH_WHOLE, MATCH_START, MATCH_NAME, MATCH_ABOUT, MATCH_NONE };

static enum match match_of(const struct chooser_item *item, const char *search)
{
    char text[sizeof *item];
    fold(text, sizeof text, item->name);
    if (strncmp(text, search, strlen(search)) == 0)
        return strlen(text) == strlen(search) ? MATCH_WHOLE : MATCH_START;
    if (has_every_word(text, search))
        return MATCH_NAME;
    text_append(text, sizeof text, " %s", item->about);
    fold(text, sizeof text, text);
    return has_every_word(text, search) ? MATCH_ABOUT : MATCH_NONE;
}

static void find_matches(struct chooser_screen *screen)
{
    char search[sizeof screen->chooser.items->name];
    fold(search, sizeof search, screen->search.text);
    screen->menu = (struct menu){0};
    for (enum match match = 0; match < MATCH_NONE; match++)
        for (size_t i = 0; i < screen->chooser.count; i++)
            if (match_of(&screen->chooser.items[i], search) == match)
                screen->matches[screen->menu.count++] = i;
}

static const struct chooser_item *item_at(const struct chooser_screen *screen, int32_t row)
{
    return &screen->chooser.items[screen->matches[row]];
}

/* Letters are typed, even those that move in other lists. */
static bool is_for_search(const struct input_event *event)
{
    uint32_t key = event->key;
    bool edits = key == PRESS_BACKSPACE || key == PRESS_CTRL('U') || key == PRESS_CTRL('W');
    return event->kind == INPUT_PASTE ||
           (event->kind == INPUT_KEY && (edits || !text_is_control(key)));
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct chooser_screen *screen = (struct chooser_screen *)base;
    bool is_outside = event->kind == INPUT_MOUSE_PRESS;
    if (is_for_search(event)) {
        (event->kind == INPUT_PASTE ? line_input_paste : line_input_press)(&screen->search,
                                                                           event->key);
        find_matches(screen);
    } else if (is_outside || (event->kind == INPUT_KEY && event->key == PRESS_ESCAPE)) {
        screen_close(base);
    } else if (menu_handle(&screen->menu, base->app, event)) {
        screen_close(base);
        screen->chooser.pick(screen->chooser.context, item_at(screen, screen->menu.chosen)->value);
    }
}

static void paint_row(struct screen *base, struct menu_row *row)
{
    const struct chooser_screen *screen = (const struct chooser_screen *)base;
    const struct chooser_item *item = item_at(screen, row->index);
    int32_t about_left = row->strip.left + screen->name_width + 2;
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s ", item->name);
    row->strip.left = max32(row->strip.left, about_left);
    if (!screen->chooser.paint_sample)
        strip_text(&row->strip, menu_pen(row, PEN_QUIET), "%s", item->about);
}

static void paint_sample(const struct chooser_screen *screen, struct cells *cells, struct box box)
{
    const struct chooser_item *item = item_at(screen, screen->menu.chosen);
    struct box picture = {box.left, box.top, box.width,
                          min32(SAMPLE_WIDTH / 2, box.height - ABOUT_ROWS - 1)};
    if (!box_is_empty(picture))
        screen->chooser.paint_sample(screen->chooser.context, item->value, cells, picture);
    paragraph_paint(cells, box_below(box, max32(0, picture.height + 1)), PEN_TEXT, item->about);
}

static void paint(struct screen *base, struct cells *cells)
{
    struct chooser_screen *screen = (struct chooser_screen *)base;
    const struct chooser *chooser = &screen->chooser;
    struct box area = {0, 1, cells->columns, max32(0, cells->rows - 2)};
    int32_t rows =
        chooser->paint_sample ? CHOOSER_HEIGHT : (int32_t)chooser->count + 1 + PANEL_EXTRA_HEIGHT;
    int32_t width = chooser->paint_sample ? CHOOSER_WIDTH - NAME_WIDTH / 2 : CHOOSER_WIDTH;
    struct box box = box_centred(area, width, min32(rows, CHOOSER_HEIGHT));
    hotspots_add(&base->app->hotspots, box, PRESS_NOTHING);
    struct box list = panel_paint(cells, box, chooser->title);
    if (chooser->paint_sample && list.width >= SAMPLE_WIDTH + NAME_WIDTH) {
        list.width -= SAMPLE_WIDTH + 2;
        if (screen->menu.count > 0)
            paint_sample(
                screen, cells,
                (struct box){list.left + list.width + 2, list.top, SAMPLE_WIDTH, list.height});
    }
    struct strip search = strip_in(cells, NULL, list, 0);
    strip_text(&search, PEN_KEY, "  ");
    line_input_paint(&screen->search, &search);
    if (!screen->search.text[0])
        strip_text(&search, PEN_FAINT, "type to search");
    else if (screen->menu.count == 0)
        strip_text(&search, PEN_BAD, " no match");
    menu_paint(&screen->menu, base, cells, box_below(list, 1), paint_row);

    struct strip foot = menu_foot(base->app, cells);
    strip_hint(&foot, "↑ ↓", "move", 0);
    strip_hint(&foot, "Enter", "choose", PRESS_ENTER);
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
}

static void free_chooser(struct screen *base)
{
    struct chooser_screen *screen = (struct chooser_screen *)base;
    free(screen->chooser.items);
    free(screen->matches);
    free(screen);
}

static const struct screen_type chooser_type = {handle, screen_update_beneath, paint,
                                                .free = free_chooser, .floats = true};

void chooser_open(struct app *app, const struct chooser *chooser)
{
    struct chooser_screen *screen = app_open(app, &chooser_type, sizeof *screen);
    screen->chooser = *chooser;
    screen->matches = must_allocate(chooser->count, sizeof *screen->matches);
    find_matches(screen);
    for (int32_t i = 0; i < screen->menu.count; i++) {
        const struct chooser_item *item = item_at(screen, i);
        screen->name_width =
            max32(screen->name_width, min32(NAME_WIDTH, cells_text_width(item->name)));
        if (item->value == chooser->first_value)
            screen->menu.chosen = i;
    }
}
