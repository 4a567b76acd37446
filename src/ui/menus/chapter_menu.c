#include "ui/menus/chapter_menu.h"

#include <stdlib.h>

#include "base/must.h"

enum { POINTER_WIDTH = 2 };

struct chapter_menu chapter_menu_open(const struct campaign *campaign)
{
    struct chapter_menu menu = {.rows =
                                    must_allocate(2 * (size_t)campaign->count, sizeof *menu.rows)};
    for (int32_t i = 0; i < campaign->count; i++) {
        if (campaign->levels[i].heading)
            menu.rows[menu.menu.count++] = (struct chapter_row){i, campaign->levels[i].heading};
        menu.rows[menu.menu.count++] = (struct chapter_row){i, NULL};
    }
    return menu;
}

void chapter_menu_close(struct chapter_menu *menu)
{
    free(menu->rows);
    *menu = (struct chapter_menu){0};
}

static void find_chosen_row(struct chapter_menu *menu)
{
    for (int32_t row = 0; row < menu->menu.count && menu->rows[row].level <= menu->chosen; row++)
        menu->menu.chosen = row;
}

bool chapter_menu_handle(struct chapter_menu *menu, struct app *app,
                         const struct input_event *event)
{
    if (menu->menu.count == 0)
        return false;
    find_chosen_row(menu);
    bool picked = menu_handle(&menu->menu, app, event);
    const struct chapter_row *row = &menu->rows[menu->menu.chosen];
    enum control control = menu_control(app, event);
    bool steps_up = control == CONTROL_UP || control == CONTROL_PREVIOUS;
    int32_t last = menu->rows[menu->menu.count - 1].level;
    if (row->heading && row->level == menu->chosen && steps_up)
        menu->chosen = wrapped(row->level - 1, last + 1);
    else if (row->heading && row->level == menu->chosen && input_wheel_step(event) < 0)
        menu->chosen = max32(0, row->level - 1);
    else
        menu->chosen = row->level;
    return picked && !row->heading;
}

void chapter_menu_paint(struct chapter_menu *menu, struct screen *screen, struct cells *cells,
                        struct box box,
                        void (*paint_row)(struct screen *screen, struct menu_row *row))
{
    struct menu *rows = &menu->menu;
    find_chosen_row(menu);
    if (rows->chosen > 0 && menu->rows[rows->chosen - 1].heading)
        rows->first = min32(rows->first, rows->chosen - 1);
    menu_paint(rows, screen, cells, box, paint_row);
    menu->first = menu->end = 0;
    if (rows->shown > 0) {
        const struct chapter_row *last = &menu->rows[rows->first + rows->shown - 1];
        menu->first = menu->rows[rows->first].level;
        menu->end = last->level + (last->heading ? 0 : 1);
    }
}

bool chapter_menu_begin_row(const struct chapter_menu *menu, struct menu_row *row)
{
    const struct chapter_row *shown = &menu->rows[row->index];
    row->index = shown->level;
    if (!shown->heading)
        return true;
    row->strip.left -= POINTER_WIDTH;
    strip_text(&row->strip, PEN_KEY, "%s", shown->heading);
    for (const char *piece = " "; strip_room(&row->strip) > 0; piece = "─")
        strip_text(&row->strip, PEN_FAINT, "%s", piece);
    return false;
}
