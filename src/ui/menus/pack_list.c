#include "ui/menus/pack_list.h"

#include <stdlib.h>

#include "base/must.h"
#include "profile/recent_packs.h"
#include "ui/app/menu.h"
#include "ui/menus/campaign.h"
#include "ui/menus/level_list.h"
#include "ui/widgets/panel.h"

enum { PACKS_WIDTH = 64 };

struct pack_list {
    struct screen screen;
    struct campaign *packs; /* one for each row of the menu */
    struct progress progress;
    struct menu menu;
};

static void forget_packs(struct pack_list *list)
{
    for (int32_t i = 0; i < list->menu.count; i++)
        campaign_close(&list->packs[i]);
    free(list->packs);
    progress_free(&list->progress);
    list->menu = (struct menu){0};
}

/* Those that are gone are left out. A kiosk offers none, as they are files of anyone's choosing. */
static void read_packs(struct screen *screen)
{
    struct pack_list *list = (struct pack_list *)screen;
    struct app *app = screen->app;
    struct path_list paths = app->kiosk ? (struct path_list){0} : recent_packs_load(&app->store);
    struct problems ignored = {0};
    forget_packs(list);
    list->packs = must_allocate(paths.count, sizeof *list->packs);
    for (size_t i = 0; i < paths.count; i++) {
        struct pack *pack = pack_open(paths.items[i], &ignored);
        if (pack)
            list->packs[list->menu.count++] = campaign_of_pack(pack);
    }
    progress_load(&list->progress, &app->store);
    problems_clear(&ignored);
    path_list_free(&paths);
}

static void open_chosen(struct pack_list *list)
{
    struct problems problems = {0};
    struct pack *pack = pack_open(list->packs[list->menu.chosen].pack->path, &problems);
    if (pack)
        level_list_open_pack(list->screen.app, pack);
    else
        notices_add(&list->screen.app->notices, "%s", problems_first(&problems));
    problems_clear(&problems);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct pack_list *list = (struct pack_list *)screen;
    enum control control = menu_control(screen->app, event);
    if (control == CONTROL_LEAVE || control == CONTROL_LEFT)
        screen_close(screen);
    else if (menu_handle(&list->menu, screen->app, event))
        open_chosen(list);
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    const struct pack_list *list = (const struct pack_list *)screen;
    const struct campaign *campaign = &list->packs[row->index];
    strip_right(&row->strip, menu_pen(row, PEN_QUIET), " %d/%d",
                campaign_count_won(campaign, &list->progress), campaign_count_held(campaign));
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", campaign->pack->title);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct pack_list *list = (struct pack_list *)screen;
    const char *advice = screen->app->kiosk
                             ? "No pack can be opened from here."
                             : "A pack is a zip or a folder of Chip's Challenge 2 levels. Open one "
                               "with 'weasels play PACK', and it will be listed here.";
    struct box page = {0, 0, cells->columns, cells->rows - 1};
    int32_t advice_rows =
        paragraph_rows(advice, min32(PACKS_WIDTH, page.width) - PANEL_EXTRA_WIDTH);
    int32_t list_rows = list->menu.count > 0 ? list->menu.count + 1 : 0;
    struct box inside = panel_paint(
        cells, box_centred(page, PACKS_WIDTH, list_rows + advice_rows + PANEL_EXTRA_HEIGHT),
        "Packs");
    struct box rows = inside;
    rows.height = min32(inside.height, list_rows);
    menu_paint(&list->menu, screen, cells, rows, paint_row);
    inside.top += rows.height;
    inside.height -= rows.height;
    paragraph_paint(cells, inside, PEN_QUIET, advice);

    struct strip foot = menu_foot(screen->app, cells);
    if (list->menu.count > 0)
        strip_hint(&foot, "Enter", "open", PRESS_ENTER);
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
}

static void free_list(struct screen *screen)
{
    forget_packs((struct pack_list *)screen);
    free(screen);
}

static const struct screen_type list_type = {
    .handle = handle, .paint = paint, .resume = read_packs, .free = free_list, .floats = true};

void pack_list_open(struct app *app)
{
    read_packs(app_open(app, &list_type, sizeof(struct pack_list)));
}
