/* Changes INI text a line or a value at a time. Every other byte stays as it was. */
#ifndef WEASELS_EDIT_TEXT_SOURCE_H
#define WEASELS_EDIT_TEXT_SOURCE_H

#include "text/ini_line.h"

/* A KEY = VALUE line or a heading, and the section that it is in. */
struct source_entry {
    struct ini_line line;
    char section[64], key[64]; /* in lower case; a heading has an empty key */
};

/*     for (struct source_entry entry = source_entries(text); source_entry_next(&entry);) */
struct source_entry source_entries(const char *text);
bool source_entry_next(struct source_entry *entry);

/* Whether it is a pair in that section, with that key, or with any if `key` is NULL. */
bool source_entry_is(const struct source_entry *entry, const char *section, const char *key);

/* Lines count from 1. Each of these gives one whose number is 0 if there is none such. */
struct ini_line source_line(const char *text, int32_t number);
/* The last pair, which is the one that counts. */
struct ini_line source_find(const char *text, const char *section, const char *key);

int32_t source_line_count(const char *text);

/* A line without its line end or any byte-order mark. */
struct text_span source_content(const struct ini_line *line);

/* Empty for a last line that has none. */
struct text_span source_line_end(const struct ini_line *line);

static inline struct text_span span_from(const char *start, const char *end)
{
    return (struct text_span){start, (size_t)(end - start)};
}

/* Copies, to be freed: as it was written, and as it is meant (see ini_copy_plainly). */
char *span_copy(struct text_span span);
char *span_copy_plainly(struct text_span span);

/* Replaces a part of `*text`, which is freed and made anew. So do all that follow. */
void source_splice(char **text, struct text_span part, const char *with);

/* These are for a line that is there. */
void source_set_value(char **text, int32_t line, const char *value);
void source_set_key(char **text, int32_t line, const char *key);
void source_set_content(char **text, int32_t line, const char *content);
void source_swap(char **text, int32_t one, int32_t other);
void source_remove(char **text, int32_t line);

/* The new line follows line `after`, which is 0 for the top. */
void source_insert(char **text, int32_t after, const char *content);

/* Adds a pair in the style of its neighbour, at the end of a section that is made if need be, and
 * gives its line. */
int32_t source_add(char **text, const char *section, const char *key, const char *value);

/* Changes the pair, or adds it. A NULL value removes every such pair. */
void source_set(char **text, const char *section, const char *key, const char *value);

#endif
