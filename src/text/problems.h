/* What is wrong with files, gathered for the caller to show. */
#ifndef WEASELS_TEXT_PROBLEMS_H
#define WEASELS_TEXT_PROBLEMS_H

#include <stdarg.h>

#include "base/text.h"

enum { PROBLEMS_KEPT = 1000 };

/* Start it zeroed. */
struct problems {
    size_t count;    /* all that were found */
    char **messages; /* the first `kept` of them: "FILE:LINE: cause", safe to print */
    size_t kept, capacity;
    struct problems *warnings; /* takes what is legal but can hardly be meant; or NULL */
};

/* Line 0 stands for the file as a whole, and is left out. */
PRINTF_LIKE(4)
void problems_add(struct problems *problems, const char *path, int32_t line, const char *format,
                  ...);
void problems_add_list(struct problems *problems, const char *path, int32_t line,
                       const char *format, va_list arguments);

/* Adds to `warnings`, if they are wanted. */
PRINTF_LIKE(4)
void problems_warn(struct problems *problems, const char *path, int32_t line, const char *format,
                   ...);

/* The first message, if there is any problem. */
const char *problems_first(const struct problems *problems);

/* Frees the messages, and leaves it ready for more. */
void problems_clear(struct problems *problems);

#endif
