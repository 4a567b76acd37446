#include "solve/solving.h"

#include "base/microseconds.h"
#include "formats/level_file.h"

struct quest quest_for(const struct level *level)
{
    return (struct quest){level, .under = ANY_SCORE, .seconds = 3600, .jobs = 1, .memory = 1 << 28};
}

const struct findings *solve_briefly(struct quest quest, int64_t runs)
{
    static struct solver *solver;
    solver_free(solver);
    solver = solver_start(&quest);
    ck_assert_ptr_nonnull(solver);
    struct solver_progress progress = {0};
    while (!progress.findings) {
        if (progress.runs >= runs)
            solver_stop(solver);
        progress = solver_wait(solver, MILLISECOND);
    }
    return progress.findings;
}

const struct findings *solve(struct quest quest)
{
    return solve_briefly(quest, INT64_MAX);
}

struct level *shipped_level(const char *name)
{
    char path[1024] = "";
    text_append(path, sizeof path, "%s/levels/%s.level", SOURCE_DIR, name);
    struct problems problems = {0};
    struct level *level = level_load(path, &problems);
    ck_assert_ptr_nonnull(level);
    problems_clear(&problems);
    return level;
}
