/* weasels play */
#include "cli/common/interactive.h"
#include "cli/subcommands/subcommand.h"

static int run_play(const struct options *options)
{
    return interactive_play(options, BEGIN_PLAYING);
}

const struct subcommand play_subcommand = {
    .name = "play",
    .arguments = "LEVEL",
    .summary = "play a level at once",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = TERMINAL_OPTIONS | OPTION_BIT(REPLAY) | OPTION_BIT(RECORD) | OPTION_BIT(WATCH),
    .run = run_play,
};
