/* What a process has used, by Linux's account. */
#ifndef WEASELS_BENCH_USAGE_H
#define WEASELS_BENCH_USAGE_H

#include <stdint.h>
#include <sys/types.h>

/* In microseconds. */
int64_t process_time(pid_t process);

/* A number from its status, such as "VmHWM", the most KiB that have been resident; or -1. */
int64_t process_status(pid_t process, const char *name);

#endif
