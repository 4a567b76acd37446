/* Reads and changes a value a word at a time, however its author spaced it. */
#ifndef WEASELS_EDIT_TEXT_VALUE_H
#define WEASELS_EDIT_TEXT_VALUE_H

#include "edit/text/source.h"

/* The words of a pair's value, from 0, as text/words.h parts them. Past the last, an empty span. */
struct text_span value_word(const struct ini_line *line, int32_t index);
int32_t value_word_count(const struct ini_line *line);

/* The words from `first` up to but not including `end`, with whatever is between them. */
struct text_span value_words(const struct ini_line *line, int32_t first, int32_t end);

/* The first word from `first` on that is among `names`, or -1. */
int32_t value_find_word(const struct ini_line *line, int32_t first, const char *const *names);

/* Whether the word is a whole number, which is then given. */
bool value_number(const struct ini_line *line, int32_t index, int32_t *number);

/* These change one line of `*text`, and keep the separators between its other words. */
void value_set_words(char **text, int32_t line, int32_t first, int32_t end, const char *words);
void value_set_number(char **text, int32_t line, int32_t index, int32_t number);
/* Before that word, or at the end if there is none such. */
void value_insert_word(char **text, int32_t line, int32_t index, const char *word);
void value_remove_word(char **text, int32_t line, int32_t index);

#endif
