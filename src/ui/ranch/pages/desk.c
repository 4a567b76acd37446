#include "ui/ranch/pages/desk.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ui/widgets/panel.h"
#include "worlds/field/ranch/news.h"

void page_hints_add(struct page_hints *hints, enum control control, const char *label)
{
    assert(hints->count < MOST_PAGE_HINTS);
    hints->items[hints->count++] = (struct page_hint){control, label};
}

void desk_turn_to(struct desk *desk, const struct page *page)
{
    desk->page = page;
    desk->marked = NOBODY;
    desk->since = desk->screen.app->now;
    if (page->begin)
        page->begin(desk);
}

void desk_say(struct desk *desk, struct pen pen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(desk->message, sizeof desk->message, format, arguments);
    va_end(arguments);
    desk->message_pen = pen;
}

void desk_say_more(struct desk *desk, const char *format, ...)
{
    text_append(desk->message, sizeof desk->message, " ");
    va_list arguments;
    va_start(arguments, format);
    text_append_list(desk->message, sizeof desk->message, format, arguments);
    va_end(arguments);
}

void desk_refuse(struct desk *desk, const char *refusal)
{
    desk_say(desk, PEN_BAD, "%c%s.", toupper((uint8_t)refusal[0]), refusal + 1);
}

static void catch_up(struct desk *desk)
{
    if (desk->field->home)
        desk->known = desk->field->state->hatched;
    roll_update(&desk->roll, desk->field);
    desk->herd.count = desk->roll.count;
    desk->herd.chosen = clamp32(desk->herd.chosen, 0, desk->roll.count - 1);
}

bool desk_try(struct desk *desk, struct command command)
{
    const char *refusal = desk->clerk.give(desk->clerk.context, command);
    if (refusal) {
        desk_refuse(desk, refusal);
        return false;
    }
    desk->deed.commands++;
    catch_up(desk);
    return true;
}

void desk_begin_deed(struct desk *desk, const char *name)
{
    if (desk->deed.commands > 0) {
        if (desk->deed_count == MOST_DEEDS_KEPT)
            memmove(desk->deeds, desk->deeds + 1, (size_t)--desk->deed_count * sizeof desk->deed);
        desk->deeds[desk->deed_count++] = desk->deed;
    }
    desk->deed = (struct desk_deed){.name = name};
}

void desk_abandon_deed(struct desk *desk)
{
    if (desk->deed.commands > 0)
        desk->clerk.take_back(desk->clerk.context, desk->deed.commands);
    desk->deed.commands = 0;
    catch_up(desk);
}

void desk_undo(struct desk *desk)
{
    if (desk->deed_count == 0) {
        desk_say(desk, PEN_QUIET,
                 "There is nothing to undo here. In the field, undo goes further.");
        return;
    }
    struct desk_deed deed = desk->deeds[--desk->deed_count];
    struct short_text first = desk->clerk.take_back(desk->clerk.context, deed.commands);
    int32_t herd = desk->roll.count;
    catch_up(desk);
    if (desk->roll.count > herd)
        desk->herd.chosen = herd; /* one that has come back */
    desk_turn_to(desk, desk->page);
    desk_say(desk, PEN_TEXT, "Undid %s.", deed.name ? deed.name : first.text);
}

int32_t desk_next_news(const struct desk *desk)
{
    return desk->field->home ? desk->field->home->news_count : 0;
}

int32_t desk_clues_since(const struct desk *desk, int32_t news)
{
    return desk->field->home ? news_count_since(desk->field->home, news, NEWS_CLUE) : 0;
}

const struct triceratops *desk_animal(const struct desk *desk)
{
    return desk->roll.count > 0 ? field_animal(desk->field, desk->roll.ids[desk->herd.chosen])
                                : NULL;
}

void desk_choose_animal(struct desk *desk, int32_t id)
{
    int32_t place = roll_find(&desk->roll, id);
    if (place >= 0)
        desk->herd.chosen = place;
}

void desk_move(struct desk *desk, struct menu *menu, const struct input_event *event)
{
    int32_t before = menu->chosen;
    if (event->kind != INPUT_MOUSE_MOVE)
        menu_handle(menu, desk->screen.app, event);
    if (menu->chosen != before)
        desk->since = desk->screen.app->now;
}

void desk_leaf(struct desk *desk, struct menu *menu, const struct input_event *event,
               enum control control)
{
    int32_t step = sign32(control_step(control).x);
    struct input_event turned = {.kind = INPUT_KEY, .key = step < 0 ? PRESS_UP : PRESS_DOWN};
    desk_move(desk, menu, step != 0 ? &turned : event);
}

struct box desk_split(struct box *box, int32_t list_width)
{
    enum { GAP = 2, LEAST_REST = 24 };
    struct box list = *box;
    if (box->width < list_width + GAP + LEAST_REST) {
        list.height = ceiling_div(box->height, 3);
        *box = box_below(*box, list.height);
    } else {
        list.width = list_width;
        box->left += list_width + GAP;
        box->width -= list_width + GAP;
    }
    return list;
}

struct box desk_paint_rule(struct cells *cells, struct box box, const char *heading)
{
    struct strip strip = strip_in(cells, NULL, box, 0);
    if (heading)
        strip_text(&strip, PEN_QUIET, "%s ", heading);
    strip_rule(&strip);
    return box_below(box, 1);
}

struct box desk_paint_text(struct cells *cells, struct box box, struct pen pen, const char *text)
{
    return box_below(box, paragraph_paint(cells, box, pen, text));
}
