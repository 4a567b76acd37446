#include "ui/ranch/pages/herd_table.h"

#include "base/array.h"
#include "base/table.h"
#include "ui/ranch/pages/matching.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "view/ranch/animals.h"
#include "worlds/field/ranch/triceratops.h"

enum { MARGIN = 2, NARROW_NAME = 11, WIDEST_TRAITS = 36 };
enum { PAIR_REMARK_WIDTH = 19, REARING_WIDTH = 18, SHORTFALL_WIDTH = 16 };

/* A width has the gap after it, or the arrow of the heading by which the list is sorted. */
TABLE_BEGIN(columns);
static const struct {
    const char *heading;
    int32_t least_width;
} columns[] = {
    [ROW(ROLL_NAME)] = {"Name", 6},     [ROW(ROLL_VARIANT)] = {"Variant", 8},
    [ROW(ROLL_TRAITS)] = {"Traits", 8}, [ROW(ROLL_BREEDING)] = {"To breed", 10},
    [ROW(ROLL_HEARTS)] = {"Hearts", 7}, [ROW(ROLL_NEEDS)] = {"Needs", 15},
};
TABLE_END(columns, ROLL_COLUMN_COUNT);

const char *herd_table_heading(enum roll_column column)
{
    return columns[column].heading;
}

static uint32_t key_of_spot(int32_t row, enum roll_column column)
{
    return PRESS_ITEM + (uint32_t)(row - HEADING_ROW) * ROLL_COLUMN_COUNT + column;
}

bool herd_table_spot(uint32_t key, struct table_spot *spot)
{
    int32_t item = key_item(key);
    if (item >= 0)
        *spot = (struct table_spot){item / ROLL_COLUMN_COUNT + HEADING_ROW,
                                    (enum roll_column)(item % ROLL_COLUMN_COUNT)};
    return item >= 0;
}

struct table {
    const struct desk *desk;
    const struct triceratops *marked;
    int32_t widths[ROLL_COLUMN_COUNT];
};

static void widen(int32_t *width, int32_t least)
{
    *width = max32(*width, least);
}

static void measure(const struct table *table, int32_t wanted[ROLL_COLUMN_COUNT])
{
    const struct field *field = table->desk->field;
    for (enum roll_column column = 0; column < ROLL_COLUMN_COUNT; column++)
        wanted[column] = columns[column].least_width;
    if (table->marked)
        widen(&wanted[ROLL_NEEDS], PAIR_REMARK_WIDTH);
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (!animal)
            continue;
        struct kin self = animal->lineage.kin[KIN_SELF];
        widen(&wanted[ROLL_NAME], cells_text_width(animal_name(field, animal)) + 2);
        widen(&wanted[ROLL_VARIANT], cells_text_width(animal_variant(field, animal)->name) + 1);
        widen(&wanted[ROLL_TRAITS], cells_text_width(wording_unusual_traits(field, self).text) + 1);
        if (field->home && animal->condition.youth > 0)
            widen(&wanted[ROLL_NEEDS], REARING_WIDTH);
        if (matching_shortfall(table->desk, animal) > 0)
            widen(&wanted[ROLL_BREEDING], SHORTFALL_WIDTH);
    }
}

/* A long name has only what is left over, so that it drives no column out. */
static void share_out(struct table *table, int32_t room)
{
    static const enum roll_column by_worth[] = {ROLL_NEEDS,    ROLL_NAME,   ROLL_VARIANT,
                                                ROLL_BREEDING, ROLL_HEARTS, ROLL_TRAITS};
    int32_t wanted[ROLL_COLUMN_COUNT];
    measure(table, wanted);
    for (size_t i = 0; i < COUNT_OF(by_worth); i++) {
        enum roll_column column = by_worth[i];
        int32_t width =
            min32(wanted[column], column == ROLL_NAME ? min32(room, NARROW_NAME) : room);
        table->widths[column] = width >= columns[column].least_width ? width : 0;
        room -= table->widths[column];
    }
    int32_t for_name = min32(room, wanted[ROLL_NAME] - table->widths[ROLL_NAME]);
    table->widths[ROLL_NAME] += for_name;
    if (table->widths[ROLL_TRAITS] > 0)
        table->widths[ROLL_TRAITS] =
            min32(table->widths[ROLL_TRAITS] + room - for_name, WIDEST_TRAITS);
}

static struct herd_remark breeding_remark(const struct desk *desk, const struct triceratops *animal)
{
    const struct field *field = desk->field;
    enum fruit_kind food = triceratops_food(field, animal);
    int32_t shortfall = matching_shortfall(desk, animal);
    int32_t wanted = triceratops_lunches_wanted(field, animal);
    if (shortfall > 0)
        return herd_remark(PEN_BAD, "%s short", wording_fruit(shortfall, food).text);
    if (animal->condition.youth > 0)
        return herd_remark(PEN_COOL, "too young");
    if (wanted > 0)
        return herd_remark(PEN_QUIET, "%s", wording_fruit(wanted, food).text);
    return triceratops_is_sad(field, animal) ? herd_remark(PEN_QUIET, "petting")
                                             : herd_remark(PEN_GOOD, "ready");
}

static struct herd_remark last_remark(const struct table *table, const struct triceratops *animal)
{
    const struct desk *desk = table->desk;
    if (animal == table->marked)
        return (struct herd_remark){{"wants a mate"}, PEN_KEY};
    if (!table->marked)
        return want_remark(desk->field, animal);
    return pair_remark(desk->field, desk->known, triceratops_variant(table->marked),
                       triceratops_variant(animal));
}

static struct herd_remark cell_of(const struct table *table, const struct triceratops *animal,
                                  enum roll_column column)
{
    const struct field *field = table->desk->field;
    struct herd_remark cell = {.pen = PEN_TEXT};
    char *text = cell.words.text;
    const size_t size = sizeof cell.words.text;
    switch (column) {
    case ROLL_NAME:
        text_append(text, size, "%s", animal_name(field, animal));
        cell.pen = triceratops_is_stabled(animal) ? PEN_QUIET : PEN_STRONG;
        break;
    case ROLL_VARIANT:
        text_append(text, size, "%s", animal_variant(field, animal)->name);
        cell.pen = wording_pen(animal_variant(field, animal));
        break;
    case ROLL_TRAITS:
        cell.words =
            wording_traits_within(field, animal->lineage.kin[KIN_SELF], table->widths[column] - 1);
        break;
    case ROLL_BREEDING:
        return breeding_remark(table->desk, animal);
    case ROLL_HEARTS:
        text_append(text, size, "%s", wording_hearts(animal->condition.hearts).text);
        cell.pen = PEN_HEARTS;
        break;
    case ROLL_NEEDS:
    case ROLL_COLUMN_COUNT:
        return last_remark(table, animal);
    }
    return cell;
}

static void paint_headings(const struct table *table, struct strip line)
{
    const struct roll *roll = &table->desk->roll;
    int32_t left = line.left + MARGIN;
    for (enum roll_column column = 0; column < ROLL_COLUMN_COUNT; column++) {
        struct strip strip = {line.cells, line.hotspots, line.row, left,
                              min32(line.right, left + table->widths[column])};
        const char *arrow = roll->is_reversed ? "▴" : "▾";
        if (column == ROLL_NEEDS && table->marked)
            strip_text(&strip, PEN_KEY, "With %s", animal_name(table->desk->field, table->marked));
        else if (column == roll->column)
            strip_text(&strip, PEN_KEY, "%s%s", columns[column].heading, arrow);
        else
            strip_text(&strip, PEN_QUIET, "%s", columns[column].heading);
        strip_link(&strip, left, key_of_spot(HEADING_ROW, column));
        left += table->widths[column];
    }
}

static void paint_row(const struct table *table, struct cells *cells, struct box line, int32_t row)
{
    const struct desk *desk = table->desk;
    const struct triceratops *animal = field_animal(desk->field, desk->roll.ids[row]);
    struct hotspots *hotspots = &desk->screen.app->hotspots;
    bool is_chosen = row == desk->herd.chosen;
    cells_fill(cells, line, is_chosen ? PEN_CHOSEN : PEN_TEXT);
    hotspots_add(hotspots, line, key_of_spot(row, ROLL_NAME));
    if (is_chosen || animal == table->marked)
        cells_put(cells, (struct point){line.left, line.top}, is_chosen ? U'▸' : U'♥',
                  is_chosen ? PEN_CHOSEN : PEN_HEARTS);
    int32_t left = line.left + MARGIN;
    for (enum roll_column column = 0; column < ROLL_COLUMN_COUNT; column++) {
        struct strip strip = {cells, hotspots, line.top, left, left + table->widths[column] - 1};
        struct herd_remark cell = cell_of(table, animal, column);
        strip_text(&strip, is_chosen ? PEN_CHOSEN : cell.pen, "%s", cell.words.text);
        if (column >= ROLL_BREEDING)
            strip_link(&strip, left, key_of_spot(row, column));
        left += table->widths[column];
    }
}

/* In the panel's margin. */
static void paint_scroll_bar(const struct menu *menu, struct cells *cells, struct box box)
{
    if (menu->shown >= menu->count)
        return;
    int32_t length = max32(1, menu->shown * menu->shown / menu->count);
    int32_t top = menu->first * (menu->shown - length) / (menu->count - menu->shown);
    for (int32_t row = 0; row < menu->shown; row++) {
        bool is_thumb = row >= top && row < top + length;
        cells_put(cells, (struct point){box.left + box.width, box.top + row},
                  is_thumb ? U'┃' : U'·', is_thumb ? PEN_KEY : PEN_FAINT);
    }
}

void herd_table_paint(struct desk *desk, struct cells *cells, struct box box)
{
    struct table table = {desk, field_animal(desk->field, desk->marked), {0}};
    share_out(&table, box.width - MARGIN);
    paint_headings(&table, strip_in(cells, &desk->screen.app->hotspots, box, 0));
    box = box_below(box, 1);
    struct menu *menu = &desk->herd;
    menu_scroll(menu, box.height);
    for (int32_t i = 0; i < menu->shown; i++)
        paint_row(&table, cells, (struct box){box.left, box.top + i, box.width, 1},
                  menu->first + i);
    paint_scroll_bar(menu, cells, box);
}
