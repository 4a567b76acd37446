/* weasels test */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/common/scripted.h"
#include "cli/subcommands/subcommand.h"
#include "text/paths.h"

static int run_scripts(const struct path_list *scripts)
{
    struct tally tally = {0};
    puts("TAP version 13");
    for (size_t i = 0; i < scripts->count; i++) {
        struct debugger *debugger = scripted_debugger(scripts->items[i], false);
        batch_test(debugger, scripts->items[i], &tally);
        debugger_free(debugger);
    }
    printf("1..%zu\n# %zu passed, %zu failed\n", tally.points, tally.points - tally.failures,
           tally.failures);
    if (tally.warnings > 0)
        printf("# warnings above: %zu\n", tally.warnings);
    return scripted_exit_status(tally.gravest);
}

static int run_test(const struct options *options)
{
    struct path_list scripts = {0};
    int status = EXIT_FINE;
    for (int i = 0; i < options->argument_count; i++) {
        size_t count = scripts.count;
        if (!path_list_gather(&scripts, options->arguments[i], ".wtest"))
            status = cli_fail("%s: %s", options->arguments[i], strerror(errno));
        else if (scripts.count == count)
            status = cli_fail("%s holds no .wtest scripts", options->arguments[i]);
    }
    if (status == EXIT_FINE)
        status = run_scripts(&scripts);
    path_list_free(&scripts);
    return status;
}

const struct subcommand test_subcommand = {
    .name = "test",
    .arguments = "PATH...",
    .summary = "run .wtest scripts, and print TAP",
    .fewest_arguments = 1,
    .most_arguments = INT_MAX,
    .run = run_test,
};
