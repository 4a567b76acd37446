/* The JSON Lines that `weasels test --json` prints. */
#ifndef WEASELS_CLI_SUBCOMMANDS_TEST_JSON_H
#define WEASELS_CLI_SUBCOMMANDS_TEST_JSON_H

#include "debug/test_result.h"

/* If the result is a point, `number` is its number. */
void test_json_print(const struct test_result *result, size_t number);

void test_json_sum_up(const struct test_tally *tally);

#endif
