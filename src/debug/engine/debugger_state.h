/* All that the debugger's commands work on: a run, a place in it, breakpoints and a selection. */
#ifndef WEASELS_DEBUG_ENGINE_DEBUGGER_STATE_H
#define WEASELS_DEBUG_ENGINE_DEBUGGER_STATE_H

#include "debug/engine/branches.h"
#include "debug/engine/breakpoint.h"
#include "debug/engine/displays.h"
#include "debug/engine/ghost.h"
#include "debug/engine/loaded_run.h"
#include "debug/engine/marks.h"
#include "debug/engine/script_file.h"
#include "debug/engine/task.h"
#include "debug/travel/pending_seek.h"
#include "debug/travel/route.h"

enum { DEEPEST_SOURCE = 8 };

struct debugger_options {
    bool kiosk;           /* no command reads or writes a file */
    bool interruptible;   /* someone can interrupt `continue`, so it has no limit */
    bool rehearsal;       /* the script is only being checked, so no file is written */
    const char *script;   /* relative paths start from this file's folder; or NULL */
    int32_t page_columns; /* for figures; 0 for a usual page */
    /* Writes a picture for `shot`, or fails the reply. */
    void (*shoot)(void *context, struct debugger *debugger, const char *path, struct reply *reply);
    void *shoot_context;
};

/* What a question found, for the screen to draw until the run is edited. */
struct answers {
    uint64_t edition;
    struct route *route;            /* or NULL */
    struct recorded_event deciding; /* the probe that `why` led with, if its type is not NULL */
    struct position asked_at;       /* where that `why` was asked */
};

/* Anyone may read these, and set `selection` and the options. */
struct debugger {
    struct debugger_options options;
    struct cursor cursor; /* its timeline is NULL until there is a run */
    const char *level_name;
    struct loaded_run loaded; /* the run, if it is the debugger's own */
    int32_t runs;             /* how many it has had */
    struct breakpoints breakpoints;
    struct displays displays;
    struct marks marks;
    struct branches branches;
    struct ghost ghost;
    struct answers answers;
    struct script_file
        sources[DEEPEST_SOURCE]; /* the files that are being sourced, outermost first */
    size_t source_count;
    struct subject selection; /* who is meant when no ID is given */
    struct task *task;        /* in hand, or NULL */
    bool quitting;
};

struct debugger *debugger_new(const struct debugger_options *options);
void debugger_free(struct debugger *debugger);

/* Either replaces the run. The first borrows its arguments, and the second takes the run over. */
void debugger_attach(struct debugger *debugger, struct timeline *timeline, const char *level_name);
void debugger_adopt(struct debugger *debugger, struct loaded_run run);

/* The level has been loaded again, and this is the same run in it. If it is still of the same
 * world, its breakpoints, displays, marks and branches stay. */
void debugger_reattach(struct debugger *debugger, struct timeline *timeline,
                       const char *level_name);

/* Those that still hold. */
struct answers *debugger_answers(struct debugger *debugger);

/* Each takes the ghost a slice nearer to the present. The first gives it once it is there, and NULL
 * until then or if none is shown. */
const struct sim *debugger_ghost(struct debugger *debugger);
bool debugger_ghost_lags(struct debugger *debugger);

/* The innermost file that is being sourced, or NULL. */
static inline struct script_file *debugger_sourced(struct debugger *debugger)
{
    return debugger->source_count ? &debugger->sources[debugger->source_count - 1] : NULL;
}

void debugger_stop_sourcing(struct debugger *debugger);

/* The file from whose folder relative paths start, or NULL. */
const char *debugger_script(const struct debugger *debugger);

/* Gives a task of that size, zeroed but for its beginning, for the command to fill in. */
void *debugger_start_task(struct debugger *debugger, const struct task_type *type, size_t size);
void debugger_end_task(struct debugger *debugger);

static inline bool debugger_is_busy(const struct debugger *debugger)
{
    return debugger->task != NULL;
}

static inline const struct world *debugger_world(const struct debugger *debugger)
{
    return debugger->cursor.now.sim->world;
}

#endif
