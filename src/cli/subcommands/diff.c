/* weasels diff */
#include <stdlib.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/common/setup.h"
#include "cli/subcommands/subcommand.h"
#include "debug/debugger.h"
#include "debug/difference.h"
#include "formats/solution.h"
#include "profile/catalogue.h"

/* The level that the replay names, or else the one beside it, or NULL. To be freed. */
static char *find_level(const char *replay_path, struct problems *problems)
{
    struct replay *replay = replay_or_solution_load(replay_path, NULL, problems);
    char *named = replay ? catalogue_level_named_by(replay) : NULL;
    char *level = named ? path_near(replay_path, named) : NULL;
    free(named);
    replay_free(replay);
    if (level)
        return level;
    level = must(path_with_ending(replay_path, ".level"));
    if (access(level, F_OK) == 0)
        return level;
    free(level);
    return NULL;
}

static int compare(const struct setup *setups)
{
    if (setups[0].level->world != setups[1].level->world)
        return cli_fail("one replay is of a %s, and the other of a %s",
                        setups[0].level->world->name, setups[1].level->world->name);
    struct sim *first = setup_start(&setups[0]);
    struct sim *second = setup_start(&setups[1]);
    frame_count last = max32(inputs_last_frame(first->inputs), inputs_last_frame(second->inputs)) +
                       SEARCH_TICS * FRAMES_PER_TIC;
    struct reply reply = {0};
    bool differ = runs_differ(first, second, min32(last, LAST_FRAME), &reply);
    fputs(reply_text(&reply), stdout);
    reply_clear(&reply);
    sim_free(first);
    sim_free(second);
    return differ ? EXIT_FAILED_CHECK : EXIT_FINE;
}

static int open_and_compare(char *const *replays, const char *first_level, const char *second_level)
{
    if (!first_level)
        return cli_fail("neither replay names its level; write 'weasels diff A B LEVEL'");
    struct setup setups[2] = {0};
    bool opened = setup_open(&setups[0], first_level, replays[0], 0) &&
                  setup_open(&setups[1], second_level, replays[1], 0);
    int status = opened ? compare(setups) : EXIT_BAD_INPUT;
    setup_close(&setups[0]);
    setup_close(&setups[1]);
    return status;
}

static int run_diff(const struct options *options)
{
    char *const *arguments = options->arguments;
    if (options->argument_count > 2)
        return open_and_compare(arguments, arguments[2], arguments[2]);
    struct problems problems = {0};
    char *first = find_level(arguments[0], &problems);
    char *second = find_level(arguments[1], &problems);
    int status = problems.count > 0
                     ? EXIT_BAD_INPUT
                     : open_and_compare(arguments, first ? first : second, second ? second : first);
    cli_report(&problems);
    free(first);
    free(second);
    return status;
}

const struct subcommand diff_subcommand = {
    .name = "diff",
    .arguments = "A B [LEVEL]",
    .summary = "name the first frame at which two replays part",
    .fewest_arguments = 2,
    .most_arguments = 3,
    .run = run_diff,
};
