#include "ui/menus/level_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "profile/best_replays.h"
#include "profile/recent_packs.h"
#include "ui/arcade/own_level_questions.h"
#include "ui/menus/chapter_menu.h"
#include "ui/menus/difficulty.h"
#include "ui/menus/level_preview.h"
#include "ui/menus/list_editing.h"
#include "ui/menus/list_scores.h"
#include "ui/play/screen/launch.h"
#include "ui/play/screen/run_list.h"
#include "ui/play/screen/scoreboard_screen.h"
#include "ui/widgets/panel.h"

enum {
    LIST_WIDTH = 38,
    POINTER_WIDTH = 2,
    AUTHOR_WIDTH = 24,
    LIST_WIDTH_WITH_AUTHORS = 72,
    NARROWEST_PREVIEW = 24,
    TYPING_TIME = 3 * SECOND / 2
};

struct level_list {
    struct screen screen;
    struct campaign campaign;
    struct progress progress;
    struct saved_runs runs;
    struct chapter_menu menu;
    struct thumbnail thumbnail;
    struct list_scores scores;
    struct own_level asked_about;
    int32_t highest;      /* of the levels' numbers */
    int32_t typed;        /* a number, to go to */
    int64_t typing_until; /* after which a digit starts another */
};

static const struct result *best_of(const struct level_list *list, int32_t index)
{
    return progress_best(&list->progress, list->campaign.levels[index].lasting_name);
}

static enum standing standing_of(const struct level_list *list, int32_t index)
{
    return campaign_standing(&list->campaign, index, &list->progress);
}

static bool is_started(const struct level_list *list, int32_t index)
{
    return runs_find(&list->runs, list->campaign.levels[index].name) != NULL;
}

static bool is_done_with(const struct level_list *list, int32_t index)
{
    enum standing standing = standing_of(list, index);
    return standing == STANDING_WON || standing == STANDING_PAR ||
           campaign_describe(&list->campaign, index)->summary.fault;
}

/* Moves on past the levels that are won, or that a pack cannot give, unless all the rest are. */
static void choose_next_unwon(struct level_list *list)
{
    int32_t next = list->menu.chosen;
    while (next < list->campaign.count && is_done_with(list, next))
        next++;
    if (next < list->campaign.count)
        list->menu.chosen = next;
}

static void take_campaign(struct level_list *list, struct campaign campaign)
{
    list->campaign = campaign;
    list->menu = chapter_menu_open(&list->campaign);
    for (int32_t i = 0; i < campaign.count; i++)
        list->highest = max32(list->highest, campaign_number(&campaign, i));
}

/* The editor may have added a level, which is then the one chosen. */
static void read_own_levels_again(struct level_list *list)
{
    struct campaign before = list->campaign;
    int32_t chosen = list->menu.chosen;
    chapter_menu_close(&list->menu);
    take_campaign(list, campaign_of_own_levels());
    int32_t same = 0;
    while (same < min32(before.count, list->campaign.count) &&
           strcmp(before.levels[same].name, list->campaign.levels[same].name) == 0)
        same++;
    list->menu.chosen = max32(
        0, min32(list->campaign.count > before.count ? same : chosen, list->campaign.count - 1));
    campaign_close(&before);
}

static bool lists_visitors_own(const struct level_list *list)
{
    return list->screen.app->visitor && !campaign_path(&list->campaign) && list->campaign.count > 0;
}

static void resume(struct screen *screen)
{
    struct level_list *list = (struct level_list *)screen;
    size_t wins_before = list->progress.count;
    if (!campaign_path(&list->campaign))
        read_own_levels_again(list);
    progress_load(&list->progress, &screen->app->store);
    runs_free(&list->runs);
    list->runs = runs_list(&screen->app->store);
    campaign_forget(&list->campaign);
    /* A visitor's next step with a level of their own is to publish it. */
    if (list->progress.count > wins_before && !lists_visitors_own(list))
        choose_next_unwon(list);
    thumbnail_close(&list->thumbnail);
    if (list_has_scores(screen->app, &list->campaign))
        list_scores_read(&list->scores, screen->app);
}

static void watch_best(struct level_list *list, const struct campaign_level *level)
{
    char *path = best_replay_path(&list->screen.app->store, level->lasting_name);
    launch(list->screen.app, level->name, path, START_SOLUTION);
    free(path);
}

static void type_digit(struct level_list *list, int32_t digit)
{
    int64_t now = list->screen.app->now;
    int32_t longer = 10 * list->typed + digit;
    list->typed = now < list->typing_until && longer <= list->highest ? longer : digit;
    list->typing_until = now + TYPING_TIME;
    for (int32_t i = list->campaign.count - 1; i >= 0; i--)
        if (campaign_number(&list->campaign, i) == list->typed)
            list->menu.chosen = i;
}

/* Unless the player has bound it to something that a menu does. */
static bool is_digit(const struct input_event *event, enum control control)
{
    bool is_free =
        control == CONTROL_NONE || control == CONTROL_HAND || control_tool_number(control);
    return event->kind == INPUT_KEY && event->key >= '0' && event->key <= '9' && is_free;
}

static void press_letter(struct level_list *list, uint32_t key)
{
    struct app *app = list->screen.app;
    int32_t chosen = list->menu.chosen;
    if (key == SCOREBOARD_KEY && list_has_scores(app, &list->campaign)) {
        scoreboard_screen_open(app, list->campaign.levels[chosen].name);
    } else if ((key == 'p' || key == 'x') && lists_visitors_own(list)) {
        const struct campaign_level *level = campaign_describe(&list->campaign, chosen);
        list->asked_about = (struct own_level){app, level->name, .title = level->summary.title};
        (key == 'p' ? own_level_ask_to_publish : own_level_ask_to_delete)(&list->asked_about);
    } else {
        list_editing_press(app, &list->campaign, chosen, key);
    }
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct level_list *list = (struct level_list *)screen;
    enum control control = menu_control(screen->app, event);
    if (control == CONTROL_LEAVE || (control == CONTROL_LEFT && screen->beneath))
        screen_close(screen);
    else if (is_digit(event, control))
        type_digit(list, (int32_t)event->key - '0');
    else if (chapter_menu_handle(&list->menu, screen->app, event))
        start_or_offer_to_resume(screen->app, list->campaign.levels[list->menu.chosen].name, NULL);
    else if (control == CONTROL_RESTART && list->campaign.count && best_of(list, list->menu.chosen))
        watch_best(list, &list->campaign.levels[list->menu.chosen]);
    else if (event->kind == INPUT_KEY && !control_is_move(control))
        press_letter(list, event->key);
}

static void paint_marks(const struct level_list *list, struct menu_row *row,
                        const struct level_summary *level)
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
    enum standing standing = standing_of(list, row->index);
    if (level->difficulty) {
        difficulty_paint(&row->strip, level->difficulty, row->chosen);
        strip_right(&row->strip, menu_pen(row, PEN_TEXT), " ");
    }
    if (!campaign_holds(&list->campaign, row->index))
        strip_right(&row->strip, menu_pen(row, PEN_FAINT), " missing");
    else if (level->broken)
        strip_right(&row->strip, menu_pen(row, PEN_BAD), " !");
    else
        strip_right(&row->strip, menu_pen(row, marks[standing].pen), "%s", marks[standing].text);
    if (is_started(list, row->index))
        strip_right(&row->strip, menu_pen(row, PEN_COOL), " »");
}

/* It counts wins on any version, so that no level of a folded chapter need be loaded. */
static void paint_heading(const struct level_list *list, struct strip *strip,
                          const struct chapter_row *chapter)
{
    int32_t count = chapter->end - chapter->level, won = 0;
    bool started = false;
    for (int32_t i = chapter->level; i < chapter->end; i++) {
        won += best_of(list, i) != NULL;
        started |= is_started(list, i);
    }
    strip->left -= POINTER_WIDTH;
    strip_right(strip, won == count ? PEN_GOOD : PEN_QUIET, " %d/%d", won, count);
    if (started && chapter->is_folded)
        strip_right(strip, PEN_COOL, " »");
    if (list->menu.folds)
        strip_text(strip, PEN_FRAME, chapter->is_folded ? "▸ " : "▾ ");
    strip_text(strip, chapter->is_folded ? PEN_TEXT : PEN_KEY, "%s", chapter->heading);
    strip_text(strip, PEN_FAINT, " ");
    strip_rule(strip);
}

static void paint_row(struct screen *screen, struct menu_row *row)
{
    const struct level_list *list = (const struct level_list *)screen;
    const struct chapter_row *shown = &list->menu.rows[row->index];
    if (shown->heading) {
        paint_heading(list, &row->strip, shown);
        return;
    }
    row->index = shown->level;
    const struct level_summary *level = &campaign_describe(&list->campaign, row->index)->summary;
    int32_t author_left = row->strip.right - AUTHOR_WIDTH;
    bool has_authors = list->campaign.pack && strip_room(&row->strip) > LIST_WIDTH + AUTHOR_WIDTH;
    paint_marks(list, row, level);
    if (has_authors) {
        struct strip author = row->strip;
        author.left = author_left;
        strip_text(&author, menu_pen(row, PEN_QUIET), " %s", level->author ? level->author : "");
        row->strip.right = author_left;
    }
    strip_text(&row->strip, menu_pen(row, PEN_QUIET), "%*d ",
               max32(2, snprintf(NULL, 0, "%d", list->highest)),
               campaign_number(&list->campaign, row->index));
    strip_text(&row->strip, menu_pen(row, level->fault ? PEN_FAINT : PEN_TEXT), "%s", level->title);
}

static int32_t list_width(const struct level_list *list, int32_t columns)
{
    if (list->campaign.pack && columns >= 2 * LIST_WIDTH_WITH_AUTHORS)
        return LIST_WIDTH_WITH_AUTHORS;
    return columns >= LIST_WIDTH + NARROWEST_PREVIEW ? LIST_WIDTH : columns;
}

/* Only the game's own titles are sure to fit on the frame. */
static bool has_banner(const struct campaign *campaign)
{
    const struct pack_levels *arranged = &campaign->arranged;
    return campaign_path(campaign) && !(arranged->is_shelved && arranged->origin == ORIGIN_SHIPPED);
}

static void paint_levels(struct level_list *list, struct cells *cells)
{
    const struct campaign *campaign = &list->campaign;
    int32_t index = list->menu.chosen;
    struct campaign_level *chosen = campaign_describe(campaign, index);
    thumbnail_load(&list->thumbnail, campaign, index);
    chosen->summary.broken = !list->thumbnail.level;

    struct box box = {0, 0, list_width(list, cells->columns), cells->rows - 1};
    char heading[80] = "";
    if (has_banner(campaign)) {
        struct strip top = strip_in(cells, NULL, cells_bounds(cells), 0);
        strip_centre(&top, PEN_STRONG, "%s%s%s", campaign->title, *campaign->author ? ", by " : "",
                     campaign->author);
        box.top++;
        box.height = max32(0, box.height - 1);
    } else {
        text_append(heading, sizeof heading, "%s · ", list->campaign.title);
    }
    text_append(heading, sizeof heading, "%d of %d won",
                campaign_count_won(campaign, &list->progress), campaign_count_held(campaign));
    chapter_menu_paint(&list->menu, &list->screen, cells, panel_paint(cells, box, heading),
                       paint_row);
    struct level_preview preview = {&chosen->summary, &list->thumbnail, best_of(list, index),
                                    standing_of(list, index), runs_find(&list->runs, chosen->name)};
    struct box aside = {box.width, box.top, cells->columns - box.width, box.height};
    if (aside.width <= 0)
        return;
    if (list_has_scores(list->screen.app, campaign) && list->thumbnail.level) {
        list_scores_credit(&list->scores, chosen);
        list_scores_paint(&list->scores, list->screen.app, cells, &aside, campaign, index,
                          list->thumbnail.level);
    }
    level_preview_paint(&preview, list->screen.app, cells, aside);
}

/* The marks that are in view, the rarest first in case room runs out. */
static void paint_legend(const struct level_list *list, struct strip *foot)
{
    bool earlier = false, started = false;
    const struct menu *rows = &list->menu.menu;
    for (int32_t i = rows->first; i < rows->first + rows->shown; i++)
        earlier |= !list->menu.rows[i].heading &&
                   standing_of(list, list->menu.rows[i].level) == STANDING_WON_EARLIER;
    for (int32_t i = list->menu.first; i < list->menu.end; i++)
        started |= is_started(list, i);
    if (earlier)
        strip_right(foot, PEN_QUIET, "  ○ won on an earlier version");
    if (started)
        strip_right(foot, PEN_QUIET, "  » started");
    strip_right(foot, PEN_QUIET, list->campaign.pack ? "✓ won" : "✓ won  ★ par");
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct level_list *list = (struct level_list *)screen;
    cells_fill(cells, cells_bounds(cells), PEN_TEXT);
    struct strip foot = menu_foot(screen->app, cells);
    if (list->campaign.count == 0) {
        list_editing_invite(screen->app, &list->campaign, cells);
    } else {
        paint_levels(list, cells);
        if (!list->campaign.levels[list->menu.chosen].summary.fault)
            strip_hint(&foot, "Enter", is_started(list, list->menu.chosen) ? "resume" : "play",
                       PRESS_ENTER);
    }
    strip_hint(&foot, "Esc", screen->beneath ? "back" : "quit", PRESS_ESCAPE);
    if (list_has_scores(screen->app, &list->campaign))
        strip_hint(&foot, "s", "scores", SCOREBOARD_KEY);
    if (lists_visitors_own(list)) {
        strip_hint(&foot, "p", "publish", 'p');
        strip_hint(&foot, "x", "delete", 'x');
    }
    if (!campaign_path(&list->campaign))
        list_editing_hint(&list->campaign, list->menu.chosen, &foot);
    if (list->campaign.count > 0 && best_of(list, list->menu.chosen))
        menu_hint(screen->app, &foot, CONTROL_RESTART, "replay your best");
    if (list->campaign.count > list->menu.end - list->menu.first && list->campaign.pack)
        strip_hint(&foot, "0-9", "go to", 0);
    if (list->menu.folds)
        menu_hint(screen->app, &foot, CONTROL_NEXT, "chapter");
    paint_legend(list, &foot);
    if (campaign_path(&list->campaign))
        list_editing_hint(&list->campaign, list->menu.chosen, &foot);
}

static void free_list(struct screen *screen)
{
    struct level_list *list = (struct level_list *)screen;
    thumbnail_close(&list->thumbnail);
    list_scores_close(&list->scores);
    progress_free(&list->progress);
    runs_free(&list->runs);
    chapter_menu_close(&list->menu);
    campaign_close(&list->campaign);
    free(list);
}

static const struct screen_type list_type = {
    .handle = handle, .paint = paint, .resume = resume, .free = free_list};

static void note_if_not_shelved(struct app *app, const char *path)
{
    struct shelf shelf = shelf_read();
    if (!shelf_find_folder(&shelf, path))
        recent_packs_note(&app->store, path);
    shelf_free(&shelf);
}

void level_list_open(struct app *app, struct campaign campaign)
{
    struct level_list *list = app_open(app, &list_type, sizeof *list);
    take_campaign(list, campaign);
    if (campaign_path(&campaign) && !app->kiosk)
        note_if_not_shelved(app, campaign_path(&campaign));
    if (campaign.fault)
        notices_add(&app->notices, "%s", campaign.fault);
    resume(&list->screen);
}
