/* The row that describes a subcommand. Each one's file defines its row, and main.c lists them. */
#ifndef WEASELS_CLI_SUBCOMMANDS_SUBCOMMAND_H
#define WEASELS_CLI_SUBCOMMANDS_SUBCOMMAND_H

#include <limits.h>

#include "cli/common/options.h"
#include "cli/common/report.h"

struct subcommand {
    const char *name, *arguments, *summary; /* as help shows them */
    int fewest_arguments, most_arguments;
    option_set options;
    int (*run)(const struct options *options); /* gives the exit status */
    void (*describe)(void);                    /* optional: prints more help */
};

extern const struct subcommand title_subcommand, play_subcommand, debug_subcommand, run_subcommand,
    verify_subcommand, check_subcommand, test_subcommand, diff_subcommand, shot_subcommand,
    list_subcommand, convert_subcommand, edit_subcommand, pack_subcommand, install_subcommand,
    uninstall_subcommand, solve_subcommand, host_subcommand;

#endif
