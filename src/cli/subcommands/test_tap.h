/* The TAP that `weasels test` prints. */
#ifndef WEASELS_CLI_SUBCOMMANDS_TEST_TAP_H
#define WEASELS_CLI_SUBCOMMANDS_TEST_TAP_H

#include "debug/test_result.h"

void test_tap_begin(void);

/* If the result is a point, `number` is its number. */
void test_tap_print(const struct test_result *result, size_t number);

void test_tap_sum_up(const struct test_tally *tally);

#endif
