/* The JUnit XML report that `weasels test --junit` writes. */
#ifndef WEASELS_CLI_SUBCOMMANDS_TEST_JUNIT_H
#define WEASELS_CLI_SUBCOMMANDS_TEST_JUNIT_H

#include "debug/test_result.h"

struct junit *junit_new(void);
void junit_free(struct junit *junit);

/* Each script's results come between a beginning and an end. */
void junit_begin_script(struct junit *junit);
void junit_add(struct junit *junit, const struct test_result *result);
void junit_end_script(struct junit *junit, const char *script);

/* Once, after the last script. On false, errno says why. */
bool junit_write(struct junit *junit, const char *path);

#endif
