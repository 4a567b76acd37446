#include "ui/ranch/pages/herd_list.h"

#include "ui/ranch/pages/book_text.h"
#include "ui/ranch/pages/card.h"
#include "ui/ranch/pages/chores.h"
#include "ui/ranch/pages/deeds.h"
#include "ui/ranch/pages/facts.h"
#include "ui/ranch/pages/herd_table.h"
#include "ui/ranch/pages/matching.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/portrait.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

enum { GAP = 2, LEAST_LIST_ROWS = 7, LEAST_PANE_ROWS = 7, FULL_TABLE_WIDTH = 90, SIDE_WIDTH = 40 };

static bool is_offered(const struct field *field)
{
    return field->level->tended;
}

static void sort_by(struct desk *desk, enum roll_column column, bool is_reversed)
{
    const struct triceratops *chosen = desk_animal(desk);
    desk->roll.column = column;
    desk->roll.is_reversed = is_reversed;
    roll_sort(&desk->roll, desk->field);
    desk_choose_animal(desk, chosen->actor.entity.id);
    desk->herd.first = 0;
    desk_say(desk, PEN_QUIET, "Sorted by %s%s.", herd_table_heading(column),
             is_reversed ? ", in reverse" : "");
}

/* The clues stay in sight while the player looks for what fits them. */
static void recall_clues(struct desk *desk)
{
    if (desk->marked != NOBODY && desk->sought != NO_VARIANT && !desk->message[0])
        desk_say(desk, PEN_COOL, "%s", book_second_parent(desk->field, desk->sought).text);
}

void herd_list_try_recipe(struct desk *desk, int32_t variant)
{
    const struct variant *all = desk->field->level->variants.items;
    int32_t parent = all[variant].recipes[0].parents[0];
    const struct triceratops *best = matching_best(desk->field, parent);
    if (!best) {
        desk_say(desk, PEN_BAD, "You have no %s just now.", all[parent].name);
        return;
    }
    desk_turn_to(desk, &herd_page);
    desk->marked = best->actor.entity.id;
    desk->sought = variant;
    desk_choose_animal(desk, desk->marked);
    recall_clues(desk);
}

static void click(struct desk *desk, struct table_spot spot)
{
    if (spot.row == HEADING_ROW) {
        sort_by(desk, spot.column, spot.column == desk->roll.column && !desk->roll.is_reversed);
        return;
    }
    bool was_chosen = spot.row == desk->herd.chosen;
    desk->herd.chosen = min32(spot.row, desk->roll.count - 1);
    if (desk->marked != NOBODY) {
        if (was_chosen)
            matching_choose(desk);
    } else if (spot.column == ROLL_BREEDING) {
        deeds_do(desk, CONTROL_FLIP);
    } else if (spot.column == ROLL_HEARTS) {
        deeds_do(desk, CONTROL_PET);
    } else if (spot.column == ROLL_NEEDS && desk->field->home) {
        chores_tend(desk, desk_animal(desk)->actor.entity.id);
    }
}

static void handle(struct desk *desk, const struct input_event *event, enum control control)
{
    struct table_spot spot;
    int32_t sideways = sign32(control_step(control).x);
    if (desk->roll.count == 0)
        return;
    bool is_click = event->kind == INPUT_KEY && herd_table_spot(event->key, &spot);
    if (!is_click)
        desk_move(desk, &desk->herd, event);
    if (is_click)
        click(desk, spot);
    else if (sideways != 0)
        sort_by(desk,
                (enum roll_column)wrapped((int32_t)desk->roll.column + sideways, ROLL_COLUMN_COUNT),
                false);
    else if (control == CONTROL_RESTART)
        sort_by(desk, desk->roll.column, !desk->roll.is_reversed);
    else if (control == CONTROL_PAIR || (control == CONTROL_ACT && desk->marked != NOBODY))
        matching_choose(desk);
    else if (desk->marked == NOBODY && control == CONTROL_PAUSE && desk->field->home)
        chores_tend(desk, NOBODY);
    else if (desk->marked == NOBODY)
        deeds_do(desk, control);
    recall_clues(desk);
}

static void paint_chosen(const struct desk *desk, struct cells *cells, struct box picture,
                         struct box facts)
{
    struct portrait portrait = portrait_of(desk->field, desk_animal(desk), desk->since);
    portrait_paint(&portrait, desk->screen.app, cells, picture);
    facts_paint(cells, facts, desk->field, desk_animal(desk));
}

/* Each gives what it leaves for the table. */
static struct box paint_pane_beside(const struct desk *desk, struct cells *cells, struct box box)
{
    int32_t width = box.width - FULL_TABLE_WIDTH - GAP;
    struct box pane = {box.left + box.width - width, box.top, width, box.height};
    struct box picture = pane;
    picture.height = portrait_fit(width, box.height - facts_size(desk->field).height).height;
    paint_chosen(desk, cells, picture, box_below(pane, picture.height + 1));
    box.width = FULL_TABLE_WIDTH;
    return box;
}

static struct box paint_pane_beneath(const struct desk *desk, struct cells *cells, struct box box)
{
    int32_t room = box.width - GAP - facts_size(desk->field).width;
    int32_t rows = clamp32(box.height - desk->roll.count - 2, LEAST_PANE_ROWS,
                           max32(LEAST_PANE_ROWS, portrait_fit(room, box.height).height));
    box.height -= rows + 1;
    struct box pane = desk_paint_rule(
        cells, (struct box){box.left, box.top + box.height, box.width, rows + 1}, NULL);
    struct box picture = {pane.left, pane.top, portrait_fit(room, rows).width, rows};
    pane.left += picture.width + GAP;
    pane.width -= picture.width + GAP;
    paint_chosen(desk, cells, picture, pane);
    return box;
}

static void paint(struct desk *desk, struct cells *cells, struct box box)
{
    if (desk->roll.count == 0) {
        desk_paint_text(cells, box, PEN_QUIET,
                        desk->field->home ? "You have no animals. A stray will come before long."
                                          : "There is no triceratops here.");
        return;
    }
    int32_t table_rows = max32(LEAST_LIST_ROWS, desk->roll.count + 1);
    if (box.height > table_rows + CARD_ROWS) {
        card_paint(desk, cells, desk_paint_rule(cells, box_below(box, table_rows), NULL));
        box.height = table_rows;
    } else if (box.width >= FULL_TABLE_WIDTH + GAP + SIDE_WIDTH) {
        box = paint_pane_beside(desk, cells, box);
    } else if (box.height > LEAST_LIST_ROWS + LEAST_PANE_ROWS && box.width >= SIDE_WIDTH * 3 / 2) {
        box = paint_pane_beneath(desk, cells, box);
    }
    herd_table_paint(desk, cells, box);
}

static void list_hints(const struct desk *desk, struct page_hints *hints)
{
    const struct triceratops *chosen = desk_animal(desk);
    if (!chosen)
        return;
    if (desk->marked == NOBODY) {
        if (desk->field->home)
            page_hints_add(hints, CONTROL_PAUSE, "tend all");
        page_hints_add(hints, CONTROL_PAIR, "pair");
        deeds_list_hints(desk, hints);
        return;
    }
    page_hints_add(hints, CONTROL_DOWN, "choose its mate");
    if (chosen->actor.entity.id != desk->marked)
        page_hints_add(hints, CONTROL_PAIR, "pair these two");
    else
        page_hints_add(hints, CONTROL_PAIR, chosen->betrothed == NOBODY ? "cancel" : "unpair it");
}

static void paint_foot(const struct desk *desk, struct strip *strip)
{
    const struct field *field = desk->field;
    if (field->home) {
        int32_t out = paddock_count(field);
        int32_t nests = paddock_plot(field)->nests;
        strip_right(strip, paddock_is_full(field) ? PEN_KEY : PEN_TEXT, " Paddock %d/%d ", out,
                    paddock_plot(field)->capacity);
        strip_right(strip, PEN_QUIET, " Stable %d ", desk->roll.count - out);
        strip_right(strip, PEN_QUIET, " Eggs %d/%d ", nests - paddock_free_nests(field), nests);
    }
    int32_t pairs = field->state->handlings[HANDLING_PAIRS];
    if (pairs != STOCK_UNLIMITED)
        strip_right(strip, PEN_TEXT, " %s left ", amount_format(pairs, "pairing").text);
    strip_hint(strip, "←→", "sort", PRESS_RIGHT);
    menu_hint(desk->screen.app, strip, CONTROL_RESTART, "reverse");
}

const struct page herd_page = {"Herd",
                               CONTROL_LOOK,
                               is_offered,
                               .handle = handle,
                               .paint = paint,
                               .list_hints = list_hints,
                               .paint_foot = paint_foot};
