/* Small Chip's Challenge 2 levels for tests, written in a line or two. */
#ifndef WEASELS_TESTS_SUPPORT_CC2_SCENARIOS_H
#define WEASELS_TESTS_SUPPORT_CC2_SCENARIOS_H

#include "support/scenarios.h"
#include "worlds/cc2/state/cc2.h"

/* `map` parts its rows with '/' and its cells with spaces, and is at least two cells wide. A cell
 * is a built-in symbol, or the names of a legend's line with '+' between them: "@ ant+left+ice".
 * `things` has keys of [level], and what actors carry from the start: "time 5; #0 hook red_key". */
struct dig cc2_dig(const char *map, const char *things, const char *inputs);

void cc2_scenario_check(const struct scenario *scenario);

/* Defines a test that checks one row of a table of scenarios. */
#define CC2_SCENARIO_TEST(name, scenarios)                                                         \
    START_TEST(name)                                                                               \
    {                                                                                              \
        cc2_scenario_check(&(scenarios)[_i]);                                                      \
    }                                                                                              \
    END_TEST

#endif
