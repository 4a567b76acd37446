#include "base/text.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/geometry.h"

/* How many bytes follow a lead byte. */
static uint32_t trailing_after(uint8_t lead)
{
    if (lead < 0xE0)
        return 1;
    return lead < 0xF0 ? 2 : 3;
}

/* The least character that takes this many trailing bytes. */
static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};

uint32_t text_next(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return TEXT_INVALID;

    uint32_t trailing = trailing_after(bytes[0]);
    uint32_t character = bytes[0] & (0x3FU >> trailing);
    for (uint32_t i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return TEXT_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[trailing] || character >= TEXT_INVALID || surrogate)
        return TEXT_INVALID;
    *text += trailing;
    return character;
}

bool text_is_utf8(const char *text)
{
    while (*text)
        if (text_next(&text) == TEXT_INVALID)
            return false;
    return true;
}

struct character_text text_encode(uint32_t character)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    assert(character < TEXT_INVALID);
    struct character_text encoded = {""};
    size_t trailing = COUNT_OF(smallest) - 1;
    while (character < smallest[trailing])
        trailing--;
    for (size_t i = trailing; i > 0; i--, character >>= 6)
        encoded.text[i] = (char)(0x80 | (character & 0x3F));
    encoded.text[0] = (char)(leads[trailing] | character);
    return encoded;
}

bool text_is_control(uint32_t character)
{
    bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders ||
           character >= TEXT_INVALID;
}

void text_disarm(char *text)
{
    const char *next = text;
    while (*next) {
        const char *start = next;
        uint32_t character = text_next(&next);
        if (text_is_control(character))
            *text++ = character == '\t' ? ' ' : '?';
        else
            while (start < next)
                *text++ = *start++;
    }
    *text = '\0';
}

void text_append_list(char *buffer, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(buffer);
    vsnprintf(buffer + used, size - used, format, arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append_list(buffer, size, format, arguments);
    va_end(arguments);
}

uint8_t text_lower(char letter)
{
    uint8_t byte = (uint8_t)letter;
    return (uint8_t)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

const char *text_article(const char *word)
{
    return word[0] && strchr("aeiou", text_lower(word[0])) ? "an" : "a";
}

bool text_same(const char *a, const char *b)
{
    for (; text_lower(*a) == text_lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    size_t ending_length = strlen(ending);
    return length >= ending_length && text_same(text + length - ending_length, ending);
}

int32_t names_find(const char *const *names, const char *name)
{
    for (int32_t i = 0; names[i]; i++)
        if (text_same(names[i], name))
            return i;
    return -1;
}

int32_t names_count(const char *const *names)
{
    int32_t count = 0;
    while (names[count])
        count++;
    return count;
}

/* Levenshtein distance between the words' beginnings, which is all that a suggestion needs. */
static int32_t edit_distance(const char *a, const char *b)
{
    enum { COMPARED = 32 };
    int32_t row[COMPARED + 1];
    int32_t b_length = (int32_t)strnlen(b, COMPARED);
    for (int32_t j = 0; j <= COMPARED; j++)
        row[j] = j;
    for (int32_t i = 0; i < COMPARED && a[i]; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t j = 1; j <= b_length; j++) {
            int32_t replaced = text_lower(a[i]) == text_lower(b[j - 1]) ? diagonal : diagonal + 1;
            diagonal = row[j];
            row[j] = min32(replaced, min32(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

const char *names_nearest(const char *const *names, const char *name)
{
    const char *nearest = names[0];
    int32_t least = INT32_MAX;
    for (; *names; names++) {
        int32_t distance = edit_distance(*names, name);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}

void names_append(char *buffer, size_t size, const char *const *names)
{
    for (size_t i = 0; names[i]; i++) {
        const char *separator = names[i + 1] ? ", " : " or ";
        text_append(buffer, size, "%s%s", i ? separator : "", names[i]);
    }
}
