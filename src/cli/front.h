/* What the commands that use the terminal share. */
#ifndef WEASELS_CLI_FRONT_H
#define WEASELS_CLI_FRONT_H

#include "cli/cli.h"
#include "ui/app.h"

/* An app with no screen yet. */
struct app *front_start(const struct options *options);

/* Runs the app on the terminal, saves, frees it, and gives the exit status. */
int front_run(struct app *app, const struct options *options);

/* Plays the level that the first argument names, beginning in the debugger if so asked. */
int front_play(const struct options *options, bool debugging);

#endif
