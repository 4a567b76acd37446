#include "ui/play/screen/scoreboard_screen.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/live/visitor.h"
#include "base/must.h"
#include "profile/catalogue.h"
#include "ui/app/menu.h"
#include "ui/play/run/score_table.h"
#include "ui/play/screen/debugging.h"
#include "ui/play/screen/launch.h"
#include "ui/widgets/panel.h"

enum { BOARD_WIDTH = 72, FEWEST_ROWS = 6, HEADING_ROWS = 2, NOTE_ROWS = 3 };

struct scoreboard_screen {
    struct screen screen;
    char *name; /* NULL, like the level, if there is only the overall board */
    struct level *level;
    bool shows_overall;
    bool has_won;
    struct score_table table;
    struct menu menu;
};

static void read_board(struct screen *base)
{
    struct scoreboard_screen *screen = (struct scoreboard_screen *)base;
    if (screen->shows_overall)
        score_table_load_overall(&screen->table, base->app);
    else
        score_table_load(&screen->table, base->app, screen->name, screen->level);
    screen->has_won =
        screen->level && (scoreboard_find(&screen->table.board, screen->table.viewer) ||
                          visitor_has_won_unaided(base->app->visitor, screen->level));
    screen->menu.count = (int32_t)screen->table.board.count;
    screen->menu.chosen = max32(0, min32(screen->menu.chosen, screen->menu.count - 1));
}

static void show_board(struct scoreboard_screen *screen, bool is_overall)
{
    screen->shows_overall = is_overall || !screen->level;
    screen->menu = (struct menu){0};
    read_board(&screen->screen);
    const struct scoreboard *board = &screen->table.board;
    const struct score_row *own = scoreboard_find(board, screen->table.viewer);
    if (own && screen->shows_overall)
        screen->menu.chosen = (int32_t)(own - board->rows);
}

static bool offers_entries(const struct scoreboard_screen *screen)
{
    return !screen->shows_overall && screen->has_won && screen->menu.count > 0;
}

static struct play *open_entry(const struct scoreboard_screen *screen)
{
    struct app *app = screen->screen.app;
    const struct score_row *row = &screen->table.board.rows[screen->menu.chosen];
    char *text = scoreboards_replay(app->visitor->arcade->database, row->entry);
    struct play *play = text ? launch_entry(app, screen->name, text) : NULL;
    if (!text)
        notices_add(&app->notices, "That entry is no longer there.");
    if (play)
        play_say(play, TONE_PLAIN, "This is %s's run: %s.", row->account.nickname.text,
                 score_row_result(row, play->mode, play->level).text);
    free(text);
    return play;
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct scoreboard_screen *screen = (struct scoreboard_screen *)base;
    enum control control = menu_control(base->app, event);
    if (control == CONTROL_LEAVE) {
        screen_close(base);
    } else if (control == CONTROL_NEXT || control == CONTROL_PREVIOUS) {
        show_board(screen, !screen->shows_overall);
    } else if (control == CONTROL_LEFT || control == CONTROL_RIGHT) {
        show_board(screen, control == CONTROL_RIGHT);
    } else if (menu_handle(&screen->menu, base->app, event) || control == CONTROL_DEBUG) {
        struct play *play = offers_entries(screen) ? open_entry(screen) : NULL;
        if (play && control == CONTROL_DEBUG)
            debugging_open(play);
    }
}

static void paint_row(struct screen *base, struct menu_row *row)
{
    score_table_paint_row(&((struct scoreboard_screen *)base)->table, (size_t)row->index,
                          &row->strip, row->chosen);
}

static void paint_tab(struct strip *strip, const char *label, bool is_shown, uint32_t key)
{
    int32_t from = strip->left;
    strip_text(strip, is_shown ? PEN_CHIP(COLOUR_COOL) : PEN_QUIET, " %s ", label);
    strip_link(strip, from, key);
}

static void paint_tabs(const struct scoreboard_screen *screen, struct strip strip)
{
    static const char overall[] = "Overall";
    if (screen->level) {
        int32_t right = strip.right;
        strip.right -= (int32_t)sizeof overall + 2;
        paint_tab(&strip, screen->level->title, !screen->shows_overall, PRESS_LEFT);
        strip.right = right;
        strip.left++;
    }
    paint_tab(&strip, overall, screen->shows_overall, PRESS_RIGHT);
    const struct score_row *own = scoreboard_find(&screen->table.board, screen->table.viewer);
    if (own)
        strip_right(&strip, PEN_GOOD, " You are %s",
                    score_row_place(own, &screen->table.board).text);
}

static const char *note(const struct scoreboard_screen *screen)
{
    if (screen->shows_overall)
        return POINTS_RULE " Those made here earn none.";
    return screen->has_won ? "Each player's best win, proved by running its replay."
                           : "Win this level yourself, unaided, and you can watch these runs.";
}

static void paint(struct screen *base, struct cells *cells)
{
    struct scoreboard_screen *screen = (struct scoreboard_screen *)base;
    int32_t rows = max32(FEWEST_ROWS, screen->menu.count) + HEADING_ROWS + NOTE_ROWS;
    struct box page = {0, 0, cells->columns, cells->rows - 1};
    struct box inside =
        panel_paint(cells, box_centred(page, BOARD_WIDTH, rows + PANEL_EXTRA_HEIGHT), "Scoreboard");
    paint_tabs(screen, strip_in(cells, &base->app->hotspots, inside, 0));
    struct box list = box_below(inside, HEADING_ROWS);
    list.height = max32(0, list.height - NOTE_ROWS);
    if (screen->menu.count > 0)
        menu_paint(&screen->menu, base, cells, list, paint_row);
    else
        score_table_paint_top(&screen->table, cells, list);
    paragraph_paint(cells, box_below(inside, HEADING_ROWS + list.height + 1), PEN_QUIET,
                    note(screen));

    struct strip foot = menu_foot(base->app, cells);
    if (offers_entries(screen)) {
        strip_hint(&foot, "Enter", "watch", PRESS_ENTER);
        menu_hint(base->app, &foot, CONTROL_DEBUG, "open in the debugger");
    }
    if (screen->level)
        menu_hint(base->app, &foot, CONTROL_NEXT, screen->shows_overall ? "this level" : "overall");
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
}

static void free_screen(struct screen *base)
{
    struct scoreboard_screen *screen = (struct scoreboard_screen *)base;
    scoreboard_free(&screen->table.board);
    level_free(screen->level);
    free(screen->name);
    free(screen);
}

static const struct screen_type scoreboard_type = {
    .handle = handle, .paint = paint, .resume = read_board, .free = free_screen, .floats = true};

void scoreboard_screen_open(struct app *app, const char *name)
{
    struct scoreboard_screen *screen = app_open(app, &scoreboard_type, sizeof *screen);
    struct problems ignored = {0};
    screen->level = arcade_shares_level(name) ? catalogue_load(name, &ignored) : NULL;
    screen->name = screen->level ? must(strdup(name)) : NULL;
    problems_clear(&ignored);
    show_board(screen, false);
}
