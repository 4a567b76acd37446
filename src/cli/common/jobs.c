#include "cli/common/jobs.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"

/* As the first thread has; some systems give the others far less. */
enum { STACK_SIZE = 8 << 20 };

struct crew {
    const struct jobs *jobs;
    pthread_mutex_t lock; /* of the rest */
    pthread_cond_t progressed;
    size_t next;
    bool *done;
};

static void *work(void *context)
{
    struct crew *crew = context;
    pthread_mutex_lock(&crew->lock);
    while (crew->next < crew->jobs->count) {
        size_t index = crew->next++;
        pthread_mutex_unlock(&crew->lock);
        crew->jobs->work(crew->jobs->context, index);
        pthread_mutex_lock(&crew->lock);
        crew->done[index] = true;
        pthread_cond_signal(&crew->progressed);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void wait_for(struct crew *crew, size_t index)
{
    pthread_mutex_lock(&crew->lock);
    while (!crew->done[index])
        pthread_cond_wait(&crew->progressed, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}

/* Gives how many the system allowed. */
static size_t start_threads(struct crew *crew, pthread_t *threads, size_t wanted)
{
    pthread_attr_t attributes;
    if (wanted < 2 || pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t started = 0;
    while (started < wanted && pthread_create(&threads[started], &attributes, work, crew) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

static size_t count_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 1;
}

void jobs_run(const struct jobs *jobs, int32_t threads)
{
    size_t wanted = threads > 0 ? (size_t)threads : count_cores();
    wanted = wanted < jobs->count ? wanted : jobs->count;
    struct crew crew = {jobs, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0,
                        must_allocate(jobs->count, sizeof *crew.done)};
    pthread_t *workers = must_allocate(wanted, sizeof *workers);
    size_t started = start_threads(&crew, workers, wanted);
    for (size_t i = 0; i < jobs->count; i++) {
        if (started > 0)
            wait_for(&crew, i);
        else
            jobs->work(jobs->context, i);
        jobs->finish(jobs->context, i);
    }
    for (size_t i = 0; i < started; i++)
        pthread_join(workers[i], NULL);
    free(workers);
    free(crew.done);
}
