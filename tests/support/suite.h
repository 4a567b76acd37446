/* Every test program defines add_tests; main, here, runs them as one Check suite. */
#ifndef WEASELS_TESTS_SUITE_H
#define WEASELS_TESTS_SUITE_H

#include <check.h>
#include <stddef.h>

struct suite;

void add_tests(struct suite *suite);

/* Each test is a test case of the same name, so that CK_RUN_CASE=NAME runs it alone. */
void add_test(struct suite *suite, const TTest *test);
/* It runs with each `_i` from `first` up to, but not including, `end`. */
void add_loop_test(struct suite *suite, const TTest *test, int first, int end);

/* A checked fixture for the tests that are added after it. Either function may be NULL. */
void use_fixture(struct suite *suite, SFun set_up, SFun tear_down);

/* A path in a scratch folder that is removed when the program ends. Each test has its own. The
 * result lasts for the next seven calls. */
const char *scratch_path(const char *name);

/* Writes a scratch file and returns its path. */
const char *scratch_file(const char *name, const char *text);
const char *scratch_bytes(const char *name, const void *bytes, size_t size);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)), "\"%s\" is not in \"%s\"", (part), (text))

#endif
