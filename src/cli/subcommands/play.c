/* weasels play */
#include <stdlib.h>

#include "base/must.h"
#include "cli/common/interactive.h"
#include "cli/subcommands/subcommand.h"
#include "lookup/pack_form.h"
#include "profile/catalogue.h"
#include "ui/menus/level_list.h"

static int play_pack(const struct options *options, const char *path)
{
    struct problems problems = {0};
    struct campaign campaign = campaign_at(path, &problems);
    bool sound = problems.count == 0;
    cli_report(&problems);
    if (!sound) {
        campaign_close(&campaign);
        return EXIT_BAD_INPUT;
    }
    struct app *app = interactive_start(options);
    level_list_open(app, campaign);
    return interactive_run(app, options);
}

static int run_play(const struct options *options)
{
    char *path = must(catalogue_find(options->arguments[0]));
    /* The other options are for one level, and with them a pack is refused as by any command. */
    bool whole_pack = pack_is_at(path) && !(options->given & ~TERMINAL_OPTIONS);
    int status = whole_pack ? play_pack(options, path) : interactive_play(options, BEGIN_PLAYING);
    free(path);
    return status;
}

const struct subcommand play_subcommand = {
    .name = "play",
    .arguments = "LEVEL|PACK",
    .summary = "play a level at once, or open a pack's list",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = TERMINAL_OPTIONS | OPTION_BIT(REPLAY) | OPTION_BIT(SOLUTION) | OPTION_BIT(RECORD) |
               OPTION_BIT(WATCH),
    .run = run_play,
};
