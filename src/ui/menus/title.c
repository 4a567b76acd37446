#include "ui/menus/title.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/live/visitor.h"
#include "base/array.h"
#include "base/must.h"
#include "profile/ranch/home_store.h"
#include "ui/app/menu.h"
#include "ui/arcade/welcome.h"
#include "ui/menus/campaign_set.h"
#include "ui/menus/demo.h"
#include "ui/menus/level_list.h"
#include "ui/menus/lobby.h"
#include "ui/menus/pack_list.h"
#include "ui/menus/settings_screen.h"
#include "ui/play/screen/help.h"
#include "ui/play/screen/launch.h"
#include "ui/play/screen/run_list.h"
#include "ui/ranch/home.h"
#include "ui/ranch/news/glimpse.h"
#include "ui/widgets/panel.h"

enum { MOST_RESUMES = 3, MENU_WIDTH = 28, RESUME_MENU_WIDTH = 34 };

static void open_help(struct app *app)
{
    help_open(app, app->modes[0], NULL);
}

static void open_home_ranch(struct app *app)
{
    launch(app, HOME_RANCH_LEVEL, NULL, START_PAUSED);
}

struct item {
    const char *label;
    const char *about;               /* NULL to say whether everything is saved */
    void (*open)(struct app *app);   /* if it is no campaign */
    const struct campaign *campaign; /* if it is one */
};

static const struct item home_ranch_item = {
    "Home ranch", "Your own herd, which lives on between visits.", .open = open_home_ranch};
static const struct item last_items[] = {
    {"Packs", "Sets of levels that others have made.", .open = pack_list_open},
    {"Your levels", "Make a level, or change a copy of any.", .open = NULL},
    {"Settings", "The display, and the keys.", .open = settings_screen_open},
    {"Help", "How to play.", .open = open_help},
    {"Quit", NULL, .open = app_quit},
};

/* The menu is the latest runs, a row for the rest if there are more, and then the items. */
struct title {
    struct screen screen;
    struct menu menu;
    struct lobby lobby; /* in an arcade */
    struct demo demo;
    struct canvas canvas;
    struct campaign_set shipped;
    struct campaign own;
    struct item *items;
    int32_t item_count;
    struct progress progress;
    struct glimpse home;
    struct saved_runs runs;
    char *run_titles[MOST_RESUMES];
    int32_t resumes;
    int32_t first_item; /* the row of items[0] */
};

static void forget_files(struct title *title)
{
    campaign_set_close(&title->shipped);
    campaign_close(&title->own);
    free(title->items);
    for (int32_t i = 0; i < title->resumes; i++)
        free(title->run_titles[i]);
    runs_free(&title->runs);
    progress_free(&title->progress);
}

static bool holds_home_ranch(const struct campaign *campaign)
{
    const char *name = campaign->arranged.prefix;
    return strlen(name) == strcspn(HOME_RANCH_LEVEL, "/") &&
           strncmp(name, HOME_RANCH_LEVEL, strlen(name)) == 0;
}

static void read_items(struct title *title)
{
    title->shipped = campaign_set_shipped();
    title->own = campaign_of_own_levels();
    struct item *item = title->items =
        must_allocate((size_t)title->shipped.count + 1 + COUNT_OF(last_items), sizeof *item);
    for (int32_t i = 0; i < title->shipped.count; i++) {
        const struct campaign *campaign = &title->shipped.items[i];
        *item++ = (struct item){campaign->title, campaign->description, NULL, campaign};
        if (holds_home_ranch(campaign))
            *item++ = home_ranch_item;
    }
    for (size_t i = 0; i < COUNT_OF(last_items); i++, item++) {
        *item = last_items[i];
        item->campaign = item->open ? NULL : &title->own;
    }
    title->item_count = (int32_t)(item - title->items);
}

/* The demo plays the first campaign. */
static const struct campaign *demo_campaign(const struct title *title)
{
    static const struct campaign none;
    return title->shipped.count > 0 ? &title->shipped.items[0] : &none;
}

static void read_files(struct screen *screen)
{
    struct title *title = (struct title *)screen;
    int32_t from_end = title->menu.count - title->menu.chosen;
    bool on_item = title->menu.count > 0 && title->menu.chosen >= title->first_item;
    forget_files(title);
    read_items(title);
    if (screen->app->visitor) {
        screen->app->visitor->is_at_door = false;
        lobby_read(&title->lobby);
    }
    progress_load(&title->progress, &screen->app->store);
    title->home = glimpse_of_home(screen->app);
    title->runs = runs_list(&screen->app->store);
    title->resumes = min32(MOST_RESUMES, (int32_t)title->runs.count);
    for (int32_t i = 0; i < title->resumes; i++)
        title->run_titles[i] = level_summary_of(title->runs.items[i].replay->level_name).title;
    title->first_item = title->resumes + (title->runs.count > MOST_RESUMES ? 1 : 0);
    title->menu.count = title->first_item + title->item_count;
    title->menu.chosen = on_item ? max32(0, title->menu.count - from_end) : 0;
    screen->app->hotspots.count = 0;
    pace_restart(&title->demo.pace, screen->app->now);
}

/* NULL on any other row. */
static const struct saved_run *chosen_run(const struct title *title)
{
    return title->menu.chosen < title->resumes ? &title->runs.items[title->menu.chosen] : NULL;
}

static void forget_run(struct title *title)
{
    run_forget(chosen_run(title));
    read_files(&title->screen);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct title *title = (struct title *)screen;
    if (screen->app->visitor && lobby_handle(&title->lobby, event))
        return;
    bool picked = menu_handle(&title->menu, screen->app, event);
    enum control control = menu_control(screen->app, event);
    const struct saved_run *run = chosen_run(title);
    int32_t index = title->menu.chosen - title->first_item;
    if (control == CONTROL_LEAVE && event->key != PRESS_ESCAPE)
        app_quit(screen->app);
    else if (control == CONTROL_HELP)
        open_help(screen->app);
    else if (run && picked)
        launch_run(screen->app, run);
    else if (run && control == CONTROL_TAKE)
        forget_run(title);
    else if (index < 0 && picked)
        run_list_open(screen->app);
    else if (picked && title->items[index].open)
        title->items[index].open(screen->app);
    else if (picked)
        level_list_open(screen->app, campaign_reopen(title->items[index].campaign));
}

static int64_t update(struct screen *screen)
{
    struct title *title = (struct title *)screen;
    return demo_update(&title->demo, screen->app, demo_campaign(title));
}

static bool is_home_ranch(const struct title *title, int32_t index)
{
    return title->items[index].open == open_home_ranch;
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    const struct title *title = (const struct title *)screen;
    int32_t index = row->index - title->first_item;
    if (row->index < title->resumes) {
        strip_text(&row->strip, menu_pen(row, PEN_GOOD), "Resume ");
        strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", title->run_titles[row->index]);
        return;
    }
    if (index < 0) {
        strip_right(&row->strip, menu_pen(row, PEN_QUIET), "%zu", title->runs.count);
        strip_text(&row->strip, menu_pen(row, PEN_GOOD), "All runs to resume");
        return;
    }
    const struct campaign *campaign = title->items[index].campaign;
    if (campaign && campaign->count > 0)
        strip_right(&row->strip, menu_pen(row, PEN_QUIET), "%d/%d",
                    campaign_count_won(campaign, &title->progress), campaign->count);
    if (is_home_ranch(title, index))
        strip_right(&row->strip, menu_pen(row, PEN_GOOD), "%s", title->home.tag.text);
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", title->items[index].label);
}

static const char *about_choice(const struct title *title)
{
    const struct visitor *visitor = title->screen.app->visitor;
    int32_t index = title->menu.chosen - title->first_item;
    if (title->lobby.has_choice)
        return lobby_about(&title->lobby);
    if (index < 0)
        return "Every run that you have left unfinished.";
    if (is_home_ranch(title, index) && title->home.words.text[0])
        return title->home.words.text;
    if (title->items[index].about)
        return title->items[index].about;
    if (visitor && visitor_id(visitor) == GUEST)
        return "Nothing of a guest's is kept.";
    return title->screen.app->notices.save_failed ? "Something could not be saved."
                                                  : "Everything is saved.";
}

static void paint_foot(const struct title *title, struct cells *cells)
{
    struct app *app = title->screen.app;
    struct strip strip = menu_foot(app, cells);
    if (chosen_run(title) && !title->lobby.has_choice) {
        strip_hint(&strip, "Enter", "go on from where you left off", PRESS_ENTER);
        menu_hint(app, &strip, CONTROL_TAKE, "forget this run");
    } else {
        strip_hint(&strip, "Enter", "choose", PRESS_ENTER);
        menu_hint(app, &strip, CONTROL_LEAVE, "quit");
        strip_right(&strip, PEN_TEXT, "%s", about_choice(title));
    }
    if (app->visitor)
        menu_hint(app, &strip, CONTROL_NEXT, title->lobby.has_choice ? "menu" : "arcade");
}

/* Draws the largest logo that fits in that many rows, and returns the rows that it takes. */
static int32_t draw_logo(struct title *title, int32_t rows)
{
    const struct app *app = title->screen.app;
    const struct sprite *logo = art_sprite(app->art, "logo");
    for (int32_t zoom = ZOOM_CLOSEST; zoom <= ZOOM_FURTHEST; zoom++) {
        const struct drawing *drawing = sprite_drawing(logo, zoom);
        if (drawing->width > title->canvas.width || drawing->height > 2 * rows)
            continue;
        int32_t top = (2 * rows - drawing->height) / 6;
        sprite_draw(&title->canvas, logo,
                    (struct point){title->canvas.width / 2, top + drawing->anchor.y},
                    (struct sprite_style){.zoom = zoom, .plain = display_is_plain(app->display)});
        return (top + drawing->height + 1) / 2;
    }
    return 0;
}

/* Clear of the middle, where the demo's action is: low down if there is room, and else aside. */
static struct box place_menu(struct box area, int32_t width, int32_t height)
{
    enum { MARGIN = 2, ACTION_ROWS = 8 };
    struct box box = box_centred(area, width, height);
    if (area.height >= height + ACTION_ROWS)
        box.top = area.top + area.height - height - MARGIN;
    else if (area.width >= 2 * width)
        box.left = area.left + MARGIN;
    return box;
}

static void paint_menu(struct title *title, struct cells *cells, struct box box, bool has_logo)
{
    title->menu.is_dormant = title->lobby.has_choice;
    menu_paint(&title->menu, &title->screen, cells,
               panel_paint(cells, box, has_logo ? NULL : "WEASELS"), paint_row);
}

/* Side by side, or in a narrow window whichever has the choice. */
static void paint_with_lobby(struct title *title, struct cells *cells, struct box area,
                             struct extent menu)
{
    enum { GAP = 2, MARGIN = 1 };
    bool has_both = area.width >= menu.width + LOBBY_WIDTH;
    int32_t width = has_both ? menu.width + GAP + LOBBY_WIDTH : max32(menu.width, LOBBY_WIDTH);
    int32_t height = max32(menu.height, lobby_height(&title->lobby, LOBBY_WIDTH));
    struct box both = box_centred(area, width, height);
    both.top = max32(both.top, area.top + area.height - both.height - MARGIN);
    struct box left = both, right = both;
    if (has_both) {
        left = (struct box){both.left, both.top, menu.width, both.height};
        right.left += both.width - LOBBY_WIDTH;
        right.width = LOBBY_WIDTH;
    }
    if (has_both || !title->lobby.has_choice)
        paint_menu(title, cells, left, area.top > 0);
    if (has_both || title->lobby.has_choice)
        lobby_paint(&title->lobby, cells, right, &title->progress);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct title *title = (struct title *)screen;
    const struct visitor *visitor = screen->app->visitor;
    int32_t rows = cells->rows - 1;
    struct extent menu = {title->resumes ? RESUME_MENU_WIDTH : MENU_WIDTH,
                          title->menu.count + PANEL_EXTRA_HEIGHT};
    demo_draw(&title->demo, screen->app, &title->canvas, (struct extent){cells->columns, 2 * rows});
    int32_t logo_rows = draw_logo(title, rows - menu.height);
    cells_picture(cells, (struct point){0, 0}, &title->canvas);

    struct box area = {0, logo_rows, cells->columns, rows - logo_rows};
    if (!visitor)
        paint_menu(title, cells, place_menu(area, menu.width, menu.height), logo_rows > 0);
    else if (!visitor->is_at_door)
        paint_with_lobby(title, cells, area, menu);
    paint_foot(title, cells);
}

static void free_title(struct screen *screen)
{
    struct title *title = (struct title *)screen;
    forget_files(title);
    lobby_close(&title->lobby);
    demo_close(&title->demo);
    canvas_free(&title->canvas);
    free(title);
}

static const struct screen_type title_type = {
    .handle = handle, .update = update, .paint = paint, .resume = read_files, .free = free_title};

void title_open(struct app *app)
{
    struct title *title = app_open(app, &title_type, sizeof *title);
    title->lobby.app = app;
    read_files(&title->screen);
    for (int32_t i = 0; i < title->item_count; i++)
        if (is_home_ranch(title, i) && home_store_was_played_last(&app->store))
            title->menu.chosen = title->first_item + i;
    /* The demo begins with a level that the player has met, so as to give nothing away. */
    title->demo.turn = max32(0, campaign_count_won(demo_campaign(title), &title->progress) - 1);
    if (app->visitor && app->visitor->key && visitor_id(app->visitor) == GUEST)
        welcome_open(app);
}
