/* The real program, as a shell runs it. */
#ifndef WEASELS_TESTS_PROGRAM_H
#define WEASELS_TESTS_PROGRAM_H

#include <stddef.h>

#include "support/suite.h"

/* Runs it in the scratch folder, which also holds the player's data. Its output and its errors
 * must fit in `output`. Gives its exit status, or -1 if it was killed. */
int program_run(const char *arguments, char *output, size_t size);

/* For a suite that has an array called `output`, where it can then look for more. */
#define assert_gives(arguments, status, part)                                                      \
    do {                                                                                           \
        ck_assert_int_eq(program_run(arguments, output, sizeof output), status);                   \
        assert_contains(output, part);                                                             \
    } while (0)

#endif
