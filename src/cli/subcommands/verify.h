/* What `weasels verify` does, for `weasels pack` too. */
#ifndef WEASELS_CLI_SUBCOMMANDS_VERIFY_H
#define WEASELS_CLI_SUBCOMMANDS_VERIFY_H

#include "cli/common/options.h"

/* With none, the game's own levels. Prints what it finds, and gives the exit status. */
int verify_paths(const struct options *options, char *const *paths, int count);

#endif
