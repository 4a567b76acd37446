/* The real program, as a shell runs it. */
#ifndef WEASELS_TESTS_PROGRAM_H
#define WEASELS_TESTS_PROGRAM_H

#include <stddef.h>

/* Runs it in the scratch folder, which also holds the player's data. Its output and its errors
 * must fit in `output`. Gives its exit status, or -1 if it was killed. */
int program_run(const char *arguments, char *output, size_t size);

#endif
