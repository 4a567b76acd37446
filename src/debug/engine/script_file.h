/* Reads a script line by line, however it was saved. */
#ifndef WEASELS_DEBUG_ENGINE_SCRIPT_FILE_H
#define WEASELS_DEBUG_ENGINE_SCRIPT_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LONGEST_COMMAND = 1000 }; /* bytes, without its comment */

struct script_file {
    FILE *stream;
    char *path;
    int32_t line_number;
    /* A longer line is cut short, which spoils only a command that is too long anyway. */
    char line[4 * LONGEST_COMMAND];
    bool after_return;
    const char *fault; /* why it could not be read to its end, or NULL */
};

/* "-" is standard input. A script that cannot be opened has a fault and no lines. */
void script_file_open(struct script_file *script, const char *path);
void script_file_close(struct script_file *script);

/* False at the end, and on a fault. */
bool script_file_read_line(struct script_file *script);

#endif
