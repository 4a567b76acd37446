/* Who published each level of an arcade's own campaign. Texts that are given back are as in
 * accounts.h. */
#ifndef WEASELS_ARCADE_RECORDS_PUBLICATIONS_H
#define WEASELS_ARCADE_RECORDS_PUBLICATIONS_H

#include "arcade/records/accounts.h"
#include "lookup/shelf.h"

#define MADE_HERE_TITLE "Made here"

enum { NOT_PUBLISHED = 0 };

/* "made_here/12/level", and back; NOT_PUBLISHED for any other name. */
struct short_text publication_name(int64_t number);
int64_t publication_number_of(const char *name);

struct publication {
    int64_t number;
    struct account author;
};

/* Start it zeroed, and free its items. */
struct publications {
    struct publication *items;
    size_t count, capacity;
};

/* In order of number. */
const char *publications_load(struct publications *all, struct database *database);

/* The number of what the player has published from that level of their own, or NOT_PUBLISHED. */
const char *publication_find(struct database *database, int64_t author, const char *source,
                             int64_t *number);

/* The same, but it gives the level a number if it has none. */
const char *publication_add(struct database *database, int64_t author, const char *source,
                            int64_t *number);

/* With its entries. */
const char *publication_remove(struct database *database, int64_t number);

#endif
