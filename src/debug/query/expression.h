/* Paths and constants, with + and -, comparisons, `not`, `and`, `or` and brackets. */
#ifndef WEASELS_DEBUG_QUERY_EXPRESSION_H
#define WEASELS_DEBUG_QUERY_EXPRESSION_H

#include "debug/query/value.h"
#include "naming/path.h"

enum { MOST_TERMS = 96, LONGEST_EXPRESSION = 2000 };

enum term_kind {
    TERM_CONSTANT,
    TERM_PATH,
    TERM_SUM,
    TERM_DIFFERENCE,
    /* The rest are true or false. */
    TERM_FLAG, /* its left is a path */
    TERM_COMPARISON,
    TERM_NOT,
    TERM_AND,
    TERM_OR,
};

struct comparator {
    const char *name;
    bool below, equal, above; /* whether it holds when the left is that */
};

struct term {
    enum term_kind kind;
    int32_t left, right; /* earlier terms, or NO_TERM */
    struct path path;
    const struct comparator *comparator;
    char word[48]; /* a constant, as written */
    bool is_numeric;
    double number;
    /* A bit for each family whose `[*]` stands for one entity throughout this term: it is the
     * smallest true or false one that holds every use of it. */
    uint32_t binds;
};

enum { NO_TERM = -1 };

/* The last term is the whole. A zeroed one is a condition that always holds. */
struct expression {
    struct term terms[MOST_TERMS];
    int32_t count;
    char text[LONGEST_EXPRESSION]; /* as it would be written; safe to print */
};

static inline bool term_is_truth(const struct term *term)
{
    return term->kind >= TERM_FLAG;
}

static inline const struct term *expression_whole(const struct expression *expression)
{
    return &expression->terms[expression->count - 1];
}

/* NULL unless it is nothing but a path. */
static inline const struct path *expression_path(const struct expression *expression)
{
    return expression->count == 1 && expression->terms->kind == TERM_PATH ? &expression->terms->path
                                                                          : NULL;
}

extern const char *const join_names[];

/* Both take all the words that are left. The second must be true or false. */
void expression_parse(struct words *words, const struct sim *sim, struct expression *expression);
void condition_parse(struct words *words, const struct sim *sim, struct expression *condition);

#endif
