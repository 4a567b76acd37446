/* What an expression comes to at a moment. */
#ifndef WEASELS_DEBUG_QUERY_CONDITION_H
#define WEASELS_DEBUG_QUERY_CONDITION_H

#include "debug/query/expression.h"

/* Complains of a comparison that can never hold, such as one with a misspelt state. */
void condition_check_names(const struct expression *condition, const struct sim *sim,
                           struct words *words);

/* No comparison holds of a field of an entity that is gone. */
bool condition_holds(const struct expression *condition, const struct moment *moment);

/* An entity that makes it hold by standing for a `[*]`, or NO_SUBJECT. */
struct subject condition_witness(const struct expression *condition, const struct moment *moment);

/* Visits each path in the comparisons that keep it from holding. */
void condition_visit_culprits(const struct expression *condition, const struct moment *moment,
                              void (*visit)(void *context, const struct path *path), void *context);

/* Of one that is not just a path: a number, true or false, or null if a part of it is missing. */
json_t *expression_to_json(const struct expression *expression, const struct moment *moment);

#endif
