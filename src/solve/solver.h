/* Searches for a win through the simulation, on threads of its own. It is given a level's rules and
 * a position, and never its replay or its hints. */
#ifndef WEASELS_SOLVE_SOLVER_H
#define WEASELS_SOLVE_SOLVER_H

#include "solve/answer.h"

struct solver;

/* It copies the given inputs. The level must outlive it. NULL, with errno set, if the system allows
 * no thread. */
struct solver *solver_start(const struct quest *quest);

struct solver_progress {
    bool is_done;
    int64_t microseconds, runs;
    struct short_text words;
};

/* Waits until it is done, but no longer than so many microseconds. */
struct solver_progress solver_wait(struct solver *solver, int64_t microseconds);

/* Stops it if it is not done, and frees it. `answer` may be NULL. */
void solver_finish(struct solver *solver, struct answer *answer);

#endif
