#include "ui/play/screen/run_list.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/must.h"
#include "profile/level_summary.h"
#include "ui/app/menu.h"
#include "ui/play/screen/launch.h"
#include "ui/play/screen/story.h"
#include "ui/widgets/panel.h"

enum { LIST_WIDTH = 60, NOTE_ROWS = 2, NANOSECONDS = 1000000000 };

struct offer {
    const struct saved_run *run;
    char *title; /* NULL until it is shown */
};

/* The menu is the offers and then, for one level, a row that starts it again. */
struct run_list {
    struct screen screen;
    char *level_name; /* or NULL for every level */
    struct screen *replaced;
    struct saved_runs runs;
    struct offer *offers;
    int32_t offer_count;
    struct menu menu;
};

static void forget_offers(struct run_list *list)
{
    for (int32_t i = 0; i < list->offer_count; i++)
        free(list->offers[i].title);
    free(list->offers);
    list->offer_count = 0;
    runs_free(&list->runs);
}

static void read_offers(struct run_list *list)
{
    forget_offers(list);
    list->runs = runs_list(&list->screen.app->store);
    list->offers = must_allocate(list->runs.count, sizeof *list->offers);
    for (size_t i = 0; i < list->runs.count; i++) {
        const struct saved_run *run = &list->runs.items[i];
        if (!list->level_name || strcmp(run->replay->level_name, list->level_name) == 0)
            list->offers[list->offer_count++].run = run;
    }
    list->menu.count = list->offer_count + (list->level_name ? 1 : 0);
    list->menu.chosen = max32(0, min32(list->menu.chosen, list->menu.count - 1));
    list->screen.app->hotspots.count = 0;
    if (list->offer_count == 0)
        screen_close(&list->screen);
}

/* NULL on the row that starts again. */
static const struct saved_run *chosen_run(const struct run_list *list)
{
    return list->menu.chosen < list->offer_count ? list->offers[list->menu.chosen].run : NULL;
}

static void choose(struct run_list *list)
{
    struct app *app = list->screen.app;
    const struct saved_run *run = chosen_run(list);
    if (!(run ? launch_run(app, run) : launch(app, list->level_name, NULL, START_PAUSED)))
        return;
    if (!run)
        story_open_before(app, list->level_name);
    screen_close(&list->screen);
    if (list->replaced)
        screen_close(list->replaced);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct run_list *list = (struct run_list *)screen;
    enum control control = menu_control(screen->app, event);
    if (control == CONTROL_LEAVE) {
        screen_close(screen);
    } else if (menu_handle(&list->menu, screen->app, event)) {
        choose(list);
    } else if (control == CONTROL_TAKE && chosen_run(list)) {
        run_forget(chosen_run(list));
        read_offers(list);
    }
}

static const char *title_of(struct offer *offer)
{
    if (!offer->title)
        offer->title = level_summary_of(offer->run->replay->level_name).title;
    return offer->title;
}

static struct figure time_left_format(const struct saved_run *run)
{
    struct figure figure = {""};
    struct tm local;
    time_t seconds = (time_t)(run->saved_at / NANOSECONDS);
    if (localtime_r(&seconds, &local))
        strftime(figure.text, sizeof figure.text, "%d %b %H:%M", &local);
    return figure;
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    struct run_list *list = (struct run_list *)screen;
    if (row->index == list->offer_count) {
        strip_text(&row->strip, menu_pen(row, PEN_TEXT), "Start again");
        return;
    }
    struct offer *offer = &list->offers[row->index];
    strip_right(&row->strip, menu_pen(row, PEN_QUIET), " %s", time_left_format(offer->run).text);
    strip_text(&row->strip, menu_pen(row, PEN_GOOD), "Resume ");
    if (list->level_name)
        strip_text(&row->strip, menu_pen(row, PEN_TEXT), "after %s",
                   amount_format((int32_t)offer->run->replay->input_count, "action").text);
    else
        strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", title_of(offer));
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct run_list *list = (struct run_list *)screen;
    struct box page = {0, 0, cells->columns, cells->rows - 1};
    struct box box =
        box_centred(page, LIST_WIDTH, list->menu.count + NOTE_ROWS + PANEL_EXTRA_HEIGHT);
    struct box inside =
        panel_paint(cells, box, list->level_name ? title_of(list->offers) : "Unfinished runs");
    struct strip note = strip_in(cells, NULL, inside, inside.height - 1);
    inside.height = max32(0, inside.height - NOTE_ROWS);
    menu_paint(&list->menu, screen, cells, inside, paint_row);
    strip_text(&note, PEN_QUIET, "%s",
               chosen_run(list) ? "Go on from where you left off."
                                : "Your unfinished run is dropped once you act.");

    struct strip foot = menu_foot(screen->app, cells);
    strip_hint(&foot, "Enter", "choose", PRESS_ENTER);
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
    if (chosen_run(list))
        menu_hint(screen->app, &foot, CONTROL_TAKE, "forget this run");
}

static void free_list(struct screen *screen)
{
    struct run_list *list = (struct run_list *)screen;
    forget_offers(list);
    free(list->level_name);
    free(list);
}

static const struct screen_type list_type = {
    .handle = handle, .paint = paint, .free = free_list, .floats = true};

void run_list_open(struct app *app)
{
    read_offers(app_open(app, &list_type, sizeof(struct run_list)));
}

void start_or_offer_to_resume(struct app *app, const char *level_name, struct screen *replaced)
{
    struct run_list *list = app_open(app, &list_type, sizeof *list);
    list->level_name = must(strdup(level_name));
    list->replaced = replaced;
    read_offers(list);
    if (list->offer_count == 0)
        choose(list);
}
