#include "ui/ranch/book.h"

#include "profile/ranch/recipes.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/page_keys.h"
#include "ui/ranch/portrait.h"
#include "ui/widgets/panel.h"

enum { LIST_WIDTH = 26, LEAST_ROWS = 11, GAP = 2, LEAST_CAPTION_ROWS = 3, CAPTION_SIZE = 640 };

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

/* Until the variant is found, a recipe gives away only its first parent. */
static void append_recipe(const struct book *book, int32_t variant, int32_t recipe, char *text,
                          size_t size)
{
    const struct variant *all = book->variants->items;
    const int32_t *parents = all[variant].recipes[recipe].parents;
    if (is_known(book, variant))
        text_append(text, size, "%s + %s", all[parents[0]].name, all[parents[1]].name);
    else
        text_append(text, size, "%s + ?", name_of(book, parents[0]));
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
        int32_t recipe_count = book->variants->items[i].recipe_count;
        char recipe[2 * VARIANT_NAME_SIZE + 3] = "";
        if (recipe_count == 1)
            append_recipe(book, i, 0, recipe, sizeof recipe);
        else if (recipe_count > 1)
            text_append(recipe, sizeof recipe, "%d recipes", recipe_count);
        else
            text_append(recipe, sizeof recipe, "wild");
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

static void format_caption(const struct book *book, int32_t page, char text[CAPTION_SIZE])
{
    const struct variant *all = book->variants->items;
    const struct variant *variant = &all[page];
    text[0] = '\0';
    if (!is_known(book, page))
        text_append(text, CAPTION_SIZE,
                    "Not found yet. Feed two of different variants until they "
                    "are full, and see what hatches.\n");
    else
        text_append(text, CAPTION_SIZE, "It eats %s. Coat: %s.\n", fruit_plural(variant->fruit),
                    pattern_names[variant->pattern]);
    if (variant->recipe_count == 1 && is_known(book, page))
        text_append(text, CAPTION_SIZE, "It hatches from the egg of %s and %s.",
                    all[variant->recipes[0].parents[0]].name,
                    all[variant->recipes[0].parents[1]].name);
    for (int32_t i = 0; variant->recipe_count > 1 && i < variant->recipe_count; i++) {
        text_append(text, CAPTION_SIZE, "%s", i == 0 ? "Recipes: " : ", ");
        append_recipe(book, page, i, text, CAPTION_SIZE);
    }
}

/* Of the longest, so that the book keeps its shape as the pages turn. */
static int32_t caption_rows(const struct book *book, int32_t width)
{
    int32_t rows = LEAST_CAPTION_ROWS;
    for (int32_t page = 0; page < book->variants->count; page++) {
        char caption[CAPTION_SIZE];
        format_caption(book, page, caption);
        if (book->variants->items[page].recipe_count > 1)
            rows = max32(rows, paragraph_rows(caption, width));
    }
    return rows;
}

static void book_paint(struct screen *screen, struct cells *cells)
{
    const struct book *book = (const struct book *)screen;
    struct extent extra = {PANEL_EXTRA_WIDTH + LIST_WIDTH + GAP,
                           PANEL_EXTRA_HEIGHT + LEAST_CAPTION_ROWS + 2};
    struct extent picture = portrait_fit(cells->columns - extra.width, cells->rows - extra.height);
    int32_t rows = caption_rows(book, picture.width);
    extra.height += rows - LEAST_CAPTION_ROWS;
    picture.height = clamp32(cells->rows - extra.height, 0, picture.height);
    struct box frame = box_centred(cells_bounds(cells), picture.width + extra.width,
                                   max32(picture.height, LEAST_ROWS) + extra.height);
    struct box inside = panel_paint(cells, frame, "Recipe book");
    paint_list(book, cells, (struct box){inside.left, inside.top, LIST_WIDTH, inside.height - 2});

    struct box page = {inside.left + LIST_WIDTH + GAP, inside.top, picture.width, picture.height};
    struct portrait portrait = {&book->variants->items[book->page], FEELING_FULL, 1, book->since,
                                .is_silhouette = !is_known(book, book->page)};
    portrait_paint(&portrait, screen->app, cells, page);
    char caption[CAPTION_SIZE];
    format_caption(book, book->page, caption);
    page.height = inside.height - 1;
    paragraph_paint(cells, box_below(page, picture.height + 1), PEN_TEXT, caption);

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
