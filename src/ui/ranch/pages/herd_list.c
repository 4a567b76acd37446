#include "ui/ranch/pages/herd_list.h"

#include "ui/ranch/pages/card.h"
#include "ui/ranch/pages/deeds.h"
#include "ui/ranch/pages/facts.h"
#include "ui/ranch/pages/herd_table.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/portrait.h"
#include "view/ranch/animals.h"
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

/* What still keeps it from courting, as the end of a sentence; or NULL. */
static const char *hindrance(const struct field *field, const struct triceratops *animal)
{
    if (animal->condition.youth > 0)
        return "must grow up first";
    if (triceratops_lunches_wanted(field, animal) > 0)
        return "must be fed until it is full";
    return triceratops_is_sad(field, animal) ? "must be petted first" : NULL;
}

static void tell_of_pair(struct desk *desk, const struct triceratops *one,
                         const struct triceratops *other)
{
    const struct field *field = desk->field;
    const struct triceratops *unready = hindrance(field, one) ? one : other;
    const char *why = hindrance(field, unready);
    desk_say(desk, PEN_HEARTS, "%s and %s are paired.", animal_name(field, one),
             animal_name(field, other));
    if (why)
        text_append(desk->message, sizeof desk->message, " %s %s.",
                    why == hindrance(field, other) && unready == one ? "Each"
                                                                     : animal_name(field, unready),
                    why);
}

static void pair(struct desk *desk)
{
    const struct triceratops *chosen = desk_animal(desk);
    int32_t id = chosen->actor.entity.id;
    int32_t marked = desk->marked;
    if (triceratops_is_stabled(chosen)) {
        desk_refuse(desk, "one that is in the stable cannot be paired");
    } else if (marked == NOBODY) {
        desk->marked = id;
    } else if (marked == id && chosen->betrothed == NOBODY) {
        desk->marked = NOBODY;
    } else if (desk_try(desk, field_command_for(VERB_PAIR, marked, id))) {
        desk->marked = NOBODY;
        if (marked == id)
            desk_say(desk, PEN_TEXT, "%s is no longer paired.",
                     animal_name(desk->field, desk_animal(desk)));
        else
            tell_of_pair(desk, field_animal(desk->field, marked), desk_animal(desk));
    }
}

/* It goes on to the next in the paddock even if this one went without, so that a round never
 * sticks; the row still shows what is wanted. */
static void tend_and_go_on(struct desk *desk)
{
    deeds_tend(desk);
    for (int32_t row = desk->herd.chosen + 1; row < desk->roll.count; row++) {
        if (!triceratops_is_stabled(field_animal(desk->field, desk->roll.ids[row]))) {
            desk->herd.chosen = row;
            return;
        }
    }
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
            pair(desk);
    } else if (spot.column == ROLL_LUNCHES) {
        deeds_do(desk, CONTROL_FLIP);
    } else if (spot.column == ROLL_HEARTS) {
        deeds_do(desk, CONTROL_PET);
    } else if (spot.column == ROLL_NEEDS) {
        deeds_tend(desk);
    }
}

static void handle(struct desk *desk, const struct input_event *event, enum control control)
{
    struct table_spot spot;
    int32_t sideways = sign32(control_step(control).x);
    if (desk->roll.count == 0)
        return;
    if (event->kind == INPUT_KEY && herd_table_spot(event->key, &spot)) {
        click(desk, spot);
        return;
    }
    desk_move(desk, &desk->herd, event);
    if (sideways != 0)
        sort_by(desk,
                (enum roll_column)wrapped((int32_t)desk->roll.column + sideways, ROLL_COLUMN_COUNT),
                false);
    else if (control == CONTROL_RESTART)
        sort_by(desk, desk->roll.column, !desk->roll.is_reversed);
    else if (control == CONTROL_PAIR || (control == CONTROL_ACT && desk->marked != NOBODY))
        pair(desk);
    else if (desk->marked == NOBODY && control == CONTROL_PAUSE)
        tend_and_go_on(desk);
    else if (desk->marked == NOBODY)
        deeds_do(desk, control);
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
        page_hints_add(hints, CONTROL_PAUSE, "tend");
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
        strip_right(strip, PEN_QUIET, " Nests %d/%d ", nests - paddock_free_nests(field), nests);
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
