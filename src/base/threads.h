/* Threads for the front end's long sums. The library starts none. */
#ifndef WEASELS_BASE_THREADS_H
#define WEASELS_BASE_THREADS_H

#include <pthread.h>
#include <stddef.h>

size_t threads_one_a_core(void);

/* Gives how many the system allowed. Signals go on arriving at the caller's thread, never at these.
 */
size_t threads_start(pthread_t *threads, size_t wanted, void *(*run)(void *context), void *context);

#endif
