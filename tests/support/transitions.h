/* Shows that every edge of a field's machine fires, from each of its source states. */
#ifndef WEASELS_TESTS_TRANSITIONS_H
#define WEASELS_TESTS_TRANSITIONS_H

#include "sim/machine.h"
#include "support/suite.h"

/* A level and its inputs, in which the entity with id 0, or any object, takes that transition. A
 * row is only text, so nothing but the simulation can cause it. */
struct transition_row {
    const char *from, *cause, *to;
    const char *level, *inputs;
};

/* Adds a test that plays each row, and one that fails unless every source state of every edge has
 * a row. A program calls it once. */
void add_transition_tests(struct suite *suite, const struct machine *machine,
                          const struct transition_row *rows, size_t count);

#endif
