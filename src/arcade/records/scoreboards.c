#include "arcade/records/scoreboards.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "profile/catalogue.h"

struct short_text level_version(const struct level *level)
{
    struct short_text version = {""};
    if (level)
        text_append(version.text, sizeof version.text, "%016" PRIx64 "-%016" PRIx64, level->digest,
                    level->sources_digest);
    return version;
}

void scoreboard_free(struct scoreboard *board)
{
    free(board->rows);
    *board = (struct scoreboard){0};
}

/* The query's first columns are the player's id, nickname and place. */
static struct score_row *add_row(struct scoreboard *board, const struct query *query)
{
    board->rows =
        must(array_reserve(board->rows, &board->capacity, board->count + 1, sizeof *board->rows));
    struct score_row *row = &board->rows[board->count++];
    *row = (struct score_row){account_in_row(query), .place = (int32_t)query_number(query, 2)};
    return row;
}

static const char *end_loading(struct scoreboard *board, struct database *database)
{
    const char *fault = database_end(database);
    if (fault)
        scoreboard_free(board);
    return fault;
}

const char *scoreboard_load(struct scoreboard *board, struct database *database,
                            const char *lasting_name, const struct level *level)
{
    static const char sql[] =
        "SELECT player, nickname, rank() OVER (ORDER BY score, tics), entry.id, score, tics, won_at"
        " FROM entry JOIN player ON player.id = player WHERE level = ? AND version = ?"
        " ORDER BY score, tics, won_at, entry.id";
    struct short_text version = level_version(level);
    board->count = 0;
    database_begin(database, DATABASE_READ);
    struct query query =
        query_start(database, sql, DATA({.text = lasting_name}, {.text = version.text}));
    while (query_next(&query)) {
        struct score_row *row = add_row(board, &query);
        row->entry = query_number(&query, 3);
        row->score = (int32_t)query_number(&query, 4);
        row->tics = (int32_t)query_number(&query, 5);
        row->won_at = query_number(&query, 6);
    }
    return end_loading(board, database);
}

const char *scoreboard_load_overall(struct scoreboard *board, struct database *database)
{
    static const char sql[] =
        "WITH placing AS ("
        "  SELECT player, rank() OVER (PARTITION BY entry.level ORDER BY score, tics) AS place"
        "  FROM level JOIN entry ON entry.level = lasting_name AND entry.version = level.version"
        "  WHERE earns_points),"
        " total AS ("
        "  SELECT player, count(*) AS levels, sum(place = 1) AS firsts,"
        "   sum(10 + CASE place WHEN 1 THEN 5 WHEN 2 THEN 3 WHEN 3 THEN 1 ELSE 0 END) AS points"
        "  FROM placing GROUP BY player)"
        " SELECT player, nickname, rank() OVER (ORDER BY points DESC), points, levels, firsts"
        " FROM total JOIN player ON player.id = player ORDER BY points DESC, folded";
    board->count = 0;
    database_begin(database, DATABASE_READ);
    for (struct query query = query_start(database, sql, NULL); query_next(&query);) {
        struct score_row *row = add_row(board, &query);
        row->points = (int32_t)query_number(&query, 3);
        row->levels = (int32_t)query_number(&query, 4);
        row->firsts = (int32_t)query_number(&query, 5);
    }
    return end_loading(board, database);
}

const struct score_row *scoreboard_find(const struct scoreboard *board, int64_t player)
{
    for (size_t i = 0; i < board->count; i++)
        if (board->rows[i].account.id == player)
            return &board->rows[i];
    return NULL;
}

const char *scoreboards_enter(struct database *database, const struct proved_win *win)
{
    const struct sim *run = win->run;
    struct short_text version = level_version(run->level);
    database_begin(database, DATABASE_WRITE_IF_FREE);
    database_run(database,
                 "INSERT INTO level VALUES (?, ?, ?, ?)"
                 " ON CONFLICT DO UPDATE SET name = excluded.name, version = excluded.version",
                 DATA({.text = win->lasting_name}, {.text = win->name}, {.text = version.text},
                      {.number = !win->is_published}));
    if (win->is_published)
        database_run(database, "DELETE FROM entry WHERE level = ? AND version != ?",
                     DATA({.text = win->lasting_name}, {.text = version.text}));
    database_run(database,
                 "INSERT INTO entry (level, version, score, tics, won_at, replay, player)"
                 " SELECT ?, ?, ?, ?, ?, ?, id FROM player WHERE id = ?"
                 " ON CONFLICT DO UPDATE SET (score, tics, won_at, replay) ="
                 "  (excluded.score, excluded.tics, excluded.won_at, excluded.replay)"
                 " WHERE (excluded.score, excluded.tics) < (score, tics)",
                 DATA({.text = win->lasting_name}, {.text = version.text},
                      {.number = max32(0, run->world->score(run))},
                      {.number = clock_tic(run->state->ended_at)}, {.number = win->won_at},
                      {.text = win->replay}, {.number = win->player}));
    return database_end(database);
}

char *scoreboards_replay(struct database *database, int64_t entry)
{
    char *text = NULL;
    database_begin(database, DATABASE_READ);
    struct query query =
        query_start(database, "SELECT replay FROM entry WHERE id = ?", DATA({.number = entry}));
    while (query_next(&query))
        must_set_text(&text, query_text(&query, 0));
    database_end(database);
    return text;
}

static bool needs_review(struct database *database, int64_t stamp)
{
    database_begin(database, DATABASE_READ);
    bool differs = database_run(database, "SELECT stamp != ? FROM review", DATA({.number = stamp}));
    return !database_end(database) && differs;
}

static struct short_text present_version(const char *name)
{
    struct problems ignored = {0};
    struct level *level = catalogue_load(name, &ignored);
    struct short_text version = level_version(level);
    level_free(level);
    problems_clear(&ignored);
    return version;
}

void scoreboards_review(struct database *database, uint64_t stamp)
{
    struct datum stored = {.number = (int64_t)(stamp >> 1)};
    if (!needs_review(database, stored.number))
        return;
    database_begin(database, DATABASE_WRITE_IF_FREE);
    struct query query =
        query_start(database, "SELECT lasting_name, name FROM level WHERE earns_points", NULL);
    while (query_next(&query)) {
        struct short_text version = present_version(query_text(&query, 1));
        database_run(database, "UPDATE level SET version = ? WHERE lasting_name = ?",
                     DATA({.text = version.text}, {.text = query_text(&query, 0)}));
    }
    database_run(database, "UPDATE review SET stamp = ?", &stored);
    database_end(database);
}
