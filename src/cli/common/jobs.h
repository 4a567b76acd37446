/* Does a list of jobs on several threads, and hands them back in order. */
#ifndef WEASELS_CLI_COMMON_JOBS_H
#define WEASELS_CLI_COMMON_JOBS_H

#include <stddef.h>
#include <stdint.h>

struct jobs {
    size_t count;
    void *context;
    void (*work)(void *context, size_t index);   /* on any thread */
    void (*finish)(void *context, size_t index); /* on the caller's, in order */
};

/* 0 threads means one for each core. With 1, the caller's thread does it all. */
void jobs_run(const struct jobs *jobs, int32_t threads);

#endif
