#include "arcade/records/publications.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

struct short_text publication_name(int64_t number)
{
    struct short_text name;
    snprintf(name.text, sizeof name.text, MADE_HERE "/%" PRId64 "/level", number);
    return name;
}

int64_t publication_number_of(const char *name)
{
    const char *slash = strchr(name, '/');
    int64_t number = slash ? strtoll(slash + 1, NULL, 10) : NOT_PUBLISHED;
    return strcmp(name, publication_name(number).text) == 0 ? number : NOT_PUBLISHED;
}

const char *publications_load(struct publications *all, struct database *database)
{
    all->count = 0;
    database_begin(database, DATABASE_READ);
    struct query query = query_start(
        database,
        "SELECT id, nickname, number FROM publication JOIN player ON id = author ORDER BY number",
        NULL);
    while (query_next(&query)) {
        all->items =
            must(array_reserve(all->items, &all->capacity, all->count + 1, sizeof *all->items));
        all->items[all->count++] =
            (struct publication){query_number(&query, 2), account_in_row(&query)};
    }
    return database_end(database);
}

static int64_t find(struct database *database, int64_t author, const char *source)
{
    return database_run(database, "SELECT number FROM publication WHERE author = ? AND source = ?",
                        DATA({.number = author}, {.text = source}));
}

const char *publication_find(struct database *database, int64_t author, const char *source,
                             int64_t *number)
{
    database_begin(database, DATABASE_READ);
    *number = find(database, author, source);
    return database_end(database);
}

const char *publication_add(struct database *database, int64_t author, const char *source,
                            int64_t *number)
{
    database_begin(database, DATABASE_WRITE);
    *number = find(database, author, source);
    if (*number == NOT_PUBLISHED)
        *number = database_run(
            database, "INSERT INTO publication (author, source) VALUES (?, ?) RETURNING number",
            DATA({.number = author}, {.text = source}));
    return database_end(database);
}

const char *publication_remove(struct database *database, int64_t number)
{
    struct short_text name = publication_name(number);
    database_begin(database, DATABASE_WRITE);
    database_run(database, "DELETE FROM level WHERE name = ?", DATA({.text = name.text}));
    database_run(database, "DELETE FROM publication WHERE number = ?", DATA({.number = number}));
    return database_end(database);
}
