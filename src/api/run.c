/* Cloning and closing runs. */
#include "api/run.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool api_fail(struct wz_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (error)
        vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

struct wz_run *wz_run_clone(const struct wz_run *run, struct wz_error *error)
{
    struct wz_run *clone = malloc(sizeof *clone);
    struct timeline *timeline = clone ? timeline_clone(run->timeline) : NULL;
    if (!timeline) {
        free(clone);
        api_fail(error, "out of memory");
        return NULL;
    }
    atomic_fetch_add(&run->source->users, 1);
    *clone = (struct wz_run){run->source, timeline, run->has_commands};
    return clone;
}

void wz_run_close(struct wz_run *run)
{
    if (!run)
        return;
    timeline_free(run->timeline);
    struct run_source *source = run->source;
    if (atomic_fetch_sub(&source->users, 1) == 1) {
        sim_free(atomic_load(&source->spare));
        level_free(source->level);
        free(source->level_name);
        free(source);
    }
    free(run);
}
