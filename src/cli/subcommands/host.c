/* weasels host */
#include "cli/common/interactive.h"
#include "cli/host/operator.h"
#include "cli/host/visit.h"
#include "cli/subcommands/subcommand.h"

static int run_host(const struct options *options)
{
    return options->argument_count > 1 ? operator_run(options)
                                       : visit_run(options->arguments[0], options);
}

const struct subcommand host_subcommand = {
    .name = "host",
    .arguments = "DIR [COMMAND]",
    .summary = "be an arcade for sshd, or look after one",
    .fewest_arguments = 1,
    .most_arguments = INT_MAX,
    .options = TERMINAL_OPTIONS | OPTION_BIT(NAME),
    .run = run_host,
    .describe = operator_describe,
};
