#include "arcade/live/visitor.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/live/visit_log.h"
#include "arcade/ranking.h"
#include "base/hash.h"
#include "base/must.h"
#include "lookup/folders.h"
#include "profile/store.h"
#include "text/paths.h"
#include "text/quota.h"

/* The rest of a player's disk is kept for their progress, runs and ranch. */
enum { LEVELS_PERCENT = 75 };

const char *visitor_arrive(struct visitor *visitor, const struct arcade *arcade,
                           const struct caller *caller)
{
    *visitor = (struct visitor){
        .arcade = arcade,
        .key = caller->key,
        .seat.file = -1,
        .presence = {{GUEST, {GUEST_NICKNAME}}, .process = getpid(), .arrived_at = time(NULL)},
    };
    visitor->presence.seen_at = visitor->presence.arrived_at;
    memcpy(visitor->presence.address, caller->address, sizeof visitor->presence.address);
    return caller->key && arcade->database
               ? account_of_key(arcade->database, caller->key, &visitor->presence.account)
               : NULL;
}

static char *hiding_path(const struct visitor *visitor)
{
    return must(path_format("%s/hidden", visitor->folder));
}

/* It is a file and no record, so that a locked database cannot keep anyone on show. */
static bool has_hidden(const struct visitor *visitor)
{
    char *path = hiding_path(visitor);
    bool is_hidden = path_stamp(path) != 0;
    free(path);
    return is_hidden;
}

bool visitor_hide(struct visitor *visitor, bool is_hidden)
{
    char *path = hiding_path(visitor);
    bool is_kept = is_hidden ? store_make_folders(path) && file_replace(path, "", 0)
                             : unlink(path) == 0 || errno == ENOENT;
    int cause = errno;
    free(path);
    visitor->presence.is_hidden = is_hidden;
    visitor->is_hiding_unsaved = is_hidden && !is_kept;
    errno = cause;
    return is_kept;
}

static void use_own_folder(struct visitor *visitor)
{
    const struct arcade *arcade = visitor->arcade;
    free(visitor->folder);
    visitor->folder = visitor_id(visitor) == GUEST
                          ? seat_guest_folder(arcade, visitor->seat.name)
                          : arcade_player_folder(arcade, visitor_id(visitor));
    must_succeed(setenv("XDG_DATA_HOME", visitor->folder, 1) == 0 &&
                 setenv("XDG_CONFIG_HOME", visitor->folder, 1) == 0);
    int64_t kib = arcade->rules.caps[CAP_DISK_KIB];
    char *levels = must(own_levels_folder());
    char *quotas = must(path_format("%" PRId64 " %s\n%" PRId64 " %s", kib, visitor->folder,
                                    kib * LEVELS_PERCENT / 100, levels));
    must_succeed(setenv(QUOTAS_VARIABLE, quotas, 1) == 0);
    free(quotas);
    free(levels);
    visitor->presence.is_hidden = has_hidden(visitor);
}

/* A process that was killed could write no line of its own. */
static void clear_abandoned_seats(const struct arcade *arcade)
{
    struct crowd gone = {0};
    crowd_read(&gone, arcade, SEATS_ABANDONED);
    for (size_t i = 0; i < gone.count; i++) {
        const struct presence *last = &gone.items[i].presence;
        visit_log_add(arcade, last, last->is_out_of_memory ? "out of memory" : "killed");
        seat_clear(arcade, gone.items[i].seat);
    }
    free(gone.items);
}

static const char *find_seat(struct visitor *visitor)
{
    const struct arcade *arcade = visitor->arcade;
    struct crowd *crowd = &visitor->crowd;
    clear_abandoned_seats(arcade);
    crowd_read(crowd, arcade, SEATS_OCCUPIED);
    if (cap_is_reached(&arcade->rules, CAP_PLAYERS, (int64_t)crowd->count))
        return "The arcade is full. Please try again later.";
    if (visitor_id(visitor) != GUEST &&
        cap_is_reached(&arcade->rules, CAP_LOGINS, crowd_logins(crowd, visitor_id(visitor))))
        return "You have as many logins here as a player may. Close one, and try again.";
    if (!seat_take(arcade, &visitor->seat))
        return "The arcade cannot write to its disk. Please try again later.";
    visitor_show(visitor, NULL, (struct input_span){0});
    return NULL;
}

const char *visitor_sit(struct visitor *visitor)
{
    const struct arcade *arcade = visitor->arcade;
    int lock = store_lock_folder(arcade->folder);
    if (lock < 0)
        return "The arcade is busy. Please try again.";
    const char *refusal = find_seat(visitor);
    close(lock);
    if (refusal)
        return refusal;
    use_own_folder(visitor);
    if (visitor_id(visitor) != GUEST)
        account_note_visit(arcade->database, visitor_id(visitor), visitor->presence.arrived_at);
    visitor->judges_at = visitor->presence.arrived_at;
    visitor_look_round(visitor);
    return NULL;
}

void visitor_leave(struct visitor *visitor, const char *ending)
{
    if (visitor->judges_at)
        ranking_judge_all(visitor->arcade, DATABASE_WRITE_IF_FREE);
    visitor->presence.seen_at = time(NULL);
    visit_log_add(visitor->arcade, &visitor->presence, ending);
    if (visitor->seat.file >= 0)
        seat_clear(visitor->arcade, visitor->seat.name);
    seat_close(&visitor->seat);
    path_list_free(&visitor->unaided_wins);
    free(visitor->crowd.items);
    free(visitor->feed.inputs.items);
    free(visitor->folder);
}

const char *visitor_enrol(struct visitor *visitor, const char *typed, time_t now)
{
    struct account account;
    const char *complaint =
        account_enrol(visitor->arcade->database, visitor->key, typed, now, &account);
    if (complaint)
        return complaint;
    bool was_hidden = visitor->presence.is_hidden;
    visitor->presence.account = account;
    use_own_folder(visitor);
    if (was_hidden)
        visitor_hide(visitor, true);
    return NULL;
}

void visitor_note_unaided_win(struct visitor *visitor, const struct level *level)
{
    if (!visitor_has_won_unaided(visitor, level))
        must_succeed(path_list_add(&visitor->unaided_wins, strdup(level_version(level).text)));
}

bool visitor_has_won_unaided(const struct visitor *visitor, const struct level *level)
{
    for (size_t i = 0; i < visitor->unaided_wins.count; i++)
        if (strcmp(visitor->unaided_wins.items[i], level_version(level).text) == 0)
            return true;
    return false;
}

void visitor_show(struct visitor *visitor, const struct world *world, struct input_span inputs)
{
    presence_write(visitor->seat.file, &visitor->feed, visitor->presence, world, inputs);
}

void visitor_note_out_of_memory(struct visitor *visitor)
{
    visitor->presence.is_out_of_memory = true;
    visitor_show(visitor, NULL, input_list_span(&visitor->feed.inputs));
}

/* Of all that a screen shows of the arcade's people. */
static uint64_t hash_sights(const struct visitor *visitor)
{
    uint64_t hash = hash_text(HASH_START, visitor->presence.account.nickname.text);
    hash = hash_byte(hash_number(hash, visitor->watchers), visitor->presence.is_hidden);
    for (size_t i = 0; i < visitor->crowd.count; i++) {
        const struct presence *other = &visitor->crowd.items[i].presence;
        hash = hash_text(hash_text(hash, other->account.nickname.text), other->run.title.text);
        hash = hash_number(hash, (int32_t)other->activity);
    }
    return hash;
}

/* Those who can be watched go first. */
static void read_others(struct visitor *visitor)
{
    struct crowd *crowd = &visitor->crowd;
    crowd_read(crowd, visitor->arcade, SEATS_OCCUPIED);
    size_t listed = 0, playing = 0;
    visitor->watchers = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        struct occupant other = crowd->items[i];
        visitor->watchers += strcmp(other.presence.watched.text, visitor->seat.name.text) == 0;
        if (!presence_is_listed(&other.presence) ||
            strcmp(other.seat.text, visitor->seat.name.text) == 0)
            continue;
        size_t place = other.presence.activity == ACTIVITY_PLAYING ? playing++ : listed;
        memmove(&crowd->items[place + 1], &crowd->items[place], (listed++ - place) * sizeof other);
        crowd->items[place] = other;
    }
    crowd->count = listed;
}

/* A long proof that the database will not take must not use up the visit. */
static void judge_waiting_wins(struct visitor *visitor)
{
    enum { REST_TO_WORK = 50 };
    clock_t began = clock();
    bool is_clear = ranking_judge_all(visitor->arcade, DATABASE_WRITE_IF_FREE);
    time_t rest = (clock() - began) * REST_TO_WORK / CLOCKS_PER_SEC;
    visitor->judges_at = is_clear ? 0 : time(NULL) + rest;
}

bool visitor_look_round(struct visitor *visitor)
{
    const struct arcade *arcade = visitor->arcade;
    uint64_t before = hash_sights(visitor);
    if (visitor->judges_at && time(NULL) >= visitor->judges_at)
        judge_waiting_wins(visitor);
    struct account account;
    if (!account_of_id(arcade->database, visitor_id(visitor), &account) && account.id != GUEST)
        visitor->presence.account = account;
    visitor->presence.is_hidden = visitor->is_hiding_unsaved || has_hidden(visitor);
    visitor->presence.seen_at = time(NULL);
    read_others(visitor);
    return hash_sights(visitor) != before;
}
