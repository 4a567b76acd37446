#include "ui/ranch/pages/market.h"

#include <ctype.h>

#include "base/table.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/ware_picture.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/portrait.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

enum { LIST_WIDTH = 30, TEXT_ROWS = 7, LEAST_PICTURE_ROWS = 5, TEXT_SIZE = 800 };

TABLE_BEGIN(tool_uses);
static const char *const tool_uses[] = {
    [ROW(TOOL_MINE)] = "It blows up the first weasel that treads on it.",
    [ROW(TOOL_DYNAMITE)] = "It goes off with a wide blast, once it is lit or shot.",
    [ROW(TOOL_BALLOONS)] = "They carry weasels aloft, where the shotgun can reach them.",
    [ROW(TOOL_FAN)] = "It blows weasels off their course.",
    [ROW(TOOL_FLAMETHROWER)] = "It burns weasels that come before its nozzle.",
    [ROW(TOOL_CANNON)] = "It fires by itself at the weakest weasel in range.",
    [ROW(TOOL_WEIGHT)] = "Drop it on weasels to flatten them.",
    [ROW(TOOL_FENCE)] = "It pens animals in, and holds weasels up until they gnaw through it.",
    [ROW(TOOL_SHOTGUN)] = "One shot, to pop a balloon or tear an umbrella.",
};
TABLE_END(tool_uses, TOOL_COUNT);

/* Land stays in the list when it is sold out, so that no row moves. */
static bool is_listed(const struct field *field, enum ware ware)
{
    return ware == WARE_LAND || shop_price(field, ware) > 0;
}

static enum ware ware_in_row(const struct field *field, int32_t row)
{
    for (enum ware ware = 0; ware < WARE_COUNT; ware++)
        if (is_listed(field, ware) && row-- == 0)
            return ware;
    return WARE_LAND;
}

static struct figure name_of(enum ware ware)
{
    struct figure name = wording_ware(ware);
    name.text[0] = (char)toupper((uint8_t)name.text[0]);
    return name;
}

static struct figure stock_of(const struct field *field, enum ware ware)
{
    struct figure stock = {""};
    if (ware == WARE_LAND)
        text_append(stock.text, sizeof stock.text, "%d/%d", field->home->plots,
                    field->level->home.plot_count);
    else if (ware_is_tree(ware))
        text_append(stock.text, sizeof stock.text, "%d", shop_count_trees(field, ware_fruit(ware)));
    else if (field->state->stock[ware_tool(ware)] == STOCK_UNLIMITED)
        text_append(stock.text, sizeof stock.text, "any");
    else
        text_append(stock.text, sizeof stock.text, "%d", field->state->stock[ware_tool(ware)]);
    return stock;
}

static void tell_of_land(char *text, const struct field *field)
{
    const struct home_plan *plan = &field->level->home;
    const struct plot *now = paddock_plot(field);
    if (field->home->plots == plan->plot_count) {
        text_append(text, TEXT_SIZE, "The paddock holds %d, and has %s.", now->capacity,
                    amount_format(now->nests, "nest").text);
        return;
    }
    const struct plot *next = now + 1;
    int32_t spots = 0;
    for (int32_t i = 0; i < plan->tree_spot_count; i++)
        spots += plan->tree_spots[i] >= now->right && plan->tree_spots[i] < next->right;
    text_append(text, TEXT_SIZE, "The next plot takes the paddock from %d animals to %d.",
                now->capacity, next->capacity);
    if (next->nests > now->nests)
        text_append(text, TEXT_SIZE, " It has %s.",
                    amount_format(next->nests - now->nests, "more nest").text);
    if (spots > 0)
        text_append(text, TEXT_SIZE, " It has room for %s.",
                    amount_format(spots, "more tree").text);
    if (next->stray != NO_VARIANT)
        text_append(text, TEXT_SIZE, " A wild %s lives there, and will join you.",
                    field_has_hatched(field, next->stray)
                        ? field->level->variants.items[next->stray].name
                        : "one of a new variant");
}

static void tell_of_tree(char *text, const struct field *field, enum fruit_kind fruit)
{
    const struct variants *variants = &field->level->variants;
    uint32_t eaters = 0;
    int32_t mouths = 0;
    for (int32_t i = 0; i < variants->count; i++) {
        if (variants->items[i].fruit == fruit && field_has_hatched(field, i)) {
            eaters |= UINT32_C(1) << i;
            mouths += herd_count_variant(field, i);
        }
    }
    text_append(text, TEXT_SIZE, "It bears a fruit every %s. ",
                time_of_tics(field->tuning.fruit_interval).text);
    if (!eaters) {
        text_append(text, TEXT_SIZE, "No variant that you have found eats %s.",
                    fruit_plural(fruit));
        return;
    }
    text_append(text, TEXT_SIZE, "Food for ");
    wording_append_variants(text, TEXT_SIZE, variants, eaters);
    text_append(text, TEXT_SIZE, ". You have %s that %s %s, and %d ripe.",
                amount_format(mouths, "animal").text, mouths == 1 ? "eats" : "eat",
                fruit_plural(fruit), home_fruit_ready(field, fruit));
}

static bool is_offered(const struct field *field)
{
    return field->home != NULL;
}

static void begin(struct desk *desk)
{
    desk->shop.count = 0;
    for (enum ware ware = 0; ware < WARE_COUNT; ware++)
        desk->shop.count += is_listed(desk->field, ware);
}

static void buy(struct desk *desk, enum ware ware)
{
    const struct field *field = desk->field;
    int32_t price = shop_price(field, ware);
    int32_t herd = desk->roll.count;
    if (!desk_try(desk, field_command_buy(ware)))
        return;
    desk_say(desk, PEN_GOOD, "%s %s for %s.", name_of(ware).text,
             ware_is_tree(ware) ? "planted" : "bought", amount_format(price, "coin").text);
    if (desk->roll.count > herd) {
        const struct triceratops *stray = field_animal(field, desk->roll.ids[herd]);
        desk_say_more(desk, "%s the %s joins the herd!", animal_name(field, stray),
                      animal_variant(field, stray)->name);
    }
}

static void handle(struct desk *desk, const struct input_event *event, enum control control)
{
    desk_leaf(desk, &desk->shop, event, control);
    if (control == CONTROL_ACT)
        buy(desk, ware_in_row(desk->field, desk->shop.chosen));
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    const struct field *field = ((const struct desk *)screen)->field;
    enum ware ware = ware_in_row(field, row->index);
    bool can_buy = !shop_refusal(field, ware);
    strip_right(&row->strip, menu_pen(row, PEN_QUIET), "%6s", stock_of(field, ware).text);
    if (shop_price(field, ware) > 0)
        strip_right(&row->strip, menu_pen(row, can_buy ? PEN_KEY : PEN_QUIET), "%d",
                    shop_price(field, ware));
    strip_text(&row->strip, menu_pen(row, can_buy ? PEN_STRONG : PEN_QUIET), "%s",
               name_of(ware).text);
}

static void paint_price(const struct field *field, enum ware ware, struct strip strip)
{
    int32_t price = shop_price(field, ware);
    strip_text(&strip, PEN_STRONG, "%s  ", name_of(ware).text);
    if (price > 0)
        strip_text(&strip, PEN_KEY, "%s", amount_format(price, "coin").text);
    if (price > field->home->coins)
        strip_text(&strip, PEN_QUIET, ", %d short", price - field->home->coins);
}

static void paint_ware(const struct desk *desk, struct cells *cells, struct box box)
{
    const struct field *field = desk->field;
    enum ware ware = ware_in_row(field, desk->shop.chosen);
    int32_t rows = portrait_fit(box.width, box.height - TEXT_ROWS - 1).height;
    if (rows >= LEAST_PICTURE_ROWS) {
        ware_picture_paint(desk, ware, cells, (struct box){box.left, box.top, box.width, rows});
        box = box_below(box, rows + 1);
        paint_price(field, ware, strip_in(cells, NULL, box, 0));
        box = box_below(box, 1);
    }
    char text[TEXT_SIZE] = "";
    if (ware == WARE_LAND)
        tell_of_land(text, field);
    else if (ware_is_tree(ware))
        tell_of_tree(text, field, ware_fruit(ware));
    else
        text_append(text, TEXT_SIZE, "%s", tool_uses[ware_tool(ware)]);
    box = desk_paint_text(cells, box, PEN_TEXT, text);

    const char *refusal = shop_refusal(field, ware);

    if (!refusal)
        return;
    snprintf(text, TEXT_SIZE, "%c%s.", toupper((uint8_t)refusal[0]), refusal + 1);

    desk_paint_text(cells, box, PEN_BAD, text);
}

static void paint(struct desk *desk, struct cells *cells, struct box box)
{
    struct box list = desk_split(&box, LIST_WIDTH);
    if (list.height > desk->shop.count) {
        struct strip strip = strip_in(cells, NULL, list, 0);
        strip_right(&strip, PEN_QUIET, "Price  Have ");
        list = box_below(list, 1);
    }
    menu_paint(&desk->shop, &desk->screen, cells, list, paint_row);
    desk_paint_text(cells, box_grown(box_below(list, desk->shop.count + 1), -2, 0), PEN_QUIET,
                    "Coins come of requests, new variants and raids, and contented animals dig "
                    "them up.");
    paint_ware(desk, cells, box);
}

static void list_hints(const struct desk *desk, struct page_hints *hints)
{
    (void)desk;
    page_hints_add(hints, CONTROL_ACT, "buy");
}

static void paint_foot(const struct desk *desk, struct strip *strip)
{
    (void)desk;
    strip_hint(strip, "↑", "previous", PRESS_UP);
    strip_hint(strip, "↓", "next", PRESS_DOWN);
}

const struct page shop_page = {"Shop", CONTROL_SWAP, is_offered, begin,
                               handle, paint,        list_hints, paint_foot};
