/* An arcade's scoreboard as text, and as rows on a screen. */
#ifndef WEASELS_UI_PLAY_RUN_SCORE_TABLE_H
#define WEASELS_UI_PLAY_RUN_SCORE_TABLE_H

#include "arcade/records/scoreboards.h"
#include "ui/app/app.h"
#include "ui/play/run/mode.h"

/* "3 tools in 0:12.48". With no level, as for the overall board, "45 points". */
struct figure score_row_result(const struct score_row *row, const struct play_mode *mode,
                               const struct level *level);

/* "2026-03-01", or for the overall board "3 levels, 1 first". */
struct figure score_row_detail(const struct score_row *row);

/* "2nd of 7" */
struct figure score_row_place(const struct score_row *row, const struct scoreboard *board);

struct score_table {
    struct scoreboard board;
    const struct play_mode *mode;
    const struct level *level; /* NULL for the overall board */
    int64_t viewer;            /* whose row stands out */
    const char *fault;         /* why it could not be read, or NULL */
};

/* Both replace one that was zeroed or loaded before. The level must outlast it. */
void score_table_load(struct score_table *table, const struct app *app, const char *name,
                      const struct level *level);
void score_table_load_overall(struct score_table *table, const struct app *app);

void score_table_paint_row(const struct score_table *table, size_t index, struct strip *strip,
                           bool is_chosen);

/* The first rows that fit. If the viewer's is further down, it takes the last. */
void score_table_paint_top(const struct score_table *table, struct cells *cells, struct box box);

#endif
