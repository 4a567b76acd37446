/* Small burrows for tests, written in a line or two. */
#ifndef WEASELS_TESTS_SUPPORT_BURROWS_H
#define WEASELS_TESTS_SUPPORT_BURROWS_H

#include "support/scenarios.h"
#include "worlds/burrow/state/burrow.h"

/* `map` parts its rows with '/'. `things` and `inputs` part their lines with ';', and leave out
 * each "=": "keeper 0 0 up; wire 1 0 2 0; time 5" and "1 hold up; 2.1 swap". */
struct dig dig_start(const char *map, const char *things, const char *inputs);

/* A seeded jumble of every tile and actor, with wires and inputs. */
struct dig dig_at_random(uint32_t seed);

void scenario_check(const struct scenario *scenario);

#endif
