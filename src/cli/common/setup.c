#include "cli/common/setup.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/common/report.h"
#include "formats/level_file.h"
#include "formats/replay_audit.h"
#include "formats/solution.h"
#include "profile/catalogue.h"

static bool load_level(struct setup *setup, const char *level)
{
    struct problems problems = {0};
    *setup = (struct setup){.path = must(catalogue_find(level))};
    setup->level = level_load(setup->path, &problems);
    cli_report(&problems);
    if (!setup->level && access(setup->path, F_OK) != 0)
        cli_fail("a level is a file, or a name that 'weasels list' shows");
    return setup->level != NULL;
}

/* Prints the problems of loading it, or its warnings, and says whether it was loaded. */
static bool review_replay(const struct setup *setup, frame_count last, struct problems *problems)
{
    if (setup->replay)
        replay_audit(setup->replay, setup->level, last, problems);
    cli_report(problems);
    return setup->replay != NULL;
}

bool setup_open(struct setup *setup, const char *level, const char *replay, frame_count last)
{
    if (!load_level(setup, level))
        return false;
    if (!replay)
        return true;
    struct problems problems = {0};
    setup->replay = replay_load(replay, setup->level->world, &problems);
    return review_replay(setup, last, &problems);
}

bool setup_open_with_solution(struct setup *setup, const char *level)
{
    if (!load_level(setup, level))
        return false;
    if (!solution_exists(setup->level, setup->path))
        return true;
    struct problems problems = {0};
    setup->replay = solution_load(setup->level, setup->path, &problems);
    return review_replay(setup, LAST_FRAME, &problems);
}

bool setup_open_as_told(struct setup *setup, const struct options *options, frame_count last)
{
    *setup = (struct setup){0};
    if (options->solution && options->replay) {
        cli_fail("give --replay or --solution, but not both");
        return false;
    }
    if (!options->solution)
        return setup_open(setup, options->arguments[0], options->replay, last);
    if (!setup_open_with_solution(setup, options->arguments[0]))
        return false;
    if (!setup->replay)
        cli_fail("%s has no replay of its own", setup->path);
    return setup->replay != NULL;
}

void setup_close(struct setup *setup)
{
    replay_free(setup->replay);
    level_free(setup->level);
    free(setup->path);
}

struct sim *setup_start(const struct setup *setup)
{
    struct sim *sim = must(sim_start(setup->level));
    sim->inputs = replay_inputs(setup->replay);
    return sim;
}
