#include "debug/commands/input_range.h"

#include <stdio.h>
#include <string.h>

static size_t parse_number(struct words *words, struct input_span inputs, const char *what,
                           size_t lowest)
{
    if (inputs.count == 0)
        words_fail(words, "the run has no inputs");
    return (size_t)words_number(words, what, (int32_t)lowest + 1, (int32_t)inputs.count) - 1;
}

size_t input_index_parse(struct words *words, struct input_span inputs)
{
    return parse_number(words, inputs, "N", 0);
}

struct input_range input_range_parse(struct words *words, struct input_span inputs)
{
    size_t length = strcspn(words->rest, " \t,-");
    if (length == 0 || words->rest[length] != '-')
        return (struct input_range){input_index_parse(words, inputs), 1};

    char ends[WORD_SIZE];
    snprintf(ends, sizeof ends, "%s", words_word(words, "A-B"));
    if (words_failed(words))
        return (struct input_range){0};
    ends[length] = ' ';
    struct words parts;
    words_start(&parts, ends);
    size_t first = parse_number(&parts, inputs, "A", 0);
    size_t last =
        words_remain(&parts) ? parse_number(&parts, inputs, "B", first) : inputs.count - 1;
    if (!words_end(&parts))
        words_fail(words, "%s", parts.complaint);
    return (struct input_range){first, last - first + 1};
}

struct short_text input_range_format(struct input_range range)
{
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "%zu", range.first + 1);
    if (range.count > 1)
        text_append(words.text, sizeof words.text, "-%zu", range.first + range.count);
    return words;
}
