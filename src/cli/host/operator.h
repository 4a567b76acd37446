/* `weasels host DIR COMMAND`: what an arcade's operator can do. */
#ifndef WEASELS_CLI_HOST_OPERATOR_H
#define WEASELS_CLI_HOST_OPERATOR_H

#include "cli/common/options.h"

/* The options' arguments are DIR, the command, and its own. Gives the exit status. */
int operator_run(const struct options *options);

/* Prints a line for each command. */
void operator_describe(void);

#endif
