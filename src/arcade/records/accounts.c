#include "arcade/records/accounts.h"

#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum { CODE_DIGITS = 12, CODE_GROUP = 4, SECONDS_A_MINUTE = 60 };

#define TAKEN "Someone here has that nickname already."

struct account account_in_row(const struct query *query)
{
    return (struct account){query_number(query, 0), nickname_of(query_text(query, 1))};
}

static struct account find(struct database *database, const char *sql, struct datum datum)
{
    struct account account = {GUEST, {GUEST_NICKNAME}};
    for (struct query query = query_start(database, sql, &datum); query_next(&query);)
        account = account_in_row(&query);
    return account;
}

static struct account find_by_key(struct database *database, const char *key)
{
    return find(database,
                "SELECT id, nickname FROM public_key JOIN player ON id = player WHERE blob = ?",
                (struct datum){.text = key});
}

static struct account find_by_nickname(struct database *database, const struct nickname *nickname)
{
    struct nickname folded = nickname_fold(nickname);
    return find(database, "SELECT id, nickname FROM player WHERE folded = ?",
                (struct datum){.text = folded.text});
}

static const char *end_with(struct database *database, const char *complaint)
{
    const char *fault = database_end(database);
    return fault ? fault : complaint;
}

const char *account_of_key(struct database *database, const char *key, struct account *account)
{
    database_begin(database, DATABASE_READ);
    *account = find_by_key(database, key);
    return database_end(database);
}

const char *account_of_id(struct database *database, int64_t id, struct account *account)
{
    database_begin(database, DATABASE_READ);
    *account = find(database, "SELECT id, nickname FROM player WHERE id = ?",
                    (struct datum){.number = id});
    return database_end(database);
}

const char *account_called(struct database *database, const char *nickname, struct account *account)
{
    static const char nobody[] = "No player has that nickname.";
    struct nickname tidy;
    if (nickname_take(&tidy, nickname))
        return nobody;
    database_begin(database, DATABASE_READ);
    *account = find_by_nickname(database, &tidy);
    return end_with(database, account->id == GUEST ? nobody : NULL);
}

static const char *create(struct database *database, const char *typed, time_t now,
                          struct account *account)
{
    struct nickname nickname;
    const char *complaint = nickname_take(&nickname, typed);
    if (complaint)
        return complaint;
    if (find_by_nickname(database, &nickname).id != GUEST)
        return TAKEN;
    struct nickname folded = nickname_fold(&nickname);
    int64_t id = database_run(
        database, "INSERT INTO player (nickname, folded, seen_at) VALUES (?, ?, ?) RETURNING id",
        DATA({.text = nickname.text}, {.text = folded.text}, {.number = now}));
    *account = (struct account){id, nickname};
    return NULL;
}

/* A nickname has a letter. */
static bool is_code(const char *typed)
{
    return !typed[strspn(typed, "0123456789- ")] && strpbrk(typed, "0123456789");
}

static const char *redeem(struct database *database, const char *typed, time_t now,
                          struct account *account)
{
    database_run(database, "DELETE FROM join_code WHERE expires_at <= ?", DATA({.number = now}));
    *account = find(database,
                    "SELECT id, nickname FROM join_code JOIN player ON id = player"
                    " WHERE digits = replace(replace(?, '-', ''), ' ', '')",
                    (struct datum){.text = typed});
    if (account->id == GUEST)
        return "That is no code, or it is used or too old. A nickname needs a letter.";
    database_run(database, "DELETE FROM join_code WHERE player = ?", DATA({.number = account->id}));
    return NULL;
}

const char *account_enrol(struct database *database, const char *key, const char *typed, time_t now,
                          struct account *account)
{
    database_begin(database, DATABASE_WRITE);
    *account = find_by_key(database, key);
    if (account->id != GUEST)
        return database_end(database);
    const char *complaint = (is_code(typed) ? redeem : create)(database, typed, now, account);
    if (!complaint)
        database_run(database, "INSERT INTO public_key VALUES (?, ?)",
                     DATA({.text = key}, {.number = account->id}));
    return end_with(database, complaint);
}

const char *account_issue_code(struct database *database, int64_t id, time_t now,
                               struct join_code *code)
{
    uint64_t chance;
    if (getentropy(&chance, sizeof chance) != 0)
        return "This machine gives no random numbers.";
    *code = (struct join_code){""};
    for (int32_t i = 0; i < CODE_DIGITS; i++, chance /= 10)
        text_append(code->text, sizeof code->text, "%s%d", i > 0 && i % CODE_GROUP == 0 ? "-" : "",
                    (int)(chance % 10));
    database_begin(database, DATABASE_WRITE);
    database_run(database, "REPLACE INTO join_code VALUES (?, replace(?, '-', ''), ?)",
                 DATA({.number = id}, {.text = code->text},
                      {.number = now + (time_t)JOIN_CODE_MINUTES * SECONDS_A_MINUTE}));
    return database_end(database);
}

void account_note_visit(struct database *database, int64_t id, time_t now)
{
    database_begin(database, DATABASE_WRITE_IF_FREE);
    database_run(database, "UPDATE player SET seen_at = ? WHERE id = ?",
                 DATA({.number = now}, {.number = id}));
    database_end(database);
}

const char *account_rename(struct database *database, struct account *account, const char *typed)
{
    struct nickname nickname;
    const char *complaint = nickname_take(&nickname, typed);
    if (complaint)
        return complaint;
    database_begin(database, DATABASE_WRITE);
    int64_t holder = find_by_nickname(database, &nickname).id;
    if (holder != GUEST && holder != account->id)
        return end_with(database, TAKEN);
    struct nickname folded = nickname_fold(&nickname);
    database_run(database, "UPDATE player SET nickname = ?, folded = ? WHERE id = ?",
                 DATA({.text = nickname.text}, {.text = folded.text}, {.number = account->id}));
    account->nickname = nickname;
    return database_end(database);
}

const char *account_remove(struct database *database, int64_t id)
{
    database_begin(database, DATABASE_WRITE);
    database_run(database, "DELETE FROM player WHERE id = ?", DATA({.number = id}));
    return database_end(database);
}

const char *accounts_list(struct database *database,
                          void (*take)(void *context, const struct account_facts *facts),
                          void *context)
{
    database_begin(database, DATABASE_READ);
    struct query query = query_start(database,
                                     "SELECT id, nickname, seen_at,"
                                     " (SELECT count(*) FROM public_key WHERE player = player.id),"
                                     " (SELECT count(*) FROM entry WHERE player = player.id)"
                                     " FROM player ORDER BY folded",
                                     NULL);
    while (query_next(&query))
        take(context, &(struct account_facts){account_in_row(&query), query_number(&query, 2),
                                              (int32_t)query_number(&query, 3),
                                              (int32_t)query_number(&query, 4)});
    return database_end(database);
}
