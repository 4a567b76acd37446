#include "ui/menus/pack_list.h"

#include <stdlib.h>

#include "ui/app/menu.h"
#include "ui/menus/campaign_set.h"
#include "ui/menus/level_list.h"
#include "ui/widgets/panel.h"

enum { PACKS_WIDTH = 76, AUTHOR_WIDTH = 22, COUNT_WIDTH = 10, DETAIL_ROWS = 3 };

struct pack_list {
    struct screen screen;
    struct campaign_set packs; /* one for each row of the menu */
    struct progress progress;
    struct menu menu;
};

/* A kiosk offers none of those opened lately, as they are files of anyone's choosing. */
static void read_packs(struct screen *screen)
{
    struct pack_list *list = (struct pack_list *)screen;
    struct app *app = screen->app;
    campaign_set_close(&list->packs);
    list->packs = campaign_set_added();
    /* The one just left has become the first of the recent ones. */
    list->menu.chosen = min32(list->menu.chosen, list->packs.count);
    if (!app->kiosk)
        campaign_set_add_recent(&list->packs, &app->store);
    list->menu.count = list->packs.count;
    list->menu.chosen = max32(0, min32(list->menu.chosen, list->menu.count - 1));
    progress_load(&list->progress, &app->store);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct pack_list *list = (struct pack_list *)screen;
    enum control control = menu_control(screen->app, event);
    if (control == CONTROL_LEAVE || control == CONTROL_LEFT)
        screen_close(screen);
    else if (menu_handle(&list->menu, screen->app, event))
        level_list_open(screen->app, campaign_reopen(&list->packs.items[list->menu.chosen]));
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    const struct pack_list *list = (const struct pack_list *)screen;
    const struct campaign *campaign = &list->packs.items[row->index];
    struct strip author = row->strip;
    author.right -= COUNT_WIDTH;
    author.left = author.right - AUTHOR_WIDTH;
    int32_t won = campaign_count_won(campaign, &list->progress);
    int32_t held = campaign_count_held(campaign);
    strip_right(&row->strip, menu_pen(row, won > 0 && won == held ? PEN_GOOD : PEN_QUIET), " %d/%d",
                won, held);
    if (campaign->fault)
        strip_right(&row->strip, menu_pen(row, PEN_BAD), " !");
    if (*campaign->author && author.left - row->strip.left >= AUTHOR_WIDTH) {
        row->strip.right = author.left;
        strip_text(&author, menu_pen(row, PEN_QUIET), " %s", campaign->author);
    }
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", campaign->title);
}

static void paint_details(const struct pack_list *list, struct cells *cells, struct box box)
{
    const struct campaign *campaign = &list->packs.items[list->menu.chosen];
    const struct pack_levels *arranged = &campaign->arranged;
    const char *path = campaign_path(campaign);
    struct strip place = strip_in(cells, NULL, box, 0);
    if (list->menu.chosen >= list->packs.shelved)
        strip_text(&place, PEN_QUIET, "Opened from %s", path);
    else if (arranged->origin == ORIGIN_OWN)
        strip_text(&place, PEN_QUIET, "Among your levels, as %s", arranged->prefix);
    else
        strip_text(&place, PEN_QUIET, "Installed as %s", path_file_name(path));
    box.top++;
    box.height--;
    paragraph_paint(cells, box, campaign->fault ? PEN_BAD : PEN_TEXT,
                    campaign->fault ? campaign->fault : campaign->description);
}

static void paint_packs(struct pack_list *list, struct cells *cells, struct box page)
{
    int32_t height = list->menu.count + 1 + DETAIL_ROWS + PANEL_EXTRA_HEIGHT;
    struct box rows = panel_paint(cells, box_centred(page, PACKS_WIDTH, height), "Packs");
    if (rows.height > 1 + DETAIL_ROWS) {
        rows.height -= 1 + DETAIL_ROWS;
        paint_details(list, cells,
                      (struct box){rows.left, rows.top + rows.height + 1, rows.width, DETAIL_ROWS});
    }
    menu_paint(&list->menu, &list->screen, cells, rows, paint_row);
}

static void paint_advice(const struct app *app, struct cells *cells, struct box page)
{
    const char *advice =
        app->kiosk ? "No pack is installed here."
                   : "A pack is a set of levels in a zip: made with 'weasels pack', or for Chip's "
                     "Challenge 2. Add one with 'weasels install FILE.zip', and it will be listed "
                     "here.";
    int32_t rows = paragraph_rows(advice, min32(PACKS_WIDTH, page.width) - PANEL_EXTRA_WIDTH);
    struct box box = box_centred(page, PACKS_WIDTH, rows + PANEL_EXTRA_HEIGHT);
    paragraph_paint(cells, panel_paint(cells, box, "Packs"), PEN_QUIET, advice);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct pack_list *list = (struct pack_list *)screen;
    struct box page = {0, 0, cells->columns, cells->rows - 1};
    if (list->menu.count > 0)
        paint_packs(list, cells, page);
    else
        paint_advice(screen->app, cells, page);

    struct strip foot = menu_foot(screen->app, cells);
    if (list->menu.count > 0)
        strip_hint(&foot, "Enter", "open", PRESS_ENTER);
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
}

static void free_list(struct screen *screen)
{
    struct pack_list *list = (struct pack_list *)screen;
    campaign_set_close(&list->packs);
    progress_free(&list->progress);
    free(list);
}

static const struct screen_type list_type = {
    .handle = handle, .paint = paint, .resume = read_packs, .free = free_list, .floats = true};

void pack_list_open(struct app *app)
{
    read_packs(app_open(app, &list_type, sizeof(struct pack_list)));
}
