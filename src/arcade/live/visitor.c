#include "arcade/live/visitor.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/live/visit_log.h"
#include "arcade/ranking.h"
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
        ranking_judge_all(visitor->arcade);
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
    visitor->presence.account = account;
    use_own_folder(visitor);
    if (visitor->presence.is_hidden)
        visitor_hide(visitor, true);
    visitor_look_round(visitor);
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
