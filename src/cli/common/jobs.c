#include "cli/common/jobs.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/must.h"
#include "base/threads.h"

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

void jobs_run(const struct jobs *jobs, int32_t threads)
{
    size_t wanted = threads > 0 ? (size_t)threads : threads_one_a_core();
    wanted = wanted < jobs->count ? wanted : jobs->count;
    struct crew crew = {jobs, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0,
                        must_allocate(jobs->count, sizeof *crew.done)};
    pthread_t *workers = must_allocate(wanted, sizeof *workers);
    size_t started = wanted > 1 ? threads_start(workers, wanted, work, &crew) : 0;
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
