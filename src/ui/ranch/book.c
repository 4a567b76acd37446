#include "ui/ranch/book.h"

#include <stdio.h>

#include "profile/ranch/recipes.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/page_keys.h"
#include "ui/ranch/portrait.h"
#include "ui/widgets/panel.h"

enum { LIST_WIDTH = 26, LEAST_ROWS = 11, GAP = 2, CAPTION_ROWS = 4 };

struct book {
    struct screen screen;
    const struct variants *variants;
    uint32_t known;
    int32_t goal; /* the variant that the level asks for, or NO_VARIANT */
    int32_t page;
    int64_t since;
};

static bool is_known(const struct book *book, int32_t variant)
{
    return book->known >> variant & 1;
}

static const char *name_of(const struct book *book, int32_t variant)
{
    return is_known(book, variant) || variant == book->goal ? book->variants->items[variant].name
                                                            : "?";
}

/* Its first. Until it is found, that gives away only its first parent. */
static void format_recipe(const struct book *book, int32_t variant, char *text, size_t size)
{
    const int32_t *parents = book->variants->items[variant].recipes[0].parents;
    if (book->variants->items[variant].recipe_count == 0)
        snprintf(text, size, "wild");
    else if (is_known(book, variant))
        snprintf(text, size, "%s + %s", book->variants->items[parents[0]].name,
                 book->variants->items[parents[1]].name);
    else
        snprintf(text, size, "%s + ?", name_of(book, parents[0]));
}

static void book_handle(struct screen *screen, const struct input_event *event)
{
    struct book *book = (struct book *)screen;
    int32_t count = book->variants->count;
    int32_t page = (book->page + page_keys_handle(screen, event, CONTROL_BOOK) + count) % count;
    if (event->kind == INPUT_KEY && key_item(event->key) >= 0)
        page = min32(key_item(event->key), count - 1);
    if (page != book->page)
        book->since = screen->app->now;
    book->page = page;
}

static void paint_list(const struct book *book, struct cells *cells, struct box box)
{
    int32_t count = book->variants->count;
    int32_t first = clamp32(book->page - box.height / 2, 0, max32(0, count - box.height));
    for (int32_t i = first; i < min32(count, first + box.height); i++) {
        char recipe[2 * VARIANT_NAME_SIZE + 3];
        format_recipe(book, i, recipe, sizeof recipe);
        struct strip strip = strip_in(cells, &book->screen.app->hotspots, box, i - first);
        struct pen name = is_known(book, i) ? PEN_STRONG : PEN_QUIET;
        struct pen rest = is_known(book, i) ? PEN_TEXT : PEN_QUIET;
        if (i == book->page)
            name = rest = PEN_CHOSEN;
        strip_text(&strip, name, " %-7s ", name_of(book, i));
        strip_text(&strip, rest, "%-*s", strip_room(&strip), recipe);
        strip_link(&strip, box.left, PRESS_ITEM + (uint32_t)i);
    }
}

static void paint_caption(const struct book *book, struct cells *cells, struct box box)
{
    const struct variant *variant = &book->variants->items[book->page];
    char text[512] = "";
    if (!is_known(book, book->page))
        text_append(text, sizeof text,
                    "Not found yet. Feed two of different variants until they "
                    "are full, and see what hatches.");
    else
        text_append(text, sizeof text, "It eats %s. Coat: %s.\n", fruit_plural(variant->fruit),
                    pattern_names[variant->pattern]);
    for (int32_t i = 0; is_known(book, book->page) && i < variant->recipe_count; i++) {
        const int32_t *parents = variant->recipes[i].parents;
        text_append(text, sizeof text, "%s%s and %s%s",
                    i == 0 ? "It hatches from the egg of " : ", or of ",
                    book->variants->items[parents[0]].name, book->variants->items[parents[1]].name,
                    i + 1 == variant->recipe_count ? "." : "");
    }
    paragraph_paint(cells, box, PEN_TEXT, text);
}

static void book_paint(struct screen *screen, struct cells *cells)
{
    const struct book *book = (const struct book *)screen;
    struct extent extra = {PANEL_EXTRA_WIDTH + LIST_WIDTH + GAP,
                           PANEL_EXTRA_HEIGHT + CAPTION_ROWS + 1};
    struct extent picture = portrait_fit(cells->columns - extra.width, cells->rows - extra.height);
    struct box frame = box_centred(cells_bounds(cells), picture.width + extra.width,
                                   max32(picture.height, LEAST_ROWS) + extra.height);
    struct box inside = panel_paint(cells, frame, "Recipe book");
    paint_list(book, cells, (struct box){inside.left, inside.top, LIST_WIDTH, inside.height - 2});

    struct box page = {inside.left + LIST_WIDTH + GAP, inside.top, picture.width, picture.height};
    const struct variant *variant = &book->variants->items[book->page];
    struct portrait portrait = {is_known(book, book->page) ? variant : NULL, FEELING_FULL, 1,
                                book->since};
    portrait_paint(&portrait, screen->app, cells, page);
    paint_caption(
        book, cells,
        (struct box){page.left, page.top + page.height + 1, page.width, CAPTION_ROWS - 1});

    struct strip hints = strip_in(cells, &screen->app->hotspots, inside, inside.height - 1);
    page_keys_paint_hints(&hints, book->variants->count > 1);
    strip_right(&hints, PEN_QUIET, "%d of %d known", __builtin_popcount(book->known),
                book->variants->count);
}

static const struct screen_type book_type = {.handle = book_handle,
                                             .update = portrait_keep_moving,
                                             .paint = book_paint,
                                             .free = screen_free,
                                             .floats = true};

void book_open(struct app *app, const struct field *field)
{
    const struct field_level *level = field->level;
    struct book *book = app_open(app, &book_type, sizeof *book);
    book->variants = &level->variants;
    book->known = recipes_known(&app->store, book->variants) | field->state->hatched;
    book->goal = level->goal.kind == GOAL_BREED ? level->goal.variant : NO_VARIANT;
    book->page = max32(0, book->goal);
    book->since = app->now;
}
