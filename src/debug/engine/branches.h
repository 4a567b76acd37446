/* Rival attempts at one level. */
#ifndef WEASELS_DEBUG_ENGINE_BRANCHES_H
#define WEASELS_DEBUG_ENGINE_BRANCHES_H

#include "debug/engine/edit_log.h"
#include "debug/engine/label.h"
#include "history/timeline.h"

enum { MOST_BRANCHES = 32 };

struct branch {
    struct label name;
    struct edit_log log;
};

/* The timeline holds the current one's inputs. */
struct branches {
    struct branch items[MOST_BRANCHES];
    size_t count;
    struct branch *current;
    struct branch *previous; /* the last that was left, or NULL */
    uint64_t edition;        /* the timeline's, when the current one last caught up with it */
};

/* With one, called "main". It must not be moved. */
void branches_open(struct branches *branches, const struct timeline *timeline);
void branches_close(struct branches *branches);

/* The current one's log. Whatever the player has done to the run meanwhile becomes an edit. */
struct edit_log *branches_catch_up(struct branches *branches, const struct timeline *timeline);

/* NULL if there is none of that name. */
struct branch *branches_find(struct branches *branches, const char *name);

/* A copy of the current one's inputs, with nothing to undo. There is room for it. */
struct branch *branches_add(struct branches *branches, struct label name);

/* The caller gives the timeline its inputs. */
void branches_enter(struct branches *branches, struct branch *branch);

#endif
