#include "text/problems.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "text/paths.h"

enum { CAUSE_SIZE = 1024 };

static size_t trailing_bytes(const char *text)
{
    size_t count = 0;
    while (((uint8_t)text[count] & 0xC0) == 0x80)
        count++;
    return count;
}

/* A quotation is cut at so many bytes, which may be within a character. */
static void drop_split_characters(char *message)
{
    char *to = message;
    for (const char *from = message; *from;) {
        const char *start = from;
        if (text_next(&from) == TEXT_INVALID && from[trailing_bytes(from)] == '\'')
            from += trailing_bytes(from);
        else
            while (start < from)
                *to++ = *start++;
    }
    *to = '\0';
}

void problems_add_list(struct problems *problems, const char *path, int32_t line,
                       const char *format, va_list arguments)
{
    problems->count++;
    if (problems->kept == PROBLEMS_KEPT)
        return;
    char **messages = array_reserve(problems->messages, &problems->capacity, problems->kept + 1,
                                    sizeof *messages);
    if (!messages)
        return;
    problems->messages = messages;

    char cause[CAUSE_SIZE];
    vsnprintf(cause, sizeof cause, format, arguments);
    char *message = line ? path_format("%s:%" PRId32 ": %s", path, line, cause)
                         : path_format("%s: %s", path, cause);
    if (!message)
        return;
    drop_split_characters(message + strlen(path));
    text_disarm(message);
    messages[problems->kept++] = message;
}

void problems_add(struct problems *problems, const char *path, int32_t line, const char *format,
                  ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(problems, path, line, format, arguments);
    va_end(arguments);
}

void problems_warn(struct problems *problems, const char *path, int32_t line, const char *format,
                   ...)
{
    if (!problems->warnings)
        return;
    char cause[CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problems_add(problems->warnings, path, line, "warning: %s", cause);
}

const char *problems_first(const struct problems *problems)
{
    return problems->kept ? problems->messages[0] : "out of memory";
}

void problems_clear(struct problems *problems)
{
    for (size_t i = 0; i < problems->kept; i++)
        free(problems->messages[i]);
    free(problems->messages);
    *problems = (struct problems){0};
}
