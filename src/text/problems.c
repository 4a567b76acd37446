#include "text/problems.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "text/paths.h"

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

    char cause[1024];
    vsnprintf(cause, sizeof cause, format, arguments);
    char *message = line ? path_format("%s:%" PRId32 ": %s", path, line, cause)
                         : path_format("%s: %s", path, cause);
    if (!message)
        return;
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
