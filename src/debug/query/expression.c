#include "debug/query/expression.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/table.h"

const char *const join_names[] = {"and", "or", NULL};

static const struct comparator comparators[] = {
    {"==", .equal = true}, {"!=", .below = true, .above = true},
    {"<", .below = true},  {"<=", .below = true, .equal = true},
    {">", .above = true},  {">=", .equal = true, .above = true},
};

/* After a complaint it goes on harmlessly: every term is then the first. */
struct parser {
    struct words *words;
    const struct sim *sim;
    struct expression *expression;
};

static struct term *term_at(const struct parser *parser, int32_t index)
{
    return &parser->expression->terms[index];
}

static int32_t add_term(struct parser *parser, struct term term)
{
    if (parser->expression->count == MOST_TERMS)
        words_fail(parser->words, "that is too long: the limit is %d values and operators",
                   MOST_TERMS);
    if (words_failed(parser->words))
        return 0;
    *term_at(parser, parser->expression->count) = term;
    return parser->expression->count++;
}

static int32_t add_operation(struct parser *parser, enum term_kind kind, int32_t left,
                             int32_t right)
{
    return add_term(parser, (struct term){kind, left, .right = right});
}

static void spell(struct parser *parser, const char *text)
{
    text_append(parser->expression->text, sizeof parser->expression->text, "%s", text);
}

/* Takes the next word if it is either spelling. */
static bool accept(struct parser *parser, const char *word, const char *symbol)
{
    return words_accept(parser->words, word) || words_accept(parser->words, symbol);
}

static struct path_values values_of(const struct parser *parser, int32_t index)
{
    struct path_values values = {0};
    if (term_at(parser, index)->kind == TERM_PATH && !words_failed(parser->words))
        path_list_values(&term_at(parser, index)->path, parser->sim, &values);
    return values;
}

static int32_t add_constant(struct parser *parser, size_t length)
{
    static const char *const truths[] = {"true", "yes", "on", NULL};
    static const char *const falsehoods[] = {"false", "no", "off", NULL};
    struct term term = {TERM_CONSTANT, NO_TERM, .right = NO_TERM};
    snprintf(term.word, sizeof term.word, "%.*s", (int)length, parser->words->rest);
    words_start(parser->words, parser->words->rest + length);
    char *rest;
    term.number = strtod(term.word, &rest);
    term.is_numeric = !*rest && isfinite(term.number);
    bool is_true = names_find(truths, term.word) >= 0;
    if (is_true || names_find(falsehoods, term.word) >= 0) {
        term.is_numeric = true;
        term.number = is_true ? 1 : 0;
    }
    spell(parser, term.word);
    return add_term(parser, term);
}

/* Of the number that the text begins with, or 0. A sign after it begins the next term. */
static size_t number_length(const char *text)
{
    char *rest;
    double number = strtod(text, &rest);
    return isfinite(number) && strchr(" \t,+-", *rest) ? (size_t)(rest - text) : 0;
}

static int32_t parse_either(struct parser *parser);
static int32_t parse_operand(struct parser *parser, const struct path_values *compared);

static int32_t as_number(struct parser *parser, int32_t index, const char *operation)
{
    const struct term *term = term_at(parser, index);
    if (term_is_truth(term))
        words_fail(parser->words, "%s needs a number, not a condition", operation);
    else if (term->kind == TERM_CONSTANT && !term->is_numeric)
        words_fail(parser->words, "%s needs a number, not '%s'", operation, term->word);
    return index;
}

static int32_t parse_negative(struct parser *parser)
{
    words_start(parser->words, parser->words->rest + 1);
    spell(parser, "-");
    int32_t zero =
        add_term(parser, (struct term){TERM_CONSTANT, NO_TERM, NO_TERM, .is_numeric = true});
    int32_t operand = as_number(parser, parse_operand(parser, NULL), "-");
    return add_operation(parser, TERM_DIFFERENCE, zero, operand);
}

static int32_t parse_bracket(struct parser *parser)
{
    spell(parser, "(");
    int32_t inside = parse_either(parser);
    if (!words_accept(parser->words, ")"))
        words_fail(parser->words, "a bracket is not closed");
    spell(parser, ")");
    return inside;
}

/* `compared` is what the other side can hold, or NULL where no name may stand. Its names come
 * before paths, since a phase is called `outcome`. */
static int32_t parse_operand(struct parser *parser, const struct path_values *compared)
{
    struct words *words = parser->words;
    struct words ahead = *words;
    const char *word = words_word(&ahead, compared ? "VALUE" : "PATH");
    if (words_failed(&ahead)) {
        words_fail(words, "%s", ahead.complaint);
        return 0;
    }
    enum path_root root;
    if (compared && names_find(compared->names.names, word) >= 0)
        return add_constant(parser, strlen(word));
    if (number_length(words->rest) > 0)
        return add_constant(parser, number_length(words->rest));
    if (words_accept(words, "("))
        return parse_bracket(parser);
    if (*word == '-')
        return parse_negative(parser);
    if (compared && !path_root_find(word, &root))
        return add_constant(parser, strlen(word));

    struct path path = path_parse(words, parser->sim->world);
    spell(parser, path_format_name(&path).text);
    return add_term(parser, (struct term){TERM_PATH, NO_TERM, NO_TERM, .path = path});
}

static int32_t parse_sum(struct parser *parser, const struct path_values *compared)
{
    struct words *words = parser->words;
    int32_t sum = parse_operand(parser, compared);
    while (words_remain(words) && strchr("+-", *words->rest)) {
        bool adds = *words->rest == '+';
        words_start(words, words->rest + 1);
        spell(parser, adds ? " + " : " - ");
        as_number(parser, sum, adds ? "+" : "-");
        int32_t next = as_number(parser, parse_operand(parser, NULL), adds ? "+" : "-");
        sum = add_operation(parser, adds ? TERM_SUM : TERM_DIFFERENCE, sum, next);
    }
    return sum;
}

static int32_t as_value(struct parser *parser, int32_t index, const struct comparator *comparator)
{
    const struct term *term = term_at(parser, index);
    if (term->kind == TERM_PATH && term->path.root == ROOT_WORLD && !term->path.field)
        words_fail(parser->words, "name one of the world's fields; 'print world' lists them");
    bool orders = comparator->below != comparator->above;
    return orders || term_is_truth(term) ? as_number(parser, index, comparator->name) : index;
}

static int32_t parse_comparison(struct parser *parser)
{
    struct words *words = parser->words;
    int32_t left = parse_sum(parser, NULL);
    if (!words_remain(words) || !strchr("=!<>", *words->rest))
        return left;
    const struct comparator *comparator =
        &comparators[words_accept(words, "=") ? 0
                                              : words_choice(words, "OP", ROW_NAMES(comparators))];
    spell(parser, " ");
    spell(parser, comparator->name);
    spell(parser, " ");
    struct path_values compared = values_of(parser, as_value(parser, left, comparator));
    int32_t right = as_value(parser, parse_sum(parser, &compared), comparator);
    return add_term(parser, (struct term){TERM_COMPARISON, left, right, .comparator = comparator});
}

/* A flag is a condition by itself. */
static int32_t as_truth(struct parser *parser, int32_t index)
{
    if (term_is_truth(term_at(parser, index)))
        return index;
    if (!values_of(parser, index).flags)
        words_choice(parser->words, "OP", ROW_NAMES(comparators));
    return add_operation(parser, TERM_FLAG, index, NO_TERM);
}

static int32_t parse_negation(struct parser *parser)
{
    if (!accept(parser, "not", "!"))
        return parse_comparison(parser);
    spell(parser, "not ");
    return add_operation(parser, TERM_NOT, as_truth(parser, parse_negation(parser)), NO_TERM);
}

static int32_t parse_both(struct parser *parser)
{
    int32_t both = parse_negation(parser);
    while (accept(parser, "and", "&&")) {
        spell(parser, " and ");
        both = as_truth(parser, both);
        both = add_operation(parser, TERM_AND, both, as_truth(parser, parse_negation(parser)));
    }
    return both;
}

static int32_t parse_either(struct parser *parser)
{
    int32_t either = parse_both(parser);
    while (accept(parser, "or", "||")) {
        spell(parser, " or ");
        either = as_truth(parser, either);
        either = add_operation(parser, TERM_OR, either, as_truth(parser, parse_both(parser)));
    }
    return either;
}

static int32_t count_wildcards(const struct expression *expression, int32_t index,
                               enum family family)
{
    if (index == NO_TERM)
        return 0;
    const struct term *term = &expression->terms[index];
    if (term->kind == TERM_PATH)
        return subject_same(term->path.subject, (struct subject){family, ANYONE}) ? 1 : 0;
    return count_wildcards(expression, term->left, family) +
           count_wildcards(expression, term->right, family);
}

/* A term comes after its parts, so the first that will do is the smallest. */
static void bind_wildcards(struct parser *parser, enum family family)
{
    struct expression *expression = parser->expression;
    int32_t uses = count_wildcards(expression, expression->count - 1, family);
    if (uses == 0 || expression_path(expression))
        return;
    for (int32_t i = 0; i < expression->count; i++)
        if (term_is_truth(term_at(parser, i)) && count_wildcards(expression, i, family) == uses) {
            term_at(parser, i)->binds |= UINT32_C(1) << family;
            return;
        }
    words_fail(parser->words, "%s[*] can stand only alone or in a condition", family_names[family]);
}

static void parse_whole(struct words *words, const struct sim *sim, struct expression *expression,
                        bool is_condition)
{
    *expression = (struct expression){0};
    struct parser parser = {words, sim, expression};
    int32_t whole = parse_either(&parser);
    if (is_condition)
        as_truth(&parser, whole);
    if (words_accept(words, ")"))
        words_fail(words, "a bracket is closed that was not opened");
    if (words_remain(words) && term_is_truth(expression_whole(expression)))
        words_fail(words, "comparisons are joined by 'and' or 'or', not '%.40s'",
                   words_word(words, "a word"));
    for (enum family family = 0; family < FAMILY_COUNT && words_end(words); family++)
        bind_wildcards(&parser, family);
    text_disarm(expression->text);
}

void expression_parse(struct words *words, const struct sim *sim, struct expression *expression)
{
    parse_whole(words, sim, expression, false);
}

void condition_parse(struct words *words, const struct sim *sim, struct expression *condition)
{
    parse_whole(words, sim, condition, true);
}
