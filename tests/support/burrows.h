/* Small burrows for tests, written in a line or two. */
#ifndef WEASELS_TESTS_SUPPORT_BURROWS_H
#define WEASELS_TESTS_SUPPORT_BURROWS_H

#include "formats/replay_file.h"
#include "worlds/burrow/state/burrow.h"

struct dig {
    struct level *level;
    struct replay *replay;
    struct sim *sim;
};

/* `map` parts its rows with '/'. `things` and `inputs` part their lines with ';', and leave out
 * each "=": "keeper 0 0 up; wire 1 0 2 0; time 5" and "1 hold up; 2.1 swap". */
struct dig dig_start(const char *map, const char *things, const char *inputs);
void dig_free(struct dig *dig);

/* A seeded jumble of every tile and actor, with wires and inputs. */
struct dig dig_at_random(uint32_t seed);

enum { MOST_CLAIMS = 10 };

/* Each claim is a time, a subject and what is so of it:
 *   "5.1 #0: 2,0 right idle"   "5.1 #1: gone"       "5.1 #0.momentum: 1"
 *   "5.1 @3,0: water"          "5.1 clock: 12"      "5.1 outcome: won" */
struct scenario {
    const char *rule;
    const char *map, *things, *inputs;
    const char *claims[MOST_CLAIMS];
};

void scenario_check(const struct scenario *scenario);

#endif
