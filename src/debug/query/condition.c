#include "debug/query/condition.h"

#include <math.h>

static void check_name(const struct path *path, const struct term *constant, const struct sim *sim,
                       struct words *words)
{
    struct path_values values = {0};
    path_list_values(path, sim, &values);
    if (names_find(values.names.names, constant->word) >= 0 ||
        (constant->is_numeric && (values.numbers || values.flags)))
        return;
    struct short_text name = path_format_name(path);
    if (values.names.count > 0)
        words_fail(words, "%s is never '%s'; the nearest is '%s'", name.text, constant->word,
                   names_nearest(values.names.names, constant->word));
    else if (values.numbers || values.flags)
        words_fail(words, "%s is never '%s'; it is %s", name.text, constant->word,
                   values.numbers ? "a number" : "true or false");
    else
        words_fail(words, "%s is never '%s' in this level", name.text, constant->word);
}

static bool can_be_number(const struct term *term, const struct sim *sim)
{
    if (term->kind != TERM_PATH)
        return term->kind != TERM_CONSTANT || term->is_numeric;
    struct path_values values = {0};
    path_list_values(&term->path, sim, &values);
    return values.numbers || values.flags;
}

static void check_operands(const struct term *term, const struct term *left,
                           const struct term *right, const struct sim *sim, struct words *words)
{
    bool compares = term->kind == TERM_COMPARISON;
    if (compares && left->kind == TERM_PATH && right->kind == TERM_CONSTANT) {
        check_name(&left->path, right, sim, words);
        return;
    }
    const struct term *named = can_be_number(left, sim) ? right : left;
    bool takes_names = compares && term->comparator->below == term->comparator->above &&
                       !can_be_number(left, sim) && !can_be_number(right, sim);
    if (!can_be_number(named, sim) && !takes_names)
        words_fail(words, "%s is a name, where a number is needed",
                   named->kind == TERM_PATH ? path_format_name(&named->path).text : named->word);
}

void condition_check_names(const struct expression *condition, const struct sim *sim,
                           struct words *words)
{
    const struct term *terms = condition->terms;
    for (const struct term *term = terms; term < terms + condition->count && !words_failed(words);
         term++)
        if (term->kind == TERM_COMPARISON || term->kind == TERM_SUM ||
            term->kind == TERM_DIFFERENCE)
            check_operands(term, &terms[term->left], &terms[term->right], sim, words);
}

struct evaluation {
    const struct term *terms;
    const struct moment *moment;
    int32_t bound[FAMILY_COUNT]; /* whom each `[*]` stands for, or ANYONE */
    struct subject witness;
};

static struct evaluation begin(const struct expression *expression, const struct moment *moment)
{
    struct evaluation evaluation = {expression->terms, moment, .witness = NO_SUBJECT};
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        evaluation.bound[family] = ANYONE;
    return evaluation;
}

/* A constant may be both. One that is neither is missing. */
struct operand {
    bool is_number;
    double number;
    const char *name;
};

static struct operand operand_of(const struct evaluation *evaluation, int32_t index)
{
    const struct term *term = &evaluation->terms[index];
    if (term->kind == TERM_CONSTANT)
        return (struct operand){term->is_numeric, term->number, term->word};
    if (term->kind == TERM_PATH) {
        struct path path = term->path;
        if (path.subject.id == ANYONE)
            path.subject.id = evaluation->bound[path.subject.family];
        struct value value;
        if (!path_read(&path, evaluation->moment, &value))
            return (struct operand){0};
        return (struct operand){value.kind != VALUE_NAME, value_magnitude(value), value.name};
    }
    struct operand left = operand_of(evaluation, term->left);
    struct operand right = operand_of(evaluation, term->right);
    double sum = left.number + (term->kind == TERM_SUM ? right.number : -right.number);
    return (struct operand){left.is_number && right.is_number, value_round(sum), NULL};
}

static bool compare(struct operand left, const struct comparator *comparator, struct operand right)
{
    if (left.is_number && right.is_number) {
        if (left.number == right.number)
            return comparator->equal;
        return left.number < right.number ? comparator->below : comparator->above;
    }
    bool are_present = (left.is_number || left.name) && (right.is_number || right.name);
    bool same = left.name && right.name && text_same(left.name, right.name);
    return are_present && comparator->below == comparator->above && same == comparator->equal;
}

static bool holds(struct evaluation *evaluation, int32_t index);

static bool holds_for_some(struct evaluation *evaluation, int32_t index, enum family family)
{
    const struct sim *sim = evaluation->moment->sim;
    struct roster roster = sim->world->roster(sim, family);
    bool found = false;
    for (size_t i = 0; i < roster.count && !found; i++) {
        evaluation->bound[family] = roster_at(roster, i)->id;
        found = !roster_at(roster, i)->removed && holds(evaluation, index);
    }
    if (found)
        evaluation->witness = (struct subject){family, evaluation->bound[family]};
    evaluation->bound[family] = ANYONE;
    return found;
}

static bool holds(struct evaluation *evaluation, int32_t index)
{
    const struct term *term = &evaluation->terms[index];
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        if (term->binds >> family & 1 && evaluation->bound[family] == ANYONE)
            return holds_for_some(evaluation, index, family);
    switch (term->kind) {
    case TERM_COMPARISON:
        return compare(operand_of(evaluation, term->left), term->comparator,
                       operand_of(evaluation, term->right));
    case TERM_NOT:
        return !holds(evaluation, term->left);
    case TERM_AND:
        return holds(evaluation, term->left) && holds(evaluation, term->right);
    case TERM_OR:
        return holds(evaluation, term->left) || holds(evaluation, term->right);
    default:
        return operand_of(evaluation, term->left).number != 0;
    }
}

bool condition_holds(const struct expression *condition, const struct moment *moment)
{
    struct evaluation evaluation = begin(condition, moment);
    return condition->count == 0 || holds(&evaluation, condition->count - 1);
}

struct subject condition_witness(const struct expression *condition, const struct moment *moment)
{
    struct evaluation evaluation = begin(condition, moment);
    return condition->count > 0 && holds(&evaluation, condition->count - 1) ? evaluation.witness
                                                                            : NO_SUBJECT;
}

struct culprit_hunt {
    struct evaluation evaluation;
    void (*visit)(void *context, const struct path *path);
    void *context;
};

static void visit_paths(struct culprit_hunt *hunt, int32_t index)
{
    if (index == NO_TERM)
        return;
    const struct term *term = &hunt->evaluation.terms[index];
    if (term->kind == TERM_PATH)
        path_visit_each(&term->path, hunt->evaluation.moment->sim, hunt->visit, hunt->context);
    visit_paths(hunt, term->left);
    visit_paths(hunt, term->right);
}

static void visit_unless(struct culprit_hunt *hunt, int32_t index, bool wanted)
{
    const struct term *term = &hunt->evaluation.terms[index];
    if (holds(&hunt->evaluation, index) == wanted)
        return;
    if (term->binds || term->kind == TERM_COMPARISON || term->kind == TERM_FLAG) {
        visit_paths(hunt, index);
    } else if (term->kind == TERM_NOT) {
        visit_unless(hunt, term->left, !wanted);
    } else {
        visit_unless(hunt, term->left, wanted);
        visit_unless(hunt, term->right, wanted);
    }
}

void condition_visit_culprits(const struct expression *condition, const struct moment *moment,
                              void (*visit)(void *context, const struct path *path), void *context)
{
    visit_unless(&(struct culprit_hunt){begin(condition, moment), visit, context},
                 condition->count - 1, true);
}

json_t *expression_to_json(const struct expression *expression, const struct moment *moment)
{
    if (term_is_truth(expression_whole(expression)))
        return json_boolean(condition_holds(expression, moment));
    struct evaluation evaluation = begin(expression, moment);
    struct operand whole = operand_of(&evaluation, expression->count - 1);
    if (!whole.is_number || !isfinite(whole.number))
        return json_null();
    bool is_whole = whole.number == round(whole.number) && fabs(whole.number) < (double)INT64_MAX;
    return is_whole ? json_integer((json_int_t)whole.number) : json_real(whole.number);
}
