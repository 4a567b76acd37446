#include "text/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char separators[] = " \t,";

static void skip_separators(struct words *words)
{
    words->rest += strspn(words->rest, separators);
    if (*words->rest == '#')
        words->rest += strlen(words->rest);
}

void words_start(struct words *words, const char *text)
{
    words->rest = text;
    words->word[0] = '\0';
    words->complaint[0] = '\0';
    skip_separators(words);
}

bool words_failed(const struct words *words)
{
    return words->complaint[0] != '\0';
}

bool words_remain(const struct words *words)
{
    return *words->rest && !words_failed(words);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *after_sign(const char *text)
{
    return *text == '-' || *text == '+' ? text + 1 : text;
}

bool words_number_follows(const struct words *words)
{
    return words_remain(words) && is_digit(*after_sign(words->rest));
}

void words_fail(struct words *words, const char *format, ...)
{
    if (words_failed(words))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->complaint, sizeof words->complaint, format, arguments);
    va_end(arguments);
}

static const char *take(struct words *words, size_t length, const char *what)
{
    if (length == 0)
        words_fail(words, "%s is missing", what);
    if (length >= WORD_SIZE)
        words_fail(words, "%s is too long: the limit is %d bytes", what, WORD_SIZE - 1);
    if (words_failed(words))
        length = 0;
    memcpy(words->word, words->rest, length);
    words->word[length] = '\0';
    words->rest += length;
    skip_separators(words);
    return words->word;
}

const char *words_word(struct words *words, const char *what)
{
    return take(words, strcspn(words->rest, separators), what);
}

/* The word times `scale`, rounded, and saturated far beyond 32 bits. No floats, so that a level's
 * figures are the same everywhere. */
static bool scan_number(const char *text, int32_t scale, int64_t *number, bool *whole)
{
    bool negative = *text == '-';
    text = after_sign(text);
    bool any = is_digit(*text);
    int64_t units = 0;
    for (; is_digit(*text); text++)
        units = units > UINT32_MAX ? units : units * 10 + (*text - '0');

    int64_t above = 0;
    int64_t below = 1;
    if (*text == '.')
        text++;
    for (; is_digit(*text); text++) {
        any = true;
        if (below < 1000000000) {
            above = above * 10 + (*text - '0');
            below *= 10;
        }
    }
    *number = (units * scale + (above * scale + below / 2) / below) * (negative ? -1 : 1);
    *whole = above == 0;
    return any && !*text;
}

static void append_scaled(char *text, size_t size, int32_t number, int32_t scale)
{
    text_append(text, size, "%s%" PRIdMAX, number < 0 ? "-" : "", imaxabs(number) / scale);
    int64_t millionths = (imaxabs(number) % scale * 1000000 + scale / 2) / scale;
    if (millionths == 0)
        return;
    text_append(text, size, ".%06" PRId64, millionths);
    for (size_t end = strlen(text) - 1; text[end] == '0'; end--)
        text[end] = '\0';
}

int32_t words_decimal(struct words *words, const char *what, int32_t scale, int32_t low,
                      int32_t high)
{
    int64_t number;
    bool whole;
    bool read = scan_number(words_word(words, what), scale, &number, &whole);
    if (read && (whole || scale > 1) && number >= low && number <= high)
        return (int32_t)number;

    char range[64] = "";
    append_scaled(range, sizeof range, low, scale);
    text_append(range, sizeof range, " to ");
    append_scaled(range, sizeof range, high, scale);
    words_fail(words, "%s must be a %snumber from %s, not '%.40s'", what, scale > 1 ? "" : "whole ",
               range, words->word);
    return low;
}

int32_t words_number(struct words *words, const char *what, int32_t low, int32_t high)
{
    return words_decimal(words, what, 1, low, high);
}

int32_t words_choice(struct words *words, const char *what, const char *const *names)
{
    bool missing = !words_remain(words);
    int32_t index = missing ? -1 : names_find(names, words_word(words, what));
    if (index >= 0)
        return index;
    char list[COMPLAINT_SIZE] = "";
    names_append(list, sizeof list, names);
    if (missing)
        words_fail(words, "%s is missing; it must be %s", what, list);
    else
        words_fail(words, "%s cannot be '%.40s'; it must be %s", what, words->word, list);
    return 0;
}

bool words_yes_or_no(struct words *words, const char *what)
{
    enum answer { NO, YES };
    static const char *const usual[] = {[NO] = "no", [YES] = "yes", NULL};
    if (words_optional(words, (const char *const[]){"true", "on", "1", NULL}) >= 0)
        return true;
    if (words_optional(words, (const char *const[]){"false", "off", "0", NULL}) >= 0)
        return false;
    return words_choice(words, what, usual) == YES;
}

int32_t words_optional(struct words *words, const char *const *names)
{
    if (!words_remain(words))
        return -1;
    const char *before = words->rest;
    int32_t index = names_find(names, words_word(words, "a word"));
    if (index < 0)
        words->rest = before;
    return index;
}

bool words_accept(struct words *words, const char *word)
{
    return words_optional(words, (const char *const[]){word, NULL}) >= 0;
}

const char *words_rest(struct words *words)
{
    const char *rest = words->rest;
    words->rest += strlen(rest);
    return rest;
}

const char *words_file_name(struct words *words, const char *what)
{
    const char *text = words->rest;
    const char *close = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    if (close) {
        words->rest++;
        take(words, (size_t)(close - text - 1), what);
        words->rest = close + 1;
        skip_separators(words);
        return words->word;
    }
    /* The name ends with the last word that has a letter in it. */
    size_t length = 0;
    for (const char *at = text; *at && *at != '#'; at += strspn(at, separators)) {
        size_t word_length = strcspn(at, separators);
        if (length == 0 || strspn(at, "+-.0123456789") < word_length)
            length = (size_t)(at - text) + word_length;
        at += word_length;
    }
    return take(words, length, what);
}

bool words_end(struct words *words)
{
    if (words_remain(words))
        words_fail(words, "'%.40s' is one word too many", words_word(words, "a word"));
    return !words_failed(words);
}

bool words_finish(struct words *words, const struct entry *entry)
{
    return words_end(words) || entry_fail(entry, "%s: %s", entry->key, words->complaint);
}
