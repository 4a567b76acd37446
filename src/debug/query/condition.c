#include "debug/query/condition.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/table.h"

/* Whether each holds when the value is below, equal to or above the number. */
TABLE_BEGIN(comparators);
static const struct {
    const char *name;
    bool below, equal, above;
    bool takes_names;
} comparators[] = {
    [ROW(IS_EQUAL)] = {.name = "==", .equal = true, .takes_names = true},
    [ROW(IS_UNEQUAL)] = {.name = "!=", .below = true, .above = true, .takes_names = true},
    [ROW(IS_LESS)] = {.name = "<", .below = true},
    [ROW(IS_AT_MOST)] = {.name = "<=", .below = true, .equal = true},
    [ROW(IS_MORE)] = {.name = ">", .above = true},
    [ROW(IS_AT_LEAST)] = {.name = ">=", .equal = true, .above = true},
};
TABLE_END(comparators, COMPARATOR_COUNT);

const char *const join_names[] = {"and", "or", NULL};
NAMES_END(join_names, JOIN_COUNT);

static void parse_value(struct words *words, struct comparison *comparison)
{
    static const char *const truths[] = {"true", "yes", "on", NULL};
    static const char *const falsehoods[] = {"false", "no", "off", NULL};
    char *word = comparison->word;
    snprintf(word, sizeof comparison->word, "%.47s", words_word(words, "VALUE"));
    char *rest;
    comparison->number = strtod(word, &rest);
    comparison->numeric = rest != word && !*rest && isfinite(comparison->number);
    bool is_true = names_find(truths, word) >= 0;
    if (is_true || names_find(falsehoods, word) >= 0) {
        comparison->numeric = true;
        comparison->number = is_true ? 1 : 0;
    }
    if (!comparison->numeric && !comparators[comparison->comparator].takes_names)
        words_fail(words, "%s needs a number, not '%s'", comparators[comparison->comparator].name,
                   word);
}

static void parse_comparison(struct words *words, const struct world *world,
                             struct comparison *comparison)
{
    comparison->path = path_parse_valued(words, world);
    if (words_accept(words, "="))
        comparison->comparator = IS_EQUAL;
    else
        comparison->comparator = (enum comparator)words_choice(words, "OP", ROW_NAMES(comparators));
    parse_value(words, comparison);
}

void condition_parse(struct words *words, const struct world *world, struct condition_test *test)
{
    test->count = 0;
    do {
        if (test->count == MOST_COMPARISONS) {
            words_fail(words, "a condition may have at most %d comparisons", MOST_COMPARISONS);
            return;
        }
        struct comparison *comparison = &test->comparisons[test->count];
        int32_t join = test->count > 0 ? words_optional(words, join_names) : JOIN_AND;
        test->count++;
        if (join < 0)
            words_fail(words, "comparisons are joined by 'and' or 'or', not '%.40s'",
                       words_word(words, "a word"));
        comparison->after_or = join == JOIN_OR;
        parse_comparison(words, world, comparison);
    } while (words_remain(words));
}

static void check_name(const struct comparison *comparison, const struct sim *sim,
                       struct words *words)
{
    struct path_values values = {0};
    path_list_values(&comparison->path, sim, &values);
    if (names_find(values.names.names, comparison->word) >= 0 ||
        (comparison->numeric && (values.numbers || values.flags)))
        return;
    struct short_text name = path_format_name(&comparison->path);
    if (values.names.count > 0)
        words_fail(words, "%s is never '%s'; the nearest is '%s'", name.text, comparison->word,
                   names_nearest(values.names.names, comparison->word));
    else if (values.numbers || values.flags)
        words_fail(words, "%s is never '%s'; it is %s", name.text, comparison->word,
                   values.numbers ? "a number" : "true or false");
    else
        words_fail(words, "%s is never '%s' in this level", name.text, comparison->word);
}

void condition_check_names(const struct condition_test *test, const struct sim *sim,
                           struct words *words)
{
    for (size_t i = 0; i < test->count && !words_failed(words); i++)
        check_name(&test->comparisons[i], sim, words);
}

static bool compare(double actual, enum comparator comparator, double wanted)
{
    if (actual == wanted)
        return comparators[comparator].equal;
    return actual < wanted ? comparators[comparator].below : comparators[comparator].above;
}

bool comparison_holds(const struct comparison *comparison, const struct moment *moment)
{
    struct value value;
    if (!path_read(&comparison->path, moment, &value))
        return false;
    if (value.kind != VALUE_NAME && comparison->numeric)
        return compare(value_magnitude(value), comparison->comparator, comparison->number);
    bool same = value.kind == VALUE_NAME && text_same(value.name, comparison->word);
    return comparison->comparator == (same ? IS_EQUAL : IS_UNEQUAL);
}

bool condition_holds(const struct condition_test *test, const struct moment *moment)
{
    bool holds = true;
    for (size_t i = 0; i < test->count; i++) {
        const struct comparison *comparison = &test->comparisons[i];
        if (comparison->after_or && holds)
            return true;
        holds = (holds || comparison->after_or) && comparison_holds(comparison, moment);
    }
    return holds;
}

void condition_append(const struct condition_test *test, char *buffer, size_t size)
{
    for (size_t i = 0; i < test->count; i++) {
        const struct comparison *comparison = &test->comparisons[i];
        const char *join = comparison->after_or ? " or " : " and ";
        text_append(buffer, size, "%s%s %s %s", i ? join : "",
                    path_format_name(&comparison->path).text,
                    comparators[comparison->comparator].name, comparison->word);
    }
}
