/* Searches for a win through the simulation, on threads of its own. It is given a level's rules and
 * a position, and never its replay or its hints. */
#ifndef WEASELS_SOLVE_SOLVER_H
#define WEASELS_SOLVE_SOLVER_H

#include "solve/findings.h"

struct solver;

/* It copies the given inputs. The level must outlive it. NULL if the system allows no thread. */
struct solver *solver_start(const struct quest *quest);

struct solver_progress {
    const struct findings *findings; /* NULL until it is done; then they last as it does */
    int64_t microseconds, runs;
    struct short_text words;
};

/* Waits until it is done, but no longer than so many microseconds. It is this that notices when the
 * quest's time is up, so call it several times a second. */
struct solver_progress solver_wait(struct solver *solver, int64_t microseconds);

/* It will soon be done, with the best that it has found. */
void solver_stop(struct solver *solver);

/* Done or not. It may be NULL. */
void solver_free(struct solver *solver);

#endif
