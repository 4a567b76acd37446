/* What a command has to say, both to people and to programs. */
#ifndef WEASELS_DEBUG_ENGINE_REPLY_H
#define WEASELS_DEBUG_ENGINE_REPLY_H

#include <jansson.h>
#include <stdarg.h>

#include "base/text.h"

/* In rising order of gravity. */
enum reply_status { REPLY_DONE, REPLY_MET, REPLY_UNMET, REPLY_ERROR };

/* Start it zeroed. */
struct reply {
    enum reply_status status; /* only `expect` is met or unmet */
    json_t *fields;           /* NULL if the line held no command */
    char *text;               /* lines that are safe to print; details are indented */
    size_t length, capacity;
};

static inline bool reply_has_failed(const struct reply *reply)
{
    return reply->status == REPLY_UNMET || reply->status == REPLY_ERROR;
}

/* Takes over the value. */
void reply_set(struct reply *reply, const char *key, json_t *value);

/* Adds one line. */
PRINTF_LIKE(2) void reply_say(struct reply *reply, const char *format, ...);
void reply_say_list(struct reply *reply, const char *format, va_list arguments);

/* Adds the lines of another reply's text, each after `indent`. */
void reply_say_lines(struct reply *reply, const char *indent, const char *text);

/* Makes the reply an error that says only this. */
PRINTF_LIKE(2) void reply_fail(struct reply *reply, const char *format, ...);

const char *reply_text(const struct reply *reply);

/* Frees what it holds, and leaves it ready for another command. */
void reply_clear(struct reply *reply);

#endif
