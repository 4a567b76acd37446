/* Reads a value word by word. Spaces, tabs and commas part words, and a `#` word ends them. */
#ifndef WEASELS_TEXT_WORDS_H
#define WEASELS_TEXT_WORDS_H

#include "text/document.h"

enum { WORD_SIZE = 256 };

/* Room for the longest list of choices: 32 variants with names of the greatest length. */
enum { COMPLAINT_SIZE = 768 };

/* The first failure sticks: later reads give their least value, so check once, at the end. */
struct words {
    const char *rest;
    char word[WORD_SIZE];           /* the last one taken */
    char complaint[COMPLAINT_SIZE]; /* empty while all is well */
};

void words_start(struct words *words, const char *text);
bool words_failed(const struct words *words);
bool words_remain(const struct words *words);

/* Whether the next word begins like a number. */
bool words_number_follows(const struct words *words);

/* `what` names the thing for the complaint: "X", "the width". */
const char *words_word(struct words *words, const char *what);
int32_t words_number(struct words *words, const char *what, int32_t low, int32_t high);
int32_t words_choice(struct words *words, const char *what, const char *const *names);
bool words_yes_or_no(struct words *words, const char *what);

/* A number that may have decimals, times `scale` and rounded. The bounds are scaled too. */
int32_t words_decimal(struct words *words, const char *what, int32_t scale, int32_t low,
                      int32_t high);

/* Takes the next word only if it is among `names`, and gives its index or -1. */
int32_t words_optional(struct words *words, const char *const *names);

/* Takes the next word only if it is this one. */
bool words_accept(struct words *words, const char *word);

/* Takes all that is left, as it stands. */
const char *words_rest(struct words *words);

/* Takes a file name, which may hold spaces or stand in quotes, up to any numbers at the end. */
const char *words_file_name(struct words *words, const char *what);

PRINTF_LIKE(2) void words_fail(struct words *words, const char *format, ...);

/* Complains of any word left over, and says whether all went well. */
bool words_end(struct words *words);

/* words_end, with the complaint added as the entry's problem. */
bool words_finish(struct words *words, const struct entry *entry);

#endif
