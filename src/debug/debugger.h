/* The debugger: lines of text in, replies out. The prompt, batches and tests all use this. */
#ifndef WEASELS_DEBUG_DEBUGGER_H
#define WEASELS_DEBUG_DEBUGGER_H

#include "debug/breakpoint.h"
#include "debug/cursor.h"
#include "debug/reply.h"
#include "debug/run_files.h"

enum {
    LONGEST_COMMAND = 1000, /* bytes, without its comment */
    SEARCH_TICS = 100000,   /* how far `continue` and `step` look before they give up */
};

struct debugger;

struct debugger_options {
    bool kiosk;           /* no command reads or writes a file */
    bool tireless;        /* someone can interrupt `continue`, so it has no limit */
    const char *script;   /* relative paths start from this file's folder; or NULL */
    int32_t page_columns; /* for figures; 0 for a usual page */
    /* Writes a picture for `shot`, or fails the reply. */
    void (*shoot)(void *context, const struct debugger *debugger, const char *path,
                  struct reply *reply);
    void *shoot_context;
};

enum step_unit { UNIT_PROBE, UNIT_PHASE, UNIT_FRAME, UNIT_TIC, UNIT_TRANSITION, UNIT_ENDING };

/* A move that may take a while. */
struct journey {
    enum { JOURNEY_NONE, JOURNEY_SEEK, JOURNEY_STEP, JOURNEY_CONTINUE } kind;
    struct search search;
    frame_count target; /* of a seek */
    enum step_unit unit;
    struct subject only; /* whose probes or transitions a step counts, or NO_SUBJECT */
};

/* Anyone may read these, and set `focus` and the options. */
struct debugger {
    struct debugger_options options;
    struct cursor cursor; /* its timeline is NULL until there is a run */
    const char *level_name;
    struct loaded_run loaded; /* the run, if it is the debugger's own */
    int32_t runs;             /* how many it has had */
    struct breakpoints breakpoints;
    struct subject focus; /* who is meant when no ID is given */
    struct journey journey;
    bool quitting;
};

struct debugger *debugger_new(const struct debugger_options *options);
void debugger_free(struct debugger *debugger);

/* Either replaces the run. The first borrows its arguments, and the second takes the run over. */
void debugger_attach(struct debugger *debugger, struct timeline *timeline, const char *level_name);
void debugger_adopt(struct debugger *debugger, struct loaded_run run);

/* Carries out a line as people type it, and fills in a cleared reply. */
void debugger_run(struct debugger *debugger, const char *line, struct reply *reply);

/* The same in slices. The reply is whole once the debugger is no longer busy. */
void debugger_begin(struct debugger *debugger, const char *line, struct reply *reply);
void debugger_work(struct debugger *debugger, struct reply *reply);
void debugger_interrupt(struct debugger *debugger, struct reply *reply);

static inline bool debugger_is_busy(const struct debugger *debugger)
{
    return debugger->journey.kind != JOURNEY_NONE;
}

static inline const struct world *debugger_world(const struct debugger *debugger)
{
    return debugger->cursor.now.sim->world;
}

#endif
