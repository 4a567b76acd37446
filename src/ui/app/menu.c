#include "ui/app/menu.h"

enum control menu_control(const struct app *app, const struct input_event *event)
{
    if (event->kind != INPUT_KEY)
        return CONTROL_NONE;
    switch (event->key) {
    case PRESS_LEFT:
        return CONTROL_LEFT;
    case PRESS_RIGHT:
        return CONTROL_RIGHT;
    case PRESS_UP:
        return CONTROL_UP;
    case PRESS_DOWN:
        return CONTROL_DOWN;
    case PRESS_ENTER:
        return CONTROL_ACT;
    case PRESS_ESCAPE:
        return CONTROL_LEAVE;
    default:
        return bindings_control(&app->settings.bindings, event->key);
    }
}

/* Single steps go round; longer ones stop at the ends. */
static int32_t moved_choice(const struct menu *menu, enum control control, uint32_t key)
{
    if (control == CONTROL_UP || control == CONTROL_PREVIOUS)
        return wrapped(menu->chosen - 1, menu->count);
    if (control == CONTROL_DOWN || control == CONTROL_NEXT)
        return wrapped(menu->chosen + 1, menu->count);
    if (key == PRESS_HOME || key == PRESS_END)
        return key == PRESS_HOME ? 0 : menu->count;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        return menu->chosen + (key == PRESS_PAGE_UP ? -menu->shown : menu->shown);
    return menu->chosen + control_step(control).y;
}

bool menu_handle(struct menu *menu, struct app *app, const struct input_event *event)
{
    if (menu->count == 0)
        return false;
    enum control control = menu_control(app, event);
    int32_t choice = menu->chosen;
    int32_t pointed = -1;
    if (event->kind == INPUT_KEY) {
        pointed = key_item(event->key);
        choice = moved_choice(menu, control, event->key);
    } else if (event->kind == INPUT_MOUSE_MOVE) {
        pointed = key_item(hotspots_key(&app->hotspots, event->cell));
    } else {
        choice += input_wheel_step(event);
    }
    choice = clamp32(pointed >= 0 ? pointed : choice, 0, menu->count - 1);
    app->changed |= choice != menu->chosen;
    menu->chosen = choice;
    return control == CONTROL_ACT || (event->kind == INPUT_KEY && pointed >= 0);
}

static void paint_more(struct cells *cells, struct box box, int32_t row, uint32_t arrow)
{
    cells_put(cells, (struct point){box.left + box.width, box.top + row}, arrow, PEN_KEY);
}

void menu_scroll(struct menu *menu, int32_t rows)
{
    menu->shown = min32(menu->count, rows);
    menu->first = clamp32(menu->first, menu->chosen - menu->shown + 1, menu->chosen);
    menu->first = clamp32(menu->first, 0, menu->count - menu->shown);
}

struct menu_row menu_row_begin(struct app *app, struct cells *cells, struct box box, int32_t index,
                               bool is_chosen, int32_t item)
{
    box.height = 1;
    struct menu_row row = {strip_in(cells, &app->hotspots, box, 0), index, is_chosen};
    cells_fill(cells, box, menu_pen(&row, PEN_TEXT));
    hotspots_add(&app->hotspots, box, PRESS_ITEM + (uint32_t)item);
    strip_text(&row.strip, menu_pen(&row, PEN_TEXT), row.chosen ? "▸ " : "  ");
    row.strip.right--;
    return row;
}

void menu_paint_more(const struct menu *menu, struct cells *cells, struct box box)
{
    if (menu->first > 0)
        paint_more(cells, box, 0, L'▴');
    if (menu->first + menu->shown < menu->count)
        paint_more(cells, box, menu->shown - 1, L'▾');
}

void menu_paint(struct menu *menu, struct screen *screen, struct cells *cells, struct box box,
                void (*paint_row)(struct screen *screen, struct menu_row *row))
{
    menu_scroll(menu, box.height);
    for (int32_t i = 0; i < menu->shown; i++) {
        int32_t index = menu->first + i;
        struct menu_row row = menu_row_begin(screen->app, cells, box_below(box, i), index,
                                             index == menu->chosen && !menu->is_dormant, index);
        paint_row(screen, &row);
    }
    menu_paint_more(menu, cells, box);
}

struct strip menu_foot(struct app *app, struct cells *cells)
{
    cells_fill(cells, (struct box){0, cells->rows - 1, cells->columns, 1}, PEN_TEXT);
    return (struct strip){cells, &app->hotspots, cells->rows - 1, 1, cells->columns - 1};
}

void menu_hint(const struct app *app, struct strip *strip, enum control control, const char *label)
{
    if (bindings_has_key(&app->settings.bindings, control))
        strip_hint(strip, bindings_name(&app->settings.bindings, control).text, label,
                   control_as_key(control));
}
