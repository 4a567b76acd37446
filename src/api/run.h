/* What is behind the public interface: a level and its timeline. */
#ifndef WEASELS_API_RUN_H
#define WEASELS_API_RUN_H

#include <stdatomic.h>
#include <weasels/weasels.h>

#include "history/timeline.h"

/* What a run shares with its clones, which may be in other threads. */
struct run_source {
    atomic_size_t users;
    struct level *level;
    char *level_name;            /* as a replay gives it */
    _Atomic(struct sim *) spare; /* lent for trying a command on; or NULL */
};

struct wz_run {
    struct run_source *source;
    struct timeline *timeline;
    bool has_commands; /* given since it last moved, and so still to be run */
};

/* Always gives false. The error may be NULL. */
PRINTF_LIKE(2) bool api_fail(struct wz_error *error, const char *format, ...);

#endif
