#include "ui/menus/level_list.h"

#include <stdlib.h>

#include "base/table.h"
#include "profile/best_replays.h"
#include "ui/app/menu.h"
#include "ui/menus/campaign.h"
#include "ui/menus/thumbnail.h"
#include "ui/play/screen/launch.h"
#include "ui/play/screen/run_list.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/panel.h"

enum {
    LIST_WIDTH = 36,
    NARROWEST_PREVIEW = 24,
    FACT_ROWS = 3,
    TEXT_ROWS = 3,
    EMPTY_WIDTH = 60,
    EMPTY_HEIGHT = 9
};

struct level_list {
    struct screen screen;
    const char *heading;
    struct campaign campaign;
    struct progress progress;
    struct saved_runs runs;
    struct menu menu;
    struct thumbnail thumbnail;
};

static const struct result *best_of(const struct level_list *list, int32_t index)
{
    return progress_best(&list->progress, list->campaign.levels[index].name);
}

static enum standing standing_of(const struct level_list *list, int32_t index)
{
    return campaign_standing(&list->campaign, index, &list->progress);
}

static bool is_started(const struct level_list *list, int32_t index)
{
    return runs_find(&list->runs, list->campaign.levels[index].name) != NULL;
}

static bool is_won_as_it_is(const struct level_list *list, int32_t index)
{
    enum standing standing = standing_of(list, index);
    return standing == STANDING_WON || standing == STANDING_PAR;
}

/* Moves on past the levels that are won, unless all the rest are. */
static void choose_next_unwon(struct level_list *list)
{
    int32_t next = list->menu.chosen;
    while (next < list->campaign.count && is_won_as_it_is(list, next))
        next++;
    if (next < list->campaign.count)
        list->menu.chosen = next;
}

static void resume(struct screen *screen)
{
    struct level_list *list = (struct level_list *)screen;
    size_t wins_before = list->progress.count;
    progress_load(&list->progress, &screen->app->store);
    runs_free(&list->runs);
    list->runs = runs_list(&screen->app->store);
    campaign_forget(&list->campaign);
    if (list->progress.count > wins_before)
        choose_next_unwon(list);
    thumbnail_close(&list->thumbnail);
}

static void watch_best(struct level_list *list, const char *name)
{
    char *path = best_replay_path(&list->screen.app->store, name);
    launch(list->screen.app, name, path, START_SOLUTION);
    free(path);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct level_list *list = (struct level_list *)screen;
    enum control control = menu_control(screen->app, event);
    if (control == CONTROL_LEAVE || control == CONTROL_LEFT)
        screen_close(screen);
    else if (menu_handle(&list->menu, screen->app, event))
        start_or_offer_to_resume(screen->app, list->campaign.levels[list->menu.chosen].name, NULL);
    else if (control == CONTROL_RESTART && list->menu.count && best_of(list, list->menu.chosen))
        watch_best(list, list->campaign.levels[list->menu.chosen].name);
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    TABLE_BEGIN(marks);
    const struct {
        const char *text;
        struct pen pen;
    } marks[] = {
        [ROW(STANDING_NOT_WON)] = {"", PEN_TEXT},
        [ROW(STANDING_WON_EARLIER)] = {" ○", PEN_QUIET},
        [ROW(STANDING_WON)] = {" ✓", PEN_GOOD},
        [ROW(STANDING_PAR)] = {" ★", PEN_KEY},
    };
    TABLE_END(marks, STANDING_COUNT);
    const struct level_list *list = (const struct level_list *)screen;
    const struct level_summary *level = &campaign_describe(&list->campaign, row->index)->summary;
    enum standing standing = standing_of(list, row->index);
    if (level->broken)
        strip_right(&row->strip, menu_pen(row, PEN_BAD), " !");
    else
        strip_right(&row->strip, menu_pen(row, marks[standing].pen), "%s", marks[standing].text);
    if (is_started(list, row->index))
        strip_right(&row->strip, menu_pen(row, PEN_COOL), " »");
    strip_text(&row->strip, menu_pen(row, PEN_QUIET), "%2d ", row->index + 1);
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", level->title);
}

static void paint_result(const struct level_list *list, struct strip *strip,
                         const struct play_mode *mode)
{
    const struct level *level = list->thumbnail.level;
    const struct result *best = best_of(list, list->menu.chosen);
    enum standing standing = standing_of(list, list->menu.chosen);
    if (standing == STANDING_PAR)
        strip_text(strip, PEN_KEY, "★ ");
    if (standing == STANDING_WON_EARLIER)
        strip_text(strip, PEN_TEXT, "Won on an earlier version  ");
    else if (best)
        strip_figure(strip, "Best", PEN_GOOD, "%s", result_format(mode, level, *best).text);
    else if (is_started(list, list->menu.chosen))
        strip_text(strip, PEN_COOL, "Started  ");
    else
        strip_text(strip, PEN_QUIET, level->sandbox ? "Free play  " : "Not won yet  ");
    if (level->par > 0)
        strip_figure(strip, "Par", PEN_STRONG, "%s",
                     amount_format(level->par, mode->score_unit).text);
}

static void paint_preview(struct level_list *list, struct cells *cells, struct box box)
{
    struct app *app = list->screen.app;
    struct thumbnail *thumbnail = &list->thumbnail;
    struct campaign_level *listed = campaign_describe(&list->campaign, list->menu.chosen);
    struct box inside = panel_paint(cells, box, listed->summary.title);
    if (!thumbnail->level) {
        paragraph_paint(cells, inside, PEN_BAD, problems_first(&thumbnail->problems));
        return;
    }
    const struct play_mode *mode = play_mode_of(app, thumbnail->level->world);
    char briefing[1024], text[1024];
    level_briefing(mode, thumbnail->level, briefing, sizeof briefing);
    bindings_expand(&app->settings.bindings, briefing, text, sizeof text);
    int32_t text_rows = max32(TEXT_ROWS, paragraph_rows(text, inside.width));
    struct box frame = {box.left + 1, inside.top, box.width - 2,
                        inside.height - FACT_ROWS - text_rows};
    int32_t rows = thumbnail_paint(thumbnail, app, cells, frame);
    hotspots_add(&app->hotspots, (struct box){frame.left, frame.top, frame.width, rows},
                 PRESS_ENTER);
    struct strip strip = strip_in(cells, &app->hotspots, inside, rows + 1);
    paint_result(list, &strip, mode);

    inside.top += rows + FACT_ROWS;
    inside.height -= rows + FACT_ROWS;
    paragraph_paint(cells, inside, PEN_TEXT, text);
}

static void paint_empty(const struct level_list *list, struct cells *cells)
{
    char *folder = store_path(&list->screen.app->store, STORE_DATA, "levels");
    char text[1024];
    snprintf(text, sizeof text,
             "There are no levels here yet.\n\nYour own .level files go in %s. The manual page "
             "weasels-level(5) tells how to write one.",
             folder ? folder : "$XDG_DATA_HOME/weasels/levels");
    struct box box = box_centred(cells_bounds(cells), EMPTY_WIDTH, EMPTY_HEIGHT);
    paragraph_paint(cells, panel_paint(cells, box, list->heading), PEN_TEXT, text);
    free(folder);
}

static void paint_levels(struct level_list *list, struct cells *cells)
{
    struct campaign_level *chosen = campaign_describe(&list->campaign, list->menu.chosen);
    thumbnail_load(&list->thumbnail, chosen->name);
    chosen->summary.broken = !list->thumbnail.level;

    bool roomy = cells->columns >= LIST_WIDTH + NARROWEST_PREVIEW;
    struct box box = {0, 0, roomy ? LIST_WIDTH : cells->columns, cells->rows - 1};
    char heading[80];
    snprintf(heading, sizeof heading, "%s · %d of %d won", list->heading,
             campaign_count_won(&list->campaign, &list->progress), list->campaign.count);
    menu_paint(&list->menu, &list->screen, cells, panel_paint(cells, box, heading), paint_row);
    if (roomy)
        paint_preview(list, cells,
                      (struct box){box.width, 0, cells->columns - box.width, box.height});
}

/* The marks that are in view, the rarest first in case room runs out. */
static void paint_legend(const struct level_list *list, struct strip *foot)
{
    bool earlier = false, started = false;
    for (int32_t i = list->menu.first; i < list->menu.first + list->menu.shown; i++) {
        earlier |= standing_of(list, i) == STANDING_WON_EARLIER;
        started |= is_started(list, i);
    }
    if (earlier)
        strip_right(foot, PEN_QUIET, "  ○ won on an earlier version");
    if (started)
        strip_right(foot, PEN_QUIET, "  » started");
    strip_right(foot, PEN_QUIET, "✓ won  ★ par");
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct level_list *list = (struct level_list *)screen;
    cells_fill(cells, cells_bounds(cells), PEN_TEXT);
    struct strip foot = menu_foot(screen->app, cells);
    if (list->campaign.count == 0) {
        paint_empty(list, cells);
    } else {
        paint_levels(list, cells);
        strip_hint(&foot, "Enter", is_started(list, list->menu.chosen) ? "resume" : "play",
                   PRESS_ENTER);
    }
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
    if (list->campaign.count > 0 && best_of(list, list->menu.chosen))
        menu_hint(screen->app, &foot, CONTROL_RESTART, "replay your best");
    paint_legend(list, &foot);
}

static void free_list(struct screen *screen)
{
    struct level_list *list = (struct level_list *)screen;
    thumbnail_close(&list->thumbnail);
    progress_free(&list->progress);
    runs_free(&list->runs);
    campaign_close(&list->campaign);
    free(list);
}

static const struct screen_type list_type = {
    .handle = handle, .paint = paint, .resume = resume, .free = free_list};

void level_list_open(struct app *app, const char *heading, const char *prefix)
{
    struct level_list *list = app_open(app, &list_type, sizeof *list);
    list->heading = heading;
    list->campaign = campaign_open(prefix);
    list->menu.count = list->campaign.count;
    resume(&list->screen);
}
