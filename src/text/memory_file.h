/* A stream whose bytes gather in memory. */
#ifndef WEASELS_TEXT_MEMORY_FILE_H
#define WEASELS_TEXT_MEMORY_FILE_H

#include <stdbool.h>
#include <stdio.h>

/* It must stay where it is while it is open. */
struct memory_file {
    FILE *stream;
    char *bytes; /* with a NUL after them; the caller's to free, once it is closed */
    size_t size;
};

/* Both are false if memory has run out. One that could not be opened may still be closed. */
bool memory_file_open(struct memory_file *file);
bool memory_file_close(struct memory_file *file);

#endif
