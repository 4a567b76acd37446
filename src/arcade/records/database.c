#include "arcade/records/database.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"

enum { SCHEMA_VERSION = 1, PATIENT_MS = 3000, HURRIED_MS = 50 };

/* Numbers are never used twice, since folders and open screens go by them. */
static const char schema[] =
    "CREATE TABLE player (id INTEGER PRIMARY KEY AUTOINCREMENT, nickname TEXT NOT NULL,"
    "  folded TEXT NOT NULL UNIQUE, seen_at INTEGER NOT NULL);"
    "CREATE TABLE public_key (blob TEXT PRIMARY KEY,"
    "  player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE);"
    "CREATE TABLE join_code (player INTEGER PRIMARY KEY REFERENCES player ON DELETE CASCADE,"
    "  digits TEXT NOT NULL UNIQUE, expires_at INTEGER NOT NULL);"
    "CREATE TABLE publication (number INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  author INTEGER NOT NULL REFERENCES player ON DELETE CASCADE, source TEXT NOT NULL,"
    "  UNIQUE (author, source));"
    "CREATE TABLE level (lasting_name TEXT PRIMARY KEY, name TEXT NOT NULL,"
    "  version TEXT NOT NULL, earns_points INTEGER NOT NULL);"
    "CREATE TABLE entry (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  level TEXT NOT NULL REFERENCES level ON DELETE CASCADE, version TEXT NOT NULL,"
    "  player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,"
    "  score INTEGER NOT NULL, tics INTEGER NOT NULL, won_at INTEGER NOT NULL,"
    "  replay TEXT NOT NULL, UNIQUE (player, level, version));"
    "CREATE INDEX board ON entry (level, version, score, tics, player);"
    "CREATE TABLE review (stamp INTEGER NOT NULL);"
    "INSERT INTO review VALUES (0);"
    "PRAGMA user_version = 1;";

struct database {
    sqlite3 *handle;
    bool has_failed;
    char fault[200];
};

static bool check(struct database *database, int status)
{
    if (status != SQLITE_OK && !database->has_failed) {
        database->has_failed = true;
        snprintf(database->fault, sizeof database->fault,
                 "The arcade's records cannot be used just now: %s.",
                 sqlite3_errmsg(database->handle));
    }
    return !database->has_failed;
}

static bool execute(struct database *database, const char *sql)
{
    return !database->has_failed &&
           check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

/* Gives the schema's version. */
static int64_t prepare(struct database *database)
{
    /* With its log left in place, it can still be read when the disk is full. */
    sqlite3_file_control(database->handle, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    sqlite3_busy_timeout(database->handle, PATIENT_MS);
    execute(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                      "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;");
    int64_t version = database_run(database, "PRAGMA user_version", NULL);
    if (version == 0 && !database->has_failed) {
        database_begin(database, DATABASE_WRITE);
        execute(database, schema);
        database_end(database);
    }
    return version;
}

struct database *database_open(const char *path, struct problems *problems)
{
    struct database *database = must_allocate(1, sizeof *database);
    int64_t version =
        check(database, sqlite3_open(path, &database->handle)) ? prepare(database) : 0;
    if (!database->has_failed && version <= SCHEMA_VERSION)
        return database;
    problems_add(problems, path, 0, "%s",
                 database->has_failed ? database->fault : "it is from a newer weasels");
    database_close(database);
    return NULL;
}

void database_close(struct database *database)
{
    if (database)
        sqlite3_close(database->handle);
    free(database);
}

void database_begin(struct database *database, enum database_use use)
{
    database->has_failed = false;
    sqlite3_busy_timeout(database->handle, use == DATABASE_WRITE_IF_FREE ? HURRIED_MS : PATIENT_MS);
    execute(database, use == DATABASE_READ ? "BEGIN" : "BEGIN IMMEDIATE");
}

const char *database_end(struct database *database)
{
    if (execute(database, "COMMIT"))
        return NULL;
    sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return database->fault;
}

struct query query_start(struct database *database, const char *sql, const struct datum *data)
{
    struct query query = {database, NULL};
    if (database->has_failed ||
        !check(database, sqlite3_prepare_v2(database->handle, sql, -1, &query.statement, NULL)))
        return query;
    for (int i = 0; data && i < sqlite3_bind_parameter_count(query.statement); i++)
        check(database, data[i].text ? sqlite3_bind_text(query.statement, i + 1, data[i].text, -1,
                                                         SQLITE_TRANSIENT)
                                     : sqlite3_bind_int64(query.statement, i + 1, data[i].number));
    return query;
}

bool query_next(struct query *query)
{
    if (!query->database->has_failed && sqlite3_step(query->statement) == SQLITE_ROW)
        return true;
    check(query->database, sqlite3_finalize(query->statement));
    query->statement = NULL;
    return false;
}

int64_t query_number(const struct query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

const char *query_text(const struct query *query, int column)
{
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    return text ? text : "";
}

int64_t database_run(struct database *database, const char *sql, const struct datum *data)
{
    int64_t value = 0;
    for (struct query query = query_start(database, sql, data); query_next(&query);)
        value = query_number(&query, 0);
    return value;
}
