/* Parses the command line's options. */
#ifndef WEASELS_CLI_OPTIONS_H
#define WEASELS_CLI_OPTIONS_H

#include "cli/cli.h"

enum option_name {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_REPLAY,
    OPTION_RECORD,
    OPTION_WATCH,
    OPTION_BATCH,
    OPTION_JSON,
    OPTION_TICS,
    OPTION_TRACE,
    OPTION_AT,
    OPTION_OUTPUT,
    OPTION_SCALE,
    OPTION_LATE,
    OPTION_BACKEND,
    OPTION_ZOOM,
    OPTION_ASCII,
    OPTION_KIOSK,
    OPTION_COUNT,
};

#define OPTION_BIT(name) (UINT32_C(1) << OPTION_##name)

/* The arguments include the subcommand. `given` gets a bit for each option. On false it has said
 * what is wrong. */
bool options_parse(int argc, char **argv, struct options *options, uint32_t *given);

const char *option_long_name(enum option_name name);

/* Prints a line for each of these options. */
void options_describe(uint32_t set);

#endif
