/* Every test program defines add_tests; main, here, runs them as one Check suite. */
#ifndef WEASELS_TESTS_SUITE_H
#define WEASELS_TESTS_SUITE_H

#include <check.h>
#include <stddef.h>

void add_tests(TCase *tests);

/* A path in a scratch folder that is removed when the program ends. Each test has its own. The
 * result lasts for the next seven calls. */
const char *scratch_path(const char *name);

/* Writes a scratch file and returns its path. */
const char *scratch_file(const char *name, const char *text);
const char *scratch_bytes(const char *name, const void *bytes, size_t size);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)), "\"%s\" is not in \"%s\"", (part), (text))

#endif
