/* Runs a script. Lines are acted on as they come, so a program can hold a conversation through a
 * pipe. */
#ifndef WEASELS_DEBUG_SCRIPT_H
#define WEASELS_DEBUG_SCRIPT_H

#include "debug/debugger.h"

struct script {
    struct script_file own;
    /* Of the command that was last run, which may be in a file that `source` named. */
    const char *path, *line;
    int32_t line_number;
    const char *fault; /* why its own file could not be read to its end, or NULL */
};

/* "-" is standard input. A script that cannot be opened has a fault and no lines. */
void script_open(struct script *script, const char *path);
void script_close(struct script *script);

/* Whether the line that was last read holds the command of that name. */
bool script_command_is(const struct script *script, const char *name);

/* Runs the next command. False at the end, after `quit`, and on a fault. */
bool script_run_next(struct script *script, struct debugger *debugger, struct reply *reply);

#endif
