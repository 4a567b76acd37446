#include "ui/ranch/pages/desk.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "ui/widgets/panel.h"

void page_hints_add(struct page_hints *hints, enum control control, const char *label)
{
    assert(hints->count < MOST_PAGE_HINTS);
    hints->items[hints->count++] = (struct page_hint){control, label};
}

void desk_say(struct desk *desk, struct pen pen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(desk->message, sizeof desk->message, format, arguments);
    va_end(arguments);
    desk->message_pen = pen;
}

void desk_refuse(struct desk *desk, const char *refusal)
{
    desk_say(desk, PEN_BAD, "%c%s.", toupper((uint8_t)refusal[0]), refusal + 1);
}

bool desk_try(struct desk *desk, struct command command)
{
    const char *refusal = desk->clerk.give(desk->clerk.context, command);
    if (refusal) {
        desk_refuse(desk, refusal);
        return false;
    }
    if (desk->field->home)
        desk->known = desk->field->state->hatched;
    roll_update(&desk->roll, desk->field);
    desk->herd.count = desk->roll.count;
    desk->herd.chosen = clamp32(desk->herd.chosen, 0, desk->roll.count - 1);
    return true;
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
    while (strip_room(&strip) > 0)
        strip_text(&strip, PEN_FAINT, "─");
    return box_below(box, 1);
}

struct box desk_paint_text(struct cells *cells, struct box box, struct pen pen, const char *text)
{
    return box_below(box, paragraph_paint(cells, box, pen, text));
}
