#include "ui/menus/chapter_menu.h"

#include <stdlib.h>

#include "base/must.h"

struct chapter_menu chapter_menu_open(const struct campaign *campaign)
{
    struct chapter_menu menu = {
        campaign, .rows = must_allocate(2 * (size_t)campaign->count, sizeof *menu.rows)};
    for (int32_t i = 0; i < campaign->count; i++)
        menu.chapter_count += campaign->levels[i].heading != NULL;
    return menu;
}

void chapter_menu_close(struct chapter_menu *menu)
{
    free(menu->rows);
    *menu = (struct chapter_menu){0};
}

static int32_t chapter_start(const struct campaign *campaign, int32_t level)
{
    while (level > 0 && !campaign->levels[level].heading)
        level--;
    return level;
}

static int32_t chapter_end(const struct campaign *campaign, int32_t level)
{
    do
        level++;
    while (level < campaign->count && !campaign->levels[level].heading);
    return level;
}

static void lay_out(struct chapter_menu *menu)
{
    const struct campaign *campaign = menu->campaign;
    struct menu *rows = &menu->menu;
    rows->count = 0;
    for (int32_t start = 0, end; start < campaign->count; start = end) {
        const char *heading = campaign->levels[start].heading;
        end = chapter_end(campaign, start);
        bool is_folded = heading && menu->folds && (menu->chosen < start || menu->chosen >= end);
        if (heading)
            menu->rows[rows->count++] = (struct chapter_row){start, heading, end, is_folded};
        for (int32_t level = start; level < end && !is_folded; level++) {
            if (level == menu->chosen)
                rows->chosen = rows->count;
            menu->rows[rows->count++] = (struct chapter_row){.level = level};
        }
    }
}

/* Tab goes round the chapters. So do the page keys among folded ones, but they stop at the ends. */
static bool turn_chapter(struct chapter_menu *menu, enum control control, uint32_t key)
{
    const struct campaign *campaign = menu->campaign;
    int32_t start = chapter_start(campaign, menu->chosen);
    int32_t end = chapter_end(campaign, menu->chosen);
    if (control == CONTROL_NEXT)
        menu->chosen = wrapped(end, campaign->count);
    else if (control == CONTROL_PREVIOUS)
        menu->chosen = chapter_start(campaign, wrapped(start - 1, campaign->count));
    else if (menu->folds && key == PRESS_PAGE_DOWN)
        menu->chosen = min32(end, campaign->count - 1);
    else if (menu->folds && key == PRESS_PAGE_UP)
        menu->chosen = chapter_start(campaign, max32(0, start - 1));
    else
        return false;
    return true;
}

bool chapter_menu_handle(struct chapter_menu *menu, struct app *app,
                         const struct input_event *event)
{
    int32_t count = menu->campaign->count;
    enum control control = menu_control(app, event);
    bool is_key = event->kind == INPUT_KEY;
    if (count == 0 ||
        (is_key && menu->chapter_count > 1 && turn_chapter(menu, control, event->key)))
        return false;
    lay_out(menu);
    bool is_hover = event->kind == INPUT_MOUSE_MOVE;
    if (is_hover || (is_key && key_item(event->key) >= 0)) {
        bool picked = menu_handle(&menu->menu, app, event);
        const struct chapter_row *row = &menu->rows[menu->menu.chosen];
        /* A chapter that opened under a passing mouse would move all the rest. */
        if (!is_hover || !row->is_folded)
            menu->chosen = row->level;
        return picked && !row->heading;
    }
    struct menu levels = {count, menu->chosen, .shown = menu->menu.shown};
    bool picked = menu_handle(&levels, app, event);
    menu->chosen = levels.chosen;
    return picked;
}

void chapter_menu_paint(struct chapter_menu *menu, struct screen *screen, struct cells *cells,
                        struct box box,
                        void (*paint_row)(struct screen *screen, struct menu_row *row))
{
    struct menu *rows = &menu->menu;
    menu->folds =
        menu->chapter_count > 1 && menu->chapter_count + menu->campaign->count > box.height;
    lay_out(menu);
    if (rows->chosen > 0 && menu->rows[rows->chosen - 1].heading)
        rows->first = min32(rows->first, rows->chosen - 1);
    menu_paint(rows, screen, cells, box, paint_row);
    menu->first = menu->end = 0;
    if (rows->shown > 0) {
        const struct chapter_row *last = &menu->rows[rows->first + rows->shown - 1];
        menu->first = menu->rows[rows->first].level;
        menu->end = last->is_folded ? last->end : last->level + (last->heading ? 0 : 1);
    }
}
