/* Runs the solver to its end. */
#ifndef WEASELS_TESTS_SOLVE_SOLVING_H
#define WEASELS_TESTS_SOLVE_SOLVING_H

#include "solve/solver.h"
#include "support/suite.h"

/* For any win, with one job and all the time that it needs, so that the result is always the same.
 */
struct quest quest_for(const struct level *level);

/* Both last until the next call. The second stops the search after about so many runs. */
const struct findings *solve(struct quest quest);
const struct findings *solve_briefly(struct quest quest, int64_t runs);

/* In the folder of levels that ship. To be freed. */
struct level *shipped_level(const char *name);

#endif
