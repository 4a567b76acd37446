/* What the subcommands that use the terminal share. */
#ifndef WEASELS_CLI_COMMON_INTERACTIVE_H
#define WEASELS_CLI_COMMON_INTERACTIVE_H

#include "cli/common/options.h"
#include "term/terminal.h"
#include "ui/app/app.h"

#define TERMINAL_OPTIONS                                                                           \
    (OPTION_BIT(BACKEND) | OPTION_BIT(ZOOM) | OPTION_BIT(ASCII) | OPTION_BIT(KIOSK))

/* An app with no screen yet. */
struct app *interactive_start(const struct options *options);

/* Runs the app on the terminal, saves, frees it, and gives the exit status. */
int interactive_run(struct app *app, const struct options *options);

/* The same through a client that guards the app's size, and says how the terminal ended. */
struct terminal_result interactive_run_through(struct app *app, const struct client *client,
                                               const struct options *options);

enum beginning { BEGIN_PLAYING, BEGIN_DEBUGGING };

/* Runs the app on the level that the first argument names. */
int interactive_play(const struct options *options, enum beginning beginning);

#endif
