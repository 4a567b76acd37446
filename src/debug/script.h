/* Reads a script line by line, however it was saved. Lines are acted on as they come, so a program
 * can hold a conversation through a pipe. */
#ifndef WEASELS_DEBUG_SCRIPT_H
#define WEASELS_DEBUG_SCRIPT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "debug/debugger.h"

struct script {
    FILE *file;
    const char *path;
    int32_t line_number;
    /* A longer line is cut short, which spoils only a command that is too long anyway. */
    char line[4 * LONGEST_COMMAND];
    bool after_return;
    const char *fault; /* why it could not be read to its end, or NULL */
};

/* "-" is standard input. A script that cannot be opened has a fault and no lines. */
void script_open(struct script *script, const char *path);
void script_close(struct script *script);

/* Whether the line that was last read holds the command of that name. */
bool script_command_is(const struct script *script, const char *name);

/* Runs the next command. False at the end, after `quit`, and on a fault. */
bool script_run_next(struct script *script, struct debugger *debugger, struct reply *reply);

#endif
