/* One visit to an arcade, from the door to the log. The process's files are its player's. */
#ifndef WEASELS_ARCADE_LIVE_VISITOR_H
#define WEASELS_ARCADE_LIVE_VISITOR_H

#include "arcade/live/caller.h"
#include "arcade/live/seats.h"
#include "text/paths.h"

struct visitor {
    const struct arcade *arcade;
    const char *key; /* or NULL */
    struct seat seat;
    struct presence presence; /* the front end sets what they are doing */
    struct feed feed;
    char *folder;       /* of their files */
    struct crowd crowd; /* the others who may be listed, as of the last look round */
    int32_t watchers;   /* likewise */
    bool is_at_door;    /* they are being asked for a nickname */
    time_t judges_at;   /* when to try the wins that wait, whoever's they are; 0 if none does */
    struct path_list unaided_wins; /* the versions of the levels won so in this visit */
    bool is_hiding_unsaved;        /* they have hidden, though that could not be saved */
};

/* Finds out who has come. The arcade and the caller must outlast it. These two give NULL, or a
 * sentence on why they cannot come in. */
const char *visitor_arrive(struct visitor *visitor, const struct arcade *arcade,
                           const struct caller *caller);

/* Takes a seat, and from here on the player's folders are the process's. */
const char *visitor_sit(struct visitor *visitor);

/* Logs the visit, whether or not it got a seat. A guest's files go. */
void visitor_leave(struct visitor *visitor, const char *ending);

static inline int64_t visitor_id(const struct visitor *visitor)
{
    return visitor->presence.account.id;
}

/* For one with a new key: as account_enrol. The process's folders then change. */
const char *visitor_enrol(struct visitor *visitor, const char *typed, time_t now);

/* Whether they may be listed and watched, in this visit and all others. On false, errno says why
 * it holds only for this one. */
bool visitor_hide(struct visitor *visitor, bool is_hidden);

/* A guest's wins, and those that wait, are on no board to show for them. */
void visitor_note_unaided_win(struct visitor *visitor, const struct level *level);
bool visitor_has_won_unaided(const struct visitor *visitor, const struct level *level);

/* Tells the others of `presence`, and of the run's inputs. */
void visitor_show(struct visitor *visitor, const struct world *world, struct input_span inputs);

/* For the log, which another visit will write. It is safe in a signal handler. */
void visitor_note_out_of_memory(struct visitor *visitor);

/* Takes in what other processes have changed, and tries again with any win that waits. Says
 * whether a screen might now differ. */
bool visitor_look_round(struct visitor *visitor);

#endif
