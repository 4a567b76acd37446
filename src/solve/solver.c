#include "solve/solver.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

#include "base/microseconds.h"
#include "base/must.h"
#include "base/threads.h"
#include "solve/field/field_search.h"
#include "solve/grid/grid_search.h"

/* Each job needs room for this many states at the least, and for this much besides. */
enum { STATES_A_JOB = 8, BYTES_A_JOB = 4 << 20 };

enum { NANOSECONDS_A_MICROSECOND = 1000 };

struct solver {
    struct quest quest;
    struct input_list given;
    struct sim *start;
    const struct strategy *strategy;
    int64_t began_at;
    pthread_t *threads;
    size_t thread_count;

    pthread_mutex_t lock; /* of the rest */
    pthread_cond_t has_work, is_done;
    struct search *search; /* NULL if the position leaves nothing to look for */
    int32_t hired;
    bool is_stopping;
};

static int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / NANOSECONDS_A_MICROSECOND;
}

static bool is_going(const struct solver *solver)
{
    return solver->search && solver->search->state == SEARCH_GOING && !solver->is_stopping;
}

static void *run_worker(void *context)
{
    struct solver *solver = context;
    const struct strategy *strategy = solver->strategy;
    pthread_mutex_lock(&solver->lock);
    void *worker = strategy->hire(solver->search, solver->hired++);
    while (is_going(solver)) {
        if (strategy->hand_out(solver->search, worker)) {
            pthread_mutex_unlock(&solver->lock);
            strategy->work(worker);
            pthread_mutex_lock(&solver->lock);
            strategy->hand_in(solver->search, worker);
            pthread_cond_broadcast(&solver->has_work);
        } else if (is_going(solver)) {
            pthread_cond_wait(&solver->has_work, &solver->lock);
        }
    }
    pthread_cond_broadcast(&solver->has_work);
    pthread_cond_signal(&solver->is_done);
    pthread_mutex_unlock(&solver->lock);
    strategy->dismiss(worker);
    return NULL;
}

static void take_quest(struct solver *solver, const struct quest *quest)
{
    for (size_t i = 0; i < quest->given.count; i++)
        input_list_add(&solver->given, quest->given.items[i]);
    solver->quest = *quest;
    solver->quest.given = input_list_span(&solver->given);
    solver->start = must(sim_start(quest->level));
    solver->start->inputs = solver->quest.given;
    sim_run_until(solver->start, max32(quest->from, inputs_last_frame(quest->given)));

    /* Half of the memory is for what the jobs share. */
    size_t affordable =
        quest->memory / 2 / (STATES_A_JOB * solver->start->state_size + BYTES_A_JOB);
    size_t wanted = quest->jobs > 0 ? (size_t)quest->jobs : threads_one_a_core();
    solver->quest.jobs = max32(1, (int32_t)(wanted < affordable ? wanted : affordable));
}

static void prepare_waiting(struct solver *solver)
{
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_mutex_init(&solver->lock, NULL);
    pthread_cond_init(&solver->has_work, NULL);
    pthread_cond_init(&solver->is_done, &steady);
    pthread_condattr_destroy(&steady);
}

struct solver *solver_start(const struct quest *quest)
{
    struct solver *solver = must_allocate(1, sizeof *solver);
    solver->began_at = microseconds_now();
    solver->strategy = quest->level->world->tiled ? &grid_strategy : &field_strategy;
    take_quest(solver, quest);
    prepare_waiting(solver);
    if (sim_has_ended(solver->start) || quest->level->sandbox || quest->under <= 0)
        return solver;

    solver->search = solver->strategy->begin(&solver->quest, solver->start);
    size_t jobs = (size_t)solver->quest.jobs;
    solver->threads = must_allocate(jobs, sizeof *solver->threads);
    solver->thread_count = threads_start(solver->threads, jobs, run_worker, solver);
    if (solver->thread_count > 0)
        return solver;
    solver_finish(solver, NULL);
    errno = EAGAIN;
    return NULL;
}

struct solver_progress solver_wait(struct solver *solver, int64_t microseconds)
{
    int64_t until = microseconds_now() + microseconds;
    struct timespec deadline = {until / SECOND, until % SECOND * NANOSECONDS_A_MICROSECOND};
    pthread_mutex_lock(&solver->lock);
    while (is_going(solver) && microseconds > 0 &&
           pthread_cond_timedwait(&solver->is_done, &solver->lock, &deadline) == 0)
        continue;
    struct solver_progress progress = {!is_going(solver),
                                       .microseconds = microseconds_now() - solver->began_at};
    if (solver->search) {
        progress.runs = solver->search->runs;
        progress.words = solver->strategy->describe(solver->search);
    }
    pthread_mutex_unlock(&solver->lock);
    return progress;
}

static void give_answer(const struct solver *solver, struct answer *answer)
{
    const struct search *search = solver->search;
    enum search_state state = search ? search->state : SEARCH_EXHAUSTED;
    *answer = (struct answer){.given_count = solver->given.count,
                              .ran_out_of_memory = state == SEARCH_FULL,
                              .runs = search ? search->runs : 0};
    for (size_t i = 0; i < solver->given.count; i++)
        input_list_add(&answer->inputs, solver->given.items[i]);
    if (search)
        solver->strategy->best(search, &answer->inputs);
    answer_settle(answer, &solver->quest, solver->start);
    answer->proved = state == SEARCH_EXHAUSTED && !answer->solved;
}

void solver_finish(struct solver *solver, struct answer *answer)
{
    pthread_mutex_lock(&solver->lock);
    solver->is_stopping = true;
    pthread_cond_broadcast(&solver->has_work);
    pthread_mutex_unlock(&solver->lock);
    for (size_t i = 0; i < solver->thread_count; i++)
        pthread_join(solver->threads[i], NULL);

    if (answer)
        give_answer(solver, answer);
    if (solver->search)
        solver->strategy->end(solver->search);
    pthread_cond_destroy(&solver->is_done);
    pthread_cond_destroy(&solver->has_work);
    pthread_mutex_destroy(&solver->lock);
    sim_free(solver->start);
    free(solver->threads);
    free(solver->given.items);
    free(solver);
}
