/* Splits a line of a C2G script into tokens. */
#ifndef WEASELS_PACKS_C2G_TOKENS_H
#define WEASELS_PACKS_C2G_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum c2g_token_kind { C2G_END, C2G_COMMENT, C2G_STRING, C2G_LABEL, C2G_NUMBER, C2G_WORD, C2G_SIGN };

struct c2g_token {
    enum c2g_token_kind kind;
    const char *text; /* within the line; a string's is without its quotes */
    size_t length;
    int32_t number; /* it stops at INT32_MAX */
};

/* Takes a token off the front of a line, which is UTF-8 with no line end. */
struct c2g_token c2g_token_take(const char **line);

/* Whether it is that word or operator, in any letter case. */
bool c2g_token_is(struct c2g_token token, const char *word);

/* To be freed. */
char *c2g_token_copy(struct c2g_token token);

#endif
