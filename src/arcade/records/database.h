/* An arcade's SQLite file. Every query stands between database_begin and database_end. The first
 * failure sticks, and later queries give no rows, so check once, at the end. */
#ifndef WEASELS_ARCADE_RECORDS_DATABASE_H
#define WEASELS_ARCADE_RECORDS_DATABASE_H

#include "text/problems.h"

struct database;

/* Makes it if need be. NULL, and a problem, if it cannot be used. */
struct database *database_open(const char *path, struct problems *problems);
void database_close(struct database *database);

/* A reader never waits for a writer. */
enum database_use {
    DATABASE_READ,
    DATABASE_WRITE,
    DATABASE_WRITE_IF_FREE /* it waits too briefly to hold up a game */
};

void database_begin(struct database *database, enum database_use use);

/* NULL if all went well. Otherwise nothing has changed, and this sentence says why. */
const char *database_end(struct database *database);

/* The value of a query's parameter: its text, if it has any, or else its number. */
struct datum {
    const char *text;
    int64_t number;
};

/* One for each parameter. */
#define DATA(...) ((const struct datum[]){__VA_ARGS__})

struct query {
    struct database *database;
    struct sqlite3_stmt *statement;
};

/* Call query_next until it gives false, which frees the query. */
struct query query_start(struct database *database, const char *sql, const struct datum *data);
bool query_next(struct query *query);

/* Of the present row. A text is never NULL, and lasts until the next row. */
int64_t query_number(const struct query *query, int column);
const char *query_text(const struct query *query, int column);

/* Runs a statement, and gives the first value of its last row, or 0 if it has none. */
int64_t database_run(struct database *database, const char *sql, const struct datum *data);

#endif
