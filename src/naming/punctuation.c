#include "naming/punctuation.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

static bool is_letter(char character)
{
    return isalpha((unsigned char)character) || character == '_';
}

/* Whether the word that ends at `end` holds a number, so that a hyphen after it subtracts. */
static bool ends_quantity(const char *text, const char *end)
{
    const char *start = end;
    while (start > text && (is_letter(start[-1]) || isdigit((unsigned char)start[-1])))
        start--;
    size_t length = (size_t)(end - start);
    if (start > text && start[-1] == '.')
        return length > 0 && is_letter(*start);
    return (length == strlen("tic") && strncasecmp(start, "tic", length) == 0) ||
           (length == strlen("frame") && strncasecmp(start, "frame", length) == 0);
}

void punctuation_spread(const char *text, char *spread)
{
    bool in_comparator = false;
    for (const char *at = text; *at; at++) {
        bool is_comparator = strchr("=!<>", *at) != NULL;
        bool is_bracket = *at == '(' || *at == ')';
        bool is_sign = (*at == '+' || *at == '-') && ends_quantity(text, at);
        if (is_comparator != in_comparator || is_bracket || is_sign)
            *spread++ = ' ';
        in_comparator = is_comparator;
        bool parts = strchr("[]\"'", *at) || (*at == '.' && is_letter(at[1]));
        *spread++ = (char)(parts ? ' ' : *at);
        if (is_bracket)
            *spread++ = ' ';
    }
    *spread = '\0';
}
