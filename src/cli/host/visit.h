/* `weasels host DIR` as sshd runs it: one visit, to play or to ask for the scores. */
#ifndef WEASELS_CLI_HOST_VISIT_H
#define WEASELS_CLI_HOST_VISIT_H

#include "cli/common/options.h"

/* Gives the exit status. */
int visit_run(const char *folder, const struct options *options);

#endif
