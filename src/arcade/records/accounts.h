/* The players of an arcade, and their keys. A function that gives a text gives NULL when it has
 * done its work, and otherwise a sentence that says why not. */
#ifndef WEASELS_ARCADE_RECORDS_ACCOUNTS_H
#define WEASELS_ARCADE_RECORDS_ACCOUNTS_H

#include <time.h>

#include "arcade/records/database.h"
#include "arcade/records/nickname.h"

enum { GUEST = 0, JOIN_CODE_MINUTES = 10 };

struct account {
    int64_t id; /* or GUEST */
    struct nickname nickname;
};

/* From a row whose first two columns are an id and a nickname. */
struct account account_in_row(const struct query *query);

/* These two give a guest's if there is none. */
const char *account_of_key(struct database *database, const char *key, struct account *account);
const char *account_of_id(struct database *database, int64_t id, struct account *account);

const char *account_called(struct database *database, const char *nickname,
                           struct account *account);

/* Gives a new key its account: a new one if a nickname was typed, or that of a join code. If
 * another login has meanwhile done so, it is that account. */
const char *account_enrol(struct database *database, const char *key, const char *typed, time_t now,
                          struct account *account);

struct join_code {
    char text[sizeof "1234-5678-9012"];
};

/* It can be used once, and replaces any that the account had. */
const char *account_issue_code(struct database *database, int64_t id, time_t now,
                               struct join_code *code);

/* Unless the database is busy. */
void account_note_visit(struct database *database, int64_t id, time_t now);

const char *account_rename(struct database *database, struct account *account, const char *typed);

/* With its keys and entries. */
const char *account_remove(struct database *database, int64_t id);

struct account_facts {
    struct account account;
    time_t seen_at;
    int32_t keys, entries;
};

/* In order of nickname. */
const char *accounts_list(struct database *database,
                          void (*take)(void *context, const struct account_facts *facts),
                          void *context);

#endif
