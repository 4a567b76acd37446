#include "cli/common/setup.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/common/report.h"
#include "formats/replay_audit.h"
#include "formats/solution.h"
#include "lookup/editions.h"
#include "packs/pack_name.h"
#include "profile/catalogue.h"

static bool load_level(struct setup *setup, const char *level)
{
    struct problems problems = {0};
    *setup = (struct setup){.path = must(catalogue_find(level))};
    setup->level = catalogue_load(setup->path, &problems);
    cli_report(&problems);
    if (!setup->level && access(setup->path, F_OK) != 0 && !pack_name_is_one(setup->path))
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
    setup->replay = replay_or_solution_load(replay, setup->level->world, &problems);
    edition_choose(&setup->level, &setup->path, setup->replay);
    return review_replay(setup, last, &problems);
}

static bool load_solution(struct setup *setup, frame_count last)
{
    struct problems problems = {0};
    setup->replay = catalogue_load_solution(setup->path, setup->level, &problems);
    return review_replay(setup, last, &problems);
}

bool setup_open_with_solution(struct setup *setup, const char *level)
{
    return load_level(setup, level) &&
           (!catalogue_has_solution(setup->path, setup->level) || load_solution(setup, LAST_FRAME));
}

bool setup_open_as_told(struct setup *setup, const struct options *options, frame_count last)
{
    if (!options->solution)
        return setup_open(setup, options->arguments[0], options->replay, last);
    return load_level(setup, options->arguments[0]) && load_solution(setup, last);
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
