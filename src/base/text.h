/* UTF-8 text and lists of names, independent of the locale. */
#ifndef WEASELS_BASE_TEXT_H
#define WEASELS_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum { TEXT_INVALID = 0x110000 };

/* Takes one character off the front. A byte that is not UTF-8 gives TEXT_INVALID. */
uint32_t text_next(const char **text);
bool text_is_utf8(const char *text);

struct short_text {
    char text[96];
};

struct character_text {
    char text[5];
};

/* The UTF-8 of a character that is below TEXT_INVALID. */
struct character_text text_encode(uint32_t character);

/* Whether a terminal would obey the character instead of showing it. */
bool text_is_control(uint32_t character);

/* Makes text safe to print, in place: tabs become spaces; controls and bad bytes become '?'. */
void text_disarm(char *text);

/* Appends to the string in `buffer`, cutting it short if it does not fit. */
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);
void text_append_list(char *buffer, size_t size, const char *format, va_list arguments);

/* Only ASCII letters have a case here. */
uint8_t text_lower(char letter);

/* "a" or "an", by its first letter. */
const char *text_article(const char *word);

/* These ignore letter case. */
bool text_same(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);

/* A list of names ends with NULL. Finding ignores case and gives -1 for a stranger. */
int32_t names_find(const char *const *names, const char *name);
int32_t names_count(const char *const *names);
const char *names_nearest(const char *const *names, const char *name);

/* Appends "a, b or c". */
void names_append(char *buffer, size_t size, const char *const *names);

#endif
