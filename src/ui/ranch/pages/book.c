#include "ui/ranch/pages/book.h"

#include "ui/ranch/needs.h"
#include "ui/ranch/pages/book_text.h"
#include "ui/ranch/pages/herd_list.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/portrait.h"
#include "ui/widgets/panel.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/herd.h"

enum { LIST_WIDTH = 27, NAME_WIDTH = 8, FRUIT_WIDTH = 8, GAP = 2 };
enum { HOME_LIST_WIDTH = 40, HOME_NAME_WIDTH = 9 };
enum { LEAST_TEXT_ROWS = 3, LEAST_PICTURE_ROWS = 4 };

static bool is_known(const struct desk *desk, int32_t variant)
{
    return desk->known >> variant & 1;
}

static bool has_clues(const struct desk *desk, int32_t variant)
{
    return desk->field->home && !is_known(desk, variant) &&
           clue_about(desk->field, variant) != CLUE_NONE;
}

static bool can_be_tried(const struct desk *desk, int32_t variant)
{
    return has_clues(desk, variant) && !pair_find_egg(desk->field, variant);
}

/* What can be worked on comes first, and at home next to the variants that it is to be compared
 * with. */
enum shelf_rank { RANK_AT_HAND, RANK_USUAL, RANK_FAR_OFF, RANK_COUNT };

static enum shelf_rank rank_of(const struct desk *desk, uint32_t way, int32_t variant)
{
    if (has_clues(desk, variant) || way >> variant & 1)
        return RANK_AT_HAND;
    return is_known(desk, variant) || !desk->field->home ? RANK_USUAL : RANK_FAR_OFF;
}

static int32_t variant_in_row(const struct desk *desk, int32_t row)
{
    uint32_t way = book_way_to_goal(desk->field);
    for (enum shelf_rank rank = 0; rank < RANK_COUNT; rank++)
        for (int32_t variant = 0; variant < desk->book.count; variant++)
            if (rank_of(desk, way, variant) == rank && row-- == 0)
                return variant;
    return 0;
}

static bool is_offered(const struct field *field)
{
    return field->level->variants.count > 0;
}

static void begin(struct desk *desk)
{
    const struct field_level *level = desk->field->level;
    if (desk->book.count > 0)
        return;
    desk->book.count = level->variants.count;
    for (int32_t row = 0; level->goal.kind == GOAL_BREED && row < desk->book.count; row++)
        if (variant_in_row(desk, row) == level->goal.variant)
            desk->book.chosen = row;
}

static void handle(struct desk *desk, const struct input_event *event, enum control control)
{
    desk_leaf(desk, &desk->book, event, control);
    int32_t variant = variant_in_row(desk, desk->book.chosen);
    if ((control == CONTROL_ACT || control == CONTROL_PAIR) && can_be_tried(desk, variant))
        herd_list_try_recipe(desk, variant);
    else if (control == CONTROL_ACT)
        screen_close(&desk->screen);
}

/* Pads it to a width, whatever its letters. */
static void paint_cell(struct menu_row *row, struct pen pen, int32_t width, const char *text)
{
    int32_t end = min32(row->strip.left + width, row->strip.right);
    strip_text(&row->strip, menu_pen(row, pen), "%s", text);
    row->strip.left = max32(min32(row->strip.left + 1, row->strip.right), end);
}

/* It is crossed if it has been tried in vain with the chosen page's known parent. */
static void paint_found_at_home(const struct desk *desk, struct menu_row *row, int32_t index)
{
    const struct field *field = desk->field;
    const struct variant *all = field->level->variants.items;
    int32_t sought = variant_in_row(desk, desk->book.chosen);
    if (has_clues(desk, sought) &&
        pair_was_tried(field->home, all[sought].recipes[0].parents[0], index))
        cells_put(row->strip.cells, (struct point){row->strip.left - GAP, row->strip.row}, U'×',
                  PEN_QUIET);
    int32_t owned = herd_count_variant(field, index);
    strip_right(&row->strip, menu_pen(row, owned ? PEN_TEXT : PEN_FAINT), "%d", owned);
    paint_cell(row, wording_pen(&all[index]), HOME_NAME_WIDTH, all[index].name);
    paint_cell(row, PEN_TEXT, FRUIT_WIDTH, fruit_plural(all[index].fruit));
    paint_cell(row, PEN_TEXT, 0, book_summary(field, desk->known, index).text);
}

static void paint_unfound_at_home(const struct desk *desk, struct menu_row *row, int32_t variant)
{
    const struct field *field = desk->field;
    const char *name = book_name(field, desk->known, variant);
    if (!has_clues(desk, variant)) {
        paint_cell(row, PEN_QUIET, 0, name);
        paint_cell(row, PEN_QUIET, 0, book_hindrance(field, variant));
        return;
    }
    if (can_be_tried(desk, variant))
        strip_right(&row->strip, menu_pen(row, PEN_COOL), "%s",
                    amount_format(clue_about(field, variant), "clue").text);
    else
        strip_right(&row->strip, menu_pen(row, PEN_KEY), "egg due");
    paint_cell(row, PEN_STRONG, HOME_NAME_WIDTH + FRUIT_WIDTH, name);
    paint_cell(row, PEN_STRONG, 0, book_summary(field, desk->known, variant).text);
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    const struct desk *desk = (const struct desk *)screen;
    const struct field *field = desk->field;
    int32_t variant = variant_in_row(desk, row->index);
    bool known = is_known(desk, variant);
    if (field->home) {
        (known ? paint_found_at_home : paint_unfound_at_home)(desk, row, variant);
        return;
    }
    uint32_t way = book_way_to_goal(field);
    bool is_lit = way ? way >> variant & 1 : known;
    paint_cell(row, is_lit ? PEN_STRONG : PEN_QUIET, NAME_WIDTH,
               book_name(field, desk->known, variant));
    paint_cell(row, is_lit ? PEN_TEXT : PEN_QUIET, 0,
               book_summary(field, desk->known, variant).text);
}

static void paint_list(struct desk *desk, struct cells *cells, struct box box)
{
    if (desk->field->home && box.height > LEAST_TEXT_ROWS) {
        struct strip strip = strip_in(cells, NULL, box_grown(box, -1, 0), 0);
        strip_right(&strip, PEN_QUIET, "Have");
        strip_text(&strip, PEN_QUIET, " %-*s%-*sParents", HOME_NAME_WIDTH, "Variant", FRUIT_WIDTH,
                   "Eats");
        box = box_below(box, 1);
    }
    menu_paint(&desk->book, &desk->screen, cells, box, paint_row);
}

static int32_t text_rows(const struct book_text *text, int32_t width)
{
    int32_t advice = paragraph_rows(text->advice, width);
    return paragraph_rows(text->facts, width) + (advice > 0 ? advice + 1 : 0);
}

/* Of the longest, so that the book keeps its shape as the pages turn. */
static int32_t most_text_rows(const struct desk *desk, int32_t width)
{
    int32_t rows = LEAST_TEXT_ROWS;
    for (int32_t variant = 0; variant < desk->book.count; variant++) {
        struct book_text text = book_text_about(desk->field, desk->known, variant);
        rows = max32(rows, text_rows(&text, width));
    }
    return rows;
}

static void paint_page(const struct desk *desk, struct cells *cells, struct box box)
{
    int32_t variant = variant_in_row(desk, desk->book.chosen);
    int32_t rows = portrait_fit(box.width, box.height - 1 - most_text_rows(desk, box.width)).height;
    if (rows >= LEAST_PICTURE_ROWS) {
        struct portrait portrait = {&desk->field->level->variants.items[variant], FEELING_FULL, 1,
                                    desk->since, .is_silhouette = !is_known(desk, variant)};
        portrait_paint(&portrait, desk->screen.app, cells,
                       (struct box){box.left, box.top, box.width, rows});
        box = box_below(box, rows + 1);
    }
    struct book_text text = book_text_about(desk->field, desk->known, variant);
    int32_t gap = text_rows(&text, box.width) <= box.height;
    box = desk_paint_text(cells, box, has_clues(desk, variant) ? PEN_STRONG : PEN_TEXT, text.facts);
    desk_paint_text(cells, box_below(box, gap), PEN_QUIET, text.advice);
}

static void paint(struct desk *desk, struct cells *cells, struct box box)
{
    struct box list = desk_split(&box, desk->field->home ? HOME_LIST_WIDTH : LIST_WIDTH);
    paint_list(desk, cells, list);
    paint_page(desk, cells, box);
}

static void paint_foot(const struct desk *desk, struct strip *strip)
{
    strip_right(strip, PEN_TEXT, " %d of %d known ", __builtin_popcount(desk->known),
                desk->book.count);
    if (can_be_tried(desk, variant_in_row(desk, desk->book.chosen)))
        menu_hint(desk->screen.app, strip, CONTROL_PAIR, "try a pair");
    strip_hint(strip, "↑", "previous", PRESS_UP);
    strip_hint(strip, "↓", "next", PRESS_DOWN);
}

const struct page book_page = {
    "Book", CONTROL_BOOK, is_offered, begin, handle, paint, .paint_foot = paint_foot};
