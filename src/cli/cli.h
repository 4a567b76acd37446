/* The command line, parsed, and the subcommands that it can name. */
#ifndef WEASELS_CLI_CLI_H
#define WEASELS_CLI_CLI_H

#include "formats/recording.h"
#include "term/terminal.h"

enum exit_status { EXIT_FINE, EXIT_FAILED_CHECK, EXIT_BAD_INPUT };

/* What is not given is zero or NULL, unless noted. */
struct options {
    char *const *arguments; /* those after the subcommand */
    int argument_count;
    const char *replay, *record, *batch, *output;
    enum terminal_backend backend;
    int32_t zoom, scale, late;
    frame_count until; /* from --tics or --at; -1 if neither is given */
    bool json, trace, watch, kiosk, ascii;
};

int command_title(const struct options *options);
int command_play(const struct options *options);
int command_debug(const struct options *options);
int command_test(const struct options *options);
int command_diff(const struct options *options);
int command_run(const struct options *options);
int command_verify(const struct options *options);
int command_check(const struct options *options);
int command_shot(const struct options *options);
int command_list(const struct options *options);

/* Prints "weasels: MESSAGE" on standard error, as plain text, and gives EXIT_BAD_INPUT. */
PRINTF_LIKE(1) int cli_fail(const char *format, ...);

/* Prints on standard output, as plain text, and ends the line. */
PRINTF_LIKE(1) void cli_say(const char *format, ...);

/* Prints them on standard error, and clears them. */
void cli_report(struct problems *problems);

/* A level and, if one was named, its replay. */
struct setup {
    char *path; /* of the level's file */
    struct level *level;
    struct replay *replay;
};

/* Prints any problems, and the replay's warnings up to frame `last`. Close it either way. */
bool setup_open(struct setup *setup, const char *level, const char *replay, frame_count last);
void setup_close(struct setup *setup);

/* A new simulation with the replay's inputs. */
struct sim *setup_start(const struct setup *setup);

#endif
