#include "ui/menus/list_scores.h"

#include <stdlib.h>

#include "arcade/live/visitor.h"
#include "base/must.h"
#include "ui/widgets/panel.h"

enum { WIDEST_TABLE = 64 };
enum { FEWEST_ROWS = 3, MOST_ROWS = 10, ROWS_OF_PREVIEW_TO_ONE = 6, LEAST_PREVIEW_HEIGHT = 12 };

bool list_has_scores(const struct app *app, const struct campaign *campaign)
{
    return app->visitor && campaign->count > 0 && arcade_shares_level(campaign->levels[0].name);
}

void list_scores_read(struct list_scores *scores, const struct app *app)
{
    scores->is_loaded = false;
    score_table_load_overall(&scores->overall, app);
    publications_load(&scores->publications, app->visitor->arcade->database);
}

void list_scores_close(struct list_scores *scores)
{
    scoreboard_free(&scores->of_level.board);
    scoreboard_free(&scores->overall.board);
    free(scores->publications.items);
}

void list_scores_credit(const struct list_scores *scores, struct campaign_level *level)
{
    int64_t number = publication_number_of(level->name);
    for (size_t i = 0; i < scores->publications.count; i++)
        if (scores->publications.items[i].number == number)
            must_set_text(&level->summary.author,
                          scores->publications.items[i].author.nickname.text);
}

static void paint_overall(const struct score_table *overall, struct strip strip)
{
    const struct score_row *own = scoreboard_find(&overall->board, overall->viewer);
    if (overall->board.count == 0)
        return;
    strip_text(&strip, PEN_QUIET, "Overall: ");
    if (own)
        strip_text(&strip, PEN_GOOD, "%s  ", score_row_place(own, &overall->board).text);
    if (!own || own->place > 1)
        strip_text(&strip, PEN_QUIET, "%s leads", overall->board.rows[0].account.nickname.text);
}

void list_scores_paint(struct list_scores *scores, struct app *app, struct cells *cells,
                       struct box *box, const struct campaign *campaign, int32_t index,
                       const struct level *level)
{
    int32_t rows = clamp32(box->height / ROWS_OF_PREVIEW_TO_ONE, FEWEST_ROWS, MOST_ROWS);
    int32_t height = rows + 1 + PANEL_EXTRA_HEIGHT;
    if (box->height - height < LEAST_PREVIEW_HEIGHT)
        return;
    if (!scores->is_loaded || scores->index != index)
        score_table_load(&scores->of_level, app, campaign->levels[index].name, level);
    scores->is_loaded = true;
    scores->index = index;
    scores->of_level.level = level;

    box->height -= height;
    struct box panel = {box->left, box->top + box->height, box->width, height};
    hotspots_add(&app->hotspots, panel, SCOREBOARD_KEY);
    struct box inside = panel_paint(cells, panel, "Scoreboard");
    paint_overall(&scores->overall, strip_in(cells, NULL, inside, rows));
    inside.height = rows;
    inside.width = min32(inside.width, WIDEST_TABLE);
    score_table_paint_top(&scores->of_level, cells, inside);
}
