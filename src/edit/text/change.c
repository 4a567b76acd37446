#include "edit/text/change.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/text/source.h"

/* How many bytes two texts share at each end. */
struct shared_ends {
    size_t front, back;
};

static struct shared_ends shared_ends_of(const char *one, const char *other)
{
    size_t length = strlen(one), other_length = strlen(other);
    size_t shorter = length < other_length ? length : other_length;
    struct shared_ends ends = {0};
    while (ends.front < shorter && one[ends.front] == other[ends.front])
        ends.front++;
    while (ends.front + ends.back < shorter &&
           one[length - 1 - ends.back] == other[other_length - 1 - ends.back])
        ends.back++;
    return ends;
}

static char *copy_middle(const char *text, struct shared_ends ends)
{
    return span_copy((struct text_span){text + ends.front, strlen(text) - ends.front - ends.back});
}

static struct text_change change_within(const char *before, const char *after,
                                        struct shared_ends ends)
{
    return (struct text_change){ends.front, copy_middle(before, ends), copy_middle(after, ends)};
}

struct text_change text_change_between(const char *before, const char *after)
{
    return change_within(before, after, shared_ends_of(before, after));
}

void text_change_free(struct text_change *change)
{
    free(change->before);
    free(change->after);
}

void text_change_apply(const struct text_change *change, char **text)
{
    source_splice(text, (struct text_span){*text + change->at, strlen(change->before)},
                  change->after);
}

void text_change_revert(const struct text_change *change, char **text)
{
    source_splice(text, (struct text_span){*text + change->at, strlen(change->after)},
                  change->before);
}

/* Widened to whole lines with the line ends on both sides, by which it can be found again. */
static struct text_change change_of_lines(const char *before, const char *after)
{
    struct shared_ends ends = shared_ends_of(before, after);
    size_t length = strlen(before);
    bool is_at_end = ends.front == length;
    if (is_at_end && ends.front > 0)
        ends.front--;
    while (ends.front > 0 && before[--ends.front] != '\n')
        continue;
    while (ends.back > 0 && before[length - ends.back--] != '\n')
        continue;
    return change_within(before, after, ends);
}

/* NULL unless it is there just once. */
static const char *find_once(const char *text, const char *part)
{
    const char *found = *part ? strstr(text, part) : NULL;
    return found && !strstr(found + 1, part) ? found : NULL;
}

static char *carry_over(const char *base, const char *changed, const char *onto)
{
    struct text_change change = change_of_lines(base, changed);
    const char *place = find_once(base, change.before) ? find_once(onto, change.before) : NULL;
    char *merged = place ? must(strdup(onto)) : NULL;
    if (merged) {
        change.at = (size_t)(place - onto);
        text_change_apply(&change, &merged);
    }
    text_change_free(&change);
    return merged;
}

char *text_merge(const char *base, const char *mine, const char *theirs)
{
    if (strcmp(mine, base) == 0 || strcmp(mine, theirs) == 0)
        return must(strdup(theirs));
    if (strcmp(theirs, base) == 0)
        return must(strdup(mine));
    char *merged = carry_over(base, theirs, mine);
    return merged ? merged : carry_over(base, mine, theirs);
}
