/* Opens the level and the replay that a subcommand names. */
#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/cli.h"
#include "formats/level_file.h"
#include "formats/replay_audit.h"
#include "profile/catalogue.h"

bool setup_open(struct setup *setup, const char *level, const char *replay, frame_count last)
{
    struct problems problems = {0};
    *setup = (struct setup){.path = must(catalogue_find(level))};
    setup->level = level_load(setup->path, &problems);
    if (setup->level && replay)
        setup->replay = replay_load(replay, setup->level->world, &problems);
    if (setup->replay)
        replay_audit(setup->replay, setup->level, last, &problems);
    cli_report(&problems);
    if (!setup->level && access(setup->path, F_OK) != 0)
        cli_fail("a level is a file, or a name that 'weasels list' shows");
    return setup->level && (setup->replay || !replay);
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
