#include "solve/solver.h"

#include <stdlib.h>
#include <time.h>

#include "base/microseconds.h"
#include "base/must.h"
#include "base/threads.h"
#include "solve/field/field_search.h"
#include "solve/grid/game.h"
#include "solve/grid/grid_search.h"

/* Each job needs room for this many states at the least, and for this much besides. */
enum { STATES_A_JOB = 8, BYTES_A_JOB = 4 << 20 };

struct solver {
    struct quest quest;
    struct input_list given;
    struct sim *start;
    const struct strategy *strategy;
    int64_t began_at;
    pthread_t leader;
    atomic_bool is_stopping, is_abandoned;
    struct findings findings; /* the leader's, until it is done */

    pthread_mutex_t lock; /* of the rest */
    pthread_cond_t has_work, has_finished;
    struct search_status
        *search; /* NULL at first, and if the position leaves nothing to look for */
    int32_t hired;
    int64_t finished_at; /* or 0 */
};

static bool is_going(const struct solver *solver)
{
    return solver->search->state == SEARCH_GOING && !solver->is_stopping;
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
            strategy->work(worker, &solver->is_stopping);
            pthread_mutex_lock(&solver->lock);
            if (!solver->is_stopping)
                strategy->hand_in(solver->search, worker);
            pthread_cond_broadcast(&solver->has_work);
        } else if (is_going(solver)) {
            pthread_cond_wait(&solver->has_work, &solver->lock);
        }
    }
    solver->is_stopping = true;
    pthread_cond_broadcast(&solver->has_work);
    pthread_mutex_unlock(&solver->lock);
    strategy->dismiss(worker);
    return NULL;
}

/* Half of the memory is for what the jobs share. */
static int32_t count_jobs(const struct solver *solver)
{
    const struct quest *quest = &solver->quest;
    size_t affordable =
        quest->memory / 2 / (STATES_A_JOB * solver->start->state_size + BYTES_A_JOB);
    size_t wanted = quest->jobs > 0 ? (size_t)quest->jobs : threads_one_a_core();
    return max32(1, (int32_t)(wanted < affordable ? wanted : affordable));
}

/* Says whether the best that it has found wins. */
static bool search_with_all_jobs(struct solver *solver)
{
    struct search_status *search = solver->strategy->begin(&solver->quest, solver->start);
    pthread_mutex_lock(&solver->lock);
    solver->search = search;
    pthread_mutex_unlock(&solver->lock);

    size_t others = (size_t)solver->quest.jobs - 1;
    pthread_t *threads = must_allocate(others, sizeof *threads);
    size_t started = threads_start(threads, others, run_worker, solver);
    run_worker(solver);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);

    solver->findings.proved = search->state == SEARCH_EXHAUSTED;
    solver->findings.ran_out_of_memory = search->state == SEARCH_FULL;
    return !solver->is_abandoned && solver->strategy->best(search, &solver->findings.inputs);
}

static void *lead(void *context)
{
    struct solver *solver = context;
    const struct quest *quest = &solver->quest;
    struct findings *findings = &solver->findings;
    frame_count from = max32(quest->from, inputs_last_frame(quest->given));
    struct sim *start = solver->start;
    while (start->state->frame < from && !sim_has_ended(start) && !solver->is_stopping)
        sim_run_frame(start);

    bool wins = start->state->outcome == OUTCOME_WON;
    if (sim_has_ended(start) || quest->level->sandbox || quest->under <= 0)
        findings->proved = true;
    else if (!solver->is_stopping)
        wins = search_with_all_jobs(solver);
    if (wins)
        findings_settle(findings, quest, start, &solver->is_abandoned);

    pthread_mutex_lock(&solver->lock);
    solver->finished_at = microseconds_now();
    pthread_cond_signal(&solver->has_finished);
    pthread_mutex_unlock(&solver->lock);
    return NULL;
}

static void take_quest(struct solver *solver, const struct quest *quest)
{
    solver->given = input_list_of(quest->given);
    solver->findings.inputs = input_list_of(quest->given);
    solver->findings.given_count = quest->given.count;
    solver->quest = *quest;
    solver->quest.given = input_list_span(&solver->given);
    solver->start = must(sim_start(quest->level));
    solver->start->inputs = solver->quest.given;
    solver->quest.jobs = count_jobs(solver);
    solver->strategy = grid_game_of(quest->level->world) ? &grid_strategy : &field_strategy;
}

static void prepare_waiting(struct solver *solver)
{
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_mutex_init(&solver->lock, NULL);
    pthread_cond_init(&solver->has_work, NULL);
    pthread_cond_init(&solver->has_finished, &steady);
    pthread_condattr_destroy(&steady);
}

static void discard(struct solver *solver)
{
    if (solver->search)
        solver->strategy->end(solver->search);
    pthread_cond_destroy(&solver->has_finished);
    pthread_cond_destroy(&solver->has_work);
    pthread_mutex_destroy(&solver->lock);
    sim_free(solver->start);
    free(solver->findings.inputs.items);
    free(solver->given.items);
    free(solver);
}

struct solver *solver_start(const struct quest *quest)
{
    struct solver *solver = must_allocate(1, sizeof *solver);
    solver->began_at = microseconds_now();
    take_quest(solver, quest);
    prepare_waiting(solver);
    if (threads_start(&solver->leader, 1, lead, solver) == 1)
        return solver;
    discard(solver);
    return NULL;
}

struct solver_progress solver_wait(struct solver *solver, int64_t microseconds)
{
    int64_t now = microseconds_now();
    int64_t time_up = solver->began_at + (int64_t)solver->quest.seconds * SECOND;
    if (now >= time_up)
        solver_stop(solver);
    int64_t until = now < time_up ? sooner(now + microseconds, time_up) : now + microseconds;
    struct timespec deadline = {until / SECOND, until % SECOND * NANOSECONDS_A_MICROSECOND};

    pthread_mutex_lock(&solver->lock);
    while (!solver->finished_at &&
           pthread_cond_timedwait(&solver->has_finished, &solver->lock, &deadline) == 0)
        continue;
    now = solver->finished_at ? solver->finished_at : microseconds_now();
    struct solver_progress progress = {solver->finished_at ? &solver->findings : NULL,
                                       .microseconds = now - solver->began_at};
    if (solver->search) {
        progress.runs = solver->search->runs;
        progress.words = solver->strategy->describe(solver->search);
    }
    pthread_mutex_unlock(&solver->lock);
    return progress;
}

/* A worker that waits does so for one that works, which will wake it. */
void solver_stop(struct solver *solver)
{
    solver->is_stopping = true;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    solver->is_abandoned = true;
    solver_stop(solver);
    pthread_join(solver->leader, NULL);
    discard(solver);
}
