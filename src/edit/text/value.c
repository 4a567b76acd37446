#include "edit/text/value.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "text/paths.h"
#include "text/words.h"

/* Takes one character off the front. */
static bool takes_separator(const char **at)
{
    uint32_t character = text_next(at);
    return character == ',' || ini_is_space(character);
}

static const char *skip(const char *at, const char *end, bool separators)
{
    for (const char *next = at; at < end && takes_separator(&next) == separators;)
        at = next;
    return at;
}

/* The word after this one; or an empty span at its end. */
static struct text_span next_word(const struct ini_line *line, struct text_span word)
{
    const char *end = line->value.start + line->value.length;
    const char *start = skip(word.start + word.length, end, true);
    if (start == end || *start == '#')
        return (struct text_span){word.start + word.length, 0};
    return (struct text_span){start, (size_t)(skip(start, end, false) - start)};
}

struct text_span value_word(const struct ini_line *line, int32_t index)
{
    struct text_span word = next_word(line, (struct text_span){line->value.start, 0});
    for (; index > 0 && word.length > 0; index--)
        word = next_word(line, word);
    return word;
}

int32_t value_word_count(const struct ini_line *line)
{
    int32_t count = 0;
    for (struct text_span word = value_word(line, 0); word.length > 0; word = next_word(line, word))
        count++;
    return count;
}

struct text_span value_words(const struct ini_line *line, int32_t first, int32_t end)
{
    const char *start = value_word(line, first).start;
    struct text_span last = value_word(line, end - 1);
    return (struct text_span){start, end > first ? (size_t)(last.start + last.length - start) : 0};
}

int32_t value_find_word(const struct ini_line *line, int32_t first, const char *const *names)
{
    int32_t index = first;
    for (struct text_span word = value_word(line, first); word.length > 0;
         word = next_word(line, word), index++) {
        char *plain = span_copy_plainly(word);
        bool is_found = names_find(names, plain) >= 0;
        free(plain);
        if (is_found)
            return index;
    }
    return -1;
}

bool value_number(const struct ini_line *line, int32_t index, int32_t *number)
{
    /* Far beyond any level, and small enough that sums of them cannot overflow. */
    enum { LARGEST = 100000000 };
    char *plain = span_copy_plainly(value_word(line, index));
    struct words words;
    words_start(&words, plain);
    *number = words_number(&words, "it", -LARGEST, LARGEST);
    free(plain);
    return !words_failed(&words);
}

void value_set_words(char **text, int32_t line, int32_t first, int32_t end, const char *words)
{
    struct ini_line pair = source_line(*text, line);
    if (value_word(&pair, first).length > 0)
        source_splice(text, value_words(&pair, first, end), words);
    else
        value_insert_word(text, line, first, words);
}

void value_set_number(char **text, int32_t line, int32_t index, int32_t number)
{
    struct ini_line pair = source_line(*text, line);
    int32_t old;
    if (value_number(&pair, index, &old) && old == number)
        return;
    char word[16];
    snprintf(word, sizeof word, "%d", number);
    value_set_words(text, line, index, index + 1, word);
}

void value_insert_word(char **text, int32_t line, int32_t index, const char *word)
{
    struct ini_line pair = source_line(*text, line);
    if (pair.value.length == 0) {
        source_set_value(text, line, word);
        return;
    }
    struct text_span place = value_word(&pair, index);
    char *spaced = must(place.length ? path_format("%s ", word) : path_format(" %s", word));
    source_splice(text, (struct text_span){place.start, 0}, spaced);
    free(spaced);
}

void value_remove_word(char **text, int32_t line, int32_t index)
{
    struct ini_line pair = source_line(*text, line);
    struct text_span word = value_word(&pair, index);
    const char *start = word.start;
    const char *end = word.start + word.length;
    if (index > 0) {
        struct text_span before = value_word(&pair, index - 1);
        start = before.start + before.length;
    } else {
        end = value_word(&pair, 1).start;
    }
    source_splice(text, (struct text_span){start, (size_t)(end - start)}, "");
}
