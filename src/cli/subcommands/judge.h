/* What `verify` makes of one level. It prints nothing, so it can run on any thread. */
#ifndef WEASELS_CLI_SUBCOMMANDS_JUDGE_H
#define WEASELS_CLI_SUBCOMMANDS_JUDGE_H

#include "sim/level.h"
#include "text/problems.h"

enum finding {
    FOUND_SOUND,
    FOUND_WANTING,
    FOUND_UNREADABLE,
    FOUND_NO_REPLAY, /* of a .c2m, which is no fault */
    FOUND_MISSING,
    FINDING_COUNT,
};

/* Start it zeroed. */
struct judgement {
    enum finding finding;
    char *words;              /* "won at tic 40"; to be freed */
    struct problems problems; /* and warnings */
};

PRINTF_LIKE(3)
void judgement_give(struct judgement *judgement, enum finding finding, const char *format, ...);

/* The replay must win with its inputs up to `most_late` tics late. A level that is not a .c2m must
 * have a replay, and doing nothing must not win it. */
void judge_file(const char *path, int32_t most_late, struct judgement *judgement);

/* By the replay that it carries. */
void judge_packed(const struct level *level, int32_t most_late, struct judgement *judgement);

#endif
