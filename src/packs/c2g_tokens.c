#include "packs/c2g_tokens.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/must.h"
#include "base/text.h"

#define DIGITS "0123456789"
static const char word_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS;

static const char *skip_spaces(const char *text)
{
    for (const char *next = text; *next; text = next) {
        uint32_t character = text_next(&next);
        if (character > ' ' && character != 0xA0 && character != 0xFEFF)
            break;
    }
    return text;
}

static struct c2g_token read_number(const char *text)
{
    struct c2g_token token = {C2G_NUMBER, text, strspn(text, DIGITS), 0};
    for (size_t i = 0; i < token.length; i++) {
        int64_t grown = 10 * (int64_t)token.number + (text[i] - '0');
        token.number = grown > INT32_MAX ? INT32_MAX : (int32_t)grown;
    }
    return token;
}

/* Only `=` matters here, so the other operators need only be told from it. */
static size_t sign_length(const char *text)
{
    if (strchr("=!<>", text[0]) && text[1] == '=')
        return 2;
    const char *next = text;
    text_next(&next);
    return (size_t)(next - text);
}

static struct c2g_token read_token(const char *text)
{
    if (!*text)
        return (struct c2g_token){C2G_END, text, 0, 0};
    if (*text == ';' || strncmp(text, "//", 2) == 0)
        return (struct c2g_token){C2G_COMMENT, text, strlen(text), 0};
    if (*text == '"')
        return (struct c2g_token){C2G_STRING, text + 1, strcspn(text + 1, "\""), 0};
    if (*text == '#')
        return (struct c2g_token){C2G_LABEL, text + 1, strspn(text + 1, word_letters), 0};
    if (strchr(DIGITS, *text))
        return read_number(text);
    if (strchr(word_letters, *text))
        return (struct c2g_token){C2G_WORD, text, strspn(text, word_letters), 0};
    return (struct c2g_token){C2G_SIGN, text, sign_length(text), 0};
}

struct c2g_token c2g_token_take(const char **line)
{
    struct c2g_token token = read_token(skip_spaces(*line));
    *line = token.text + token.length;
    if (token.kind == C2G_STRING && **line == '"')
        ++*line;
    return token;
}

bool c2g_token_is(struct c2g_token token, const char *word)
{
    return (token.kind == C2G_WORD || token.kind == C2G_SIGN) && token.length == strlen(word) &&
           strncasecmp(token.text, word, token.length) == 0;
}

char *c2g_token_copy(struct c2g_token token)
{
    return must(strndup(token.text, token.length));
}
