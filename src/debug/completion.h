/* What could come next on a line. */
#ifndef WEASELS_DEBUG_COMPLETION_H
#define WEASELS_DEBUG_COMPLETION_H

#include "debug/debugger.h"

struct completion {
    size_t start;             /* of the word that the line ends in, which may be empty */
    struct name_list choices; /* that begin with that word */
    size_t shared;            /* how many bytes all of them begin with */
    char follower;            /* what comes after the first of them */
};

void completion_find(const struct debugger *debugger, const char *line,
                     struct completion *completion);

#endif
