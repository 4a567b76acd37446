#include "debug/engine/reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

enum { LINE_SIZE = 2048 };

void reply_set(struct reply *reply, const char *key, json_t *value)
{
    if (!reply->fields)
        reply->fields = must(json_object());
    json_object_set_new(reply->fields, key, value);
}

/* Returns the line, which has no newline yet. */
static char *begin_line(struct reply *reply, const char *format, va_list arguments)
{
    reply->text =
        must(array_reserve(reply->text, &reply->capacity, reply->length + LINE_SIZE + 1, 1));
    char *line = reply->text + reply->length;
    vsnprintf(line, LINE_SIZE, format, arguments);
    text_disarm(line);
    reply->length += strlen(line);
    return line;
}

static void end_line(struct reply *reply)
{
    reply->text[reply->length++] = '\n';
    reply->text[reply->length] = '\0';
}

void reply_say_list(struct reply *reply, const char *format, va_list arguments)
{
    begin_line(reply, format, arguments);
    end_line(reply);
}

void reply_say(struct reply *reply, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    reply_say_list(reply, format, arguments);
    va_end(arguments);
}

void reply_say_lines(struct reply *reply, const char *indent, const char *text)
{
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1)
        reply_say(reply, "%s%.*s", indent, (int)strcspn(line, "\n"), line);
}

void reply_fail(struct reply *reply, const char *format, ...)
{
    reply_clear(reply);
    reply->status = REPLY_ERROR;
    va_list arguments;
    va_start(arguments, format);
    reply_set(reply, "error", json_string(begin_line(reply, format, arguments)));
    va_end(arguments);
    end_line(reply);
}

const char *reply_text(const struct reply *reply)
{
    return reply->text ? reply->text : "";
}

void reply_clear(struct reply *reply)
{
    json_decref(reply->fields);
    free(reply->text);
    reply->status = REPLY_DONE;
    reply->fields = NULL;
    reply->text = NULL;
    reply->length = reply->capacity = 0;
}
