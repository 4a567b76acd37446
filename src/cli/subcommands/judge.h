/* What `verify` makes of one level. It prints nothing, so it can run on any thread. */
#ifndef WEASELS_CLI_SUBCOMMANDS_JUDGE_H
#define WEASELS_CLI_SUBCOMMANDS_JUDGE_H

#include "sim/level.h"
#include "sim/sim.h"
#include "text/problems.h"

enum finding {
    FOUND_SOUND,
    FOUND_WANTING,
    FOUND_UNREADABLE,
    FOUND_NO_REPLAY, /* of a .c2m, which is no fault */
    FOUND_MISSING,
    FINDING_COUNT,
};

/* Which run a finding rests on. */
enum basis { BASIS_NO_RUN, BASIS_REPLAY, BASIS_IDLE_RUN };

struct ending_seen {
    enum outcome outcome;
    int32_t tic;
    int32_t score;
    int32_t late; /* by how many tics its inputs were */
};

/* Start it zeroed. */
struct judgement {
    enum finding finding;
    char *words;              /* "won at tic 40"; to be freed */
    struct problems problems; /* and warnings */
    bool loaded;              /* with its replay, if it has one */
    int32_t par;
    enum basis basis;
    struct ending_seen ending; /* of that run */
};

/* Start it zeroed. */
struct verify_tally {
    size_t found[FINDING_COUNT];
    size_t warnings;
    size_t bad_paths; /* arguments whose levels could not all be listed */
};

static inline size_t verify_tally_failed(const struct verify_tally *tally)
{
    return tally->found[FOUND_WANTING] + tally->found[FOUND_UNREADABLE];
}

PRINTF_LIKE(3)
void judgement_give(struct judgement *judgement, enum finding finding, const char *format, ...);

struct judged_file {
    struct level *level;   /* NULL if it, or its replay, cannot be loaded */
    struct replay *replay; /* or NULL */
};

struct judged_file judged_file_load(const char *path, struct problems *problems);

/* The replay must win with its inputs up to `most_late` tics late. A level that is not a .c2m must
 * have a replay, and doing nothing must not win it. Takes the file over. */
void judge_file(const char *path, struct judged_file file, int32_t most_late,
                struct judgement *judgement);

/* By the replay that it carries. */
void judge_packed(const struct level *level, int32_t most_late, struct judgement *judgement);

#endif
