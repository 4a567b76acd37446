/* The part of visitor.h by which a visit sees the others, and is seen. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/live/visitor.h"
#include "arcade/ranking.h"
#include "base/hash.h"
#include "base/must.h"
#include "profile/store.h"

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
    bool is_clear = ranking_judge_all(visitor->arcade);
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
