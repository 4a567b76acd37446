/* Breakpoints and watches. A hit is a fact about the run, the same from either direction. */
#ifndef WEASELS_DEBUG_ENGINE_BREAKPOINT_H
#define WEASELS_DEBUG_ENGINE_BREAKPOINT_H

#include "debug/query/condition.h"
#include "debug/travel/cursor.h"
#include "debug/travel/search.h"

enum trigger { ON_STATE, ON_CAUSE, ON_PROBE, ON_PHASE, ON_CONDITION, ON_CHANGE, TRIGGER_COUNT };

enum probe_wish { WISH_SOLID, WISH_EMPTY, WISH_EITHER };

extern const char *const probe_wish_names[];

struct breakpoint {
    int32_t id;
    enum trigger trigger;
    const char *name; /* of the state, cause, probe or phase, from the world's tables */
    enum probe_wish wish;
    struct subject subject; /* or NO_SUBJECT */
    bool actors_only;       /* a state or cause that actors have is not looked for in objects */
    struct expression test;
    struct path watched;

    bool is_temporary, is_disabled;
    int32_t to_ignore; /* hits that `continue` is still to pass */

    /* As of the last phase that a scan has seen end. */
    bool held;
    uint64_t seen; /* a digest of what is watched */
};

/* The words that may follow `break`. */
void trigger_list_words(struct name_list *words);

/* The names that may follow one of those words, as `falling` follows `state`. */
void trigger_list_names(const char *word, const struct world *world, struct name_list *names);

/* These read what follows `break`, and what follows `watch`. */
void breakpoint_parse(struct words *words, const struct sim *sim, struct breakpoint *breakpoint);
void watch_parse(struct words *words, const struct sim *sim, struct breakpoint *breakpoint);

struct breakpoint_text {
    char text[512];
};

/* As the command that would set it. */
struct breakpoint_text breakpoint_format(const struct breakpoint *breakpoint);

/* Start it zeroed. */
struct breakpoints {
    struct breakpoint *items;
    size_t count, capacity;
    int32_t last_id;
    uint64_t edition; /* counts changes */
};

const struct breakpoint *breakpoints_add(struct breakpoints *breakpoints,
                                         const struct breakpoint *breakpoint);
struct breakpoint *breakpoints_find(const struct breakpoints *breakpoints, int32_t id);
bool breakpoints_delete(struct breakpoints *breakpoints, int32_t id);
void breakpoints_clear(struct breakpoints *breakpoints);

/* Its tag is the id of the first breakpoint that is hit. */
struct matcher breakpoints_matcher(struct breakpoints *breakpoints);

/* At a hit: counts it against each breakpoint that is to ignore it. Gives the first that is not, or
 * NULL. */
const struct breakpoint *breakpoints_heed(struct breakpoints *breakpoints,
                                          const struct cursor *cursor);

#endif
