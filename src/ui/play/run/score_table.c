#include "ui/play/run/score_table.h"

#include "arcade/live/visitor.h"
#include "arcade/ranking.h"
#include "base/array.h"
#include "ui/widgets/panel.h"

enum { ROOM_FOR_DETAIL = 62, DETAIL_WIDTH = 22, DATE_WIDTH = 12, MEDALS = 3 };

struct figure score_row_result(const struct score_row *row, const struct play_mode *mode,
                               const struct level *level)
{
    if (!level)
        return amount_format(row->points, "point");
    struct figure figure = {""};
    if (!mode->scores_time && (row->score > 0 || level->par > 0))
        text_append(figure.text, sizeof figure.text, "%s in ",
                    amount_format(row->score, mode->score_unit).text);
    /* A tic can decide a place. */
    int32_t rate = level->world->tics_per_second;
    text_append(figure.text, sizeof figure.text, "%s.%02d", duration_format(row->tics / rate).text,
                row->tics % rate * 100 / rate);
    return figure;
}

struct figure score_row_detail(const struct score_row *row)
{
    struct figure figure = {""};
    struct tm day;
    if (row->levels > 0)
        text_append(figure.text, sizeof figure.text, "%s, %s",
                    amount_format(row->levels, "level").text,
                    amount_format(row->firsts, "first").text);
    else if (gmtime_r(&row->won_at, &day))
        strftime(figure.text, sizeof figure.text, "%Y-%m-%d", &day);
    return figure;
}

struct figure score_row_place(const struct score_row *row, const struct scoreboard *board)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int32_t last = row->place % 10;
    bool is_usual = last >= (int32_t)COUNT_OF(endings) || row->place % 100 / 10 == 1;
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%d%s of %zu", row->place,
             endings[is_usual ? 0 : last], board->count);
    return figure;
}

void score_table_load(struct score_table *table, const struct app *app, const char *name,
                      const struct level *level)
{
    *table = (struct score_table){table->board, play_mode_of(app, level->world), level,
                                  .viewer = visitor_id(app->visitor)};
    table->fault = ranking_of_level(app->visitor->arcade, name, level, &table->board);
}

void score_table_load_overall(struct score_table *table, const struct app *app)
{
    *table = (struct score_table){table->board, .viewer = visitor_id(app->visitor)};
    table->fault = ranking_overall(app->visitor->arcade, &table->board);
}

void score_table_paint_row(const struct score_table *table, size_t index, struct strip *strip,
                           bool is_chosen)
{
    static const uint8_t medals[MEDALS] = {COLOUR_GOLD, GREY(20), CUBE(4, 2, 1)};
    const struct score_row *row = &table->board.rows[index];
    bool is_own = row->account.id == table->viewer;
    struct pen quiet = is_chosen ? PEN_CHOSEN : PEN_QUIET;
    struct pen plain = is_chosen ? PEN_CHOSEN : is_own ? PEN_GOOD : PEN_TEXT;
    if (strip_room(strip) >= ROOM_FOR_DETAIL)
        strip_right(strip, quiet, "%*s", table->level ? DATE_WIDTH : DETAIL_WIDTH,
                    score_row_detail(row).text);
    strip_right(strip, plain, " %s", score_row_result(row, table->mode, table->level).text);
    strip_text(strip, row->place > MEDALS || is_chosen ? quiet : PEN_CHIP(medals[row->place - 1]),
               "%2d ", row->place);
    strip_text(strip, plain, " %s", row->account.nickname.text);
    if (is_own && strip_room(strip) >= cells_text_width(" (you)"))
        strip_text(strip, quiet, " (you)");
}

void score_table_paint_top(const struct score_table *table, struct cells *cells, struct box box)
{
    const struct scoreboard *board = &table->board;
    const struct score_row *own = scoreboard_find(board, table->viewer);
    if (board->count == 0)
        paragraph_paint(cells, box, table->fault ? PEN_BAD : PEN_QUIET,
                        table->fault ? table->fault : "Nobody is ranked yet.");
    for (int32_t i = 0; i < min32(box.height, (int32_t)board->count); i++) {
        struct strip strip = strip_in(cells, NULL, box, i);
        bool gives_way = i > 0 && i == box.height - 1 && own && own - board->rows > i;
        score_table_paint_row(table, gives_way ? (size_t)(own - board->rows) : (size_t)i, &strip,
                              false);
    }
}
