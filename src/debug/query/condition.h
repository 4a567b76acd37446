/* PATH OP VALUE, joined by `and` or `or`. `and` binds tighter. */
#ifndef WEASELS_DEBUG_QUERY_CONDITION_H
#define WEASELS_DEBUG_QUERY_CONDITION_H

#include "debug/query/value.h"
#include "naming/path.h"

enum { MOST_COMPARISONS = 16 };

enum comparator {
    IS_EQUAL,
    IS_UNEQUAL,
    IS_LESS,
    IS_AT_MOST,
    IS_MORE,
    IS_AT_LEAST,
    COMPARATOR_COUNT
};

enum join { JOIN_AND, JOIN_OR, JOIN_COUNT };

extern const char *const join_names[];

struct comparison {
    bool after_or;
    struct path path;
    enum comparator comparator;
    char word[48]; /* VALUE, as written */
    bool numeric;
    double number;
};

/* With no comparisons it always holds. */
struct condition_test {
    struct comparison comparisons[MOST_COMPARISONS];
    size_t count;
};

/* Takes all the words that are left. */
void condition_parse(struct words *words, const struct world *world, struct condition_test *test);

/* Complains of a VALUE that its path can never hold, such as a misspelt state. */
void condition_check_names(const struct condition_test *test, const struct sim *sim,
                           struct words *words);

/* Nothing holds of a field of an entity that is gone. */
bool comparison_holds(const struct comparison *comparison, const struct moment *moment);
bool condition_holds(const struct condition_test *test, const struct moment *moment);

/* Appends it as it would be written. */
void condition_append(const struct condition_test *test, char *buffer, size_t size);

#endif
