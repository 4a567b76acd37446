/* Runs of small grid levels, and claims about them. */
#ifndef WEASELS_TESTS_SUPPORT_SCENARIOS_H
#define WEASELS_TESTS_SUPPORT_SCENARIOS_H

#include <stdio.h>

#include "formats/replay_file.h"
#include "sim/sim.h"

struct dig {
    struct level *level;
    struct replay *replay;
    struct sim *sim;
};

/* `inputs` parts its lines with ';', and leaves out each "=": "1 hold up; 2.1 swap". */
struct dig dig_from_text(const char *level, const char *inputs);
void dig_free(struct dig *dig);

/* Writes the first of such lines as INI, and returns those that follow. */
const char *write_first_entry(FILE *out, const char *lines);

enum { MOST_CLAIMS = 10 };

/* Each claim is a time, a subject and what is so of it:
 *   "5.1 #0: 2,0 right idle"   "5.1 #1: gone"       "5.1 #0.momentum: 1"
 *   "5.1 @3,0: water"          "5.1 clock: 12"      "5.1 outcome: won"
 *   "5.1 @3,0.item: bomb"      "5.1 #0.keys: 1 0 0 2"
 * It is false if the level has ended before that time. */
struct scenario {
    const char *rule;
    const char *map, *things, *inputs;
    const char *claims[MOST_CLAIMS];
};

/* Runs it through the scenario's claims, and frees it. */
void dig_check(struct dig dig, const struct scenario *scenario);

/* The facts, probes and transitions that actor 0 reports on the frame of that time. */
struct story {
    const char *map, *things, *inputs;
    const char *time, *text;
};

/* Runs it to the story's time, and frees it. */
void dig_check_story(struct dig dig, const struct story *story);

#endif
