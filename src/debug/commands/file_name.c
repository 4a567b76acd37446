#include "debug/commands/file_name.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "text/escape.h"
#include "text/paths.h"

size_t file_name_quoted_length(const char *text)
{
    const char *open = *text == '%' ? text + 1 : text;
    const char *close = *open == '"' || *open == '\'' ? strchr(open + 1, *open) : NULL;
    return close ? (size_t)(close + 1 - text) : 0;
}

static char *unquote(const char *text, size_t length)
{
    if (*text != '%')
        return must(strndup(text + 1, length - 2));
    char *escaped = must(strndup(text + 2, length - 3));
    char *name = must(text_unescape(escaped));
    free(escaped);
    return name;
}

char *file_name_take(struct words *words, const char *what, const char *stops)
{
    const char *text = words->rest;
    size_t quoted = file_name_quoted_length(text);
    size_t length = quoted ? quoted : strcspn(text, stops);
    char *name = quoted ? unquote(text, length) : must(strndup(text, length));
    words_start(words, text + length);
    if (!*name)
        words_fail(words, "%s is missing", what);
    return name;
}

char *file_name_take_path(const struct debugger *debugger, struct words *words)
{
    char *name = file_name_take(words, "FILE", "");
    const char *script = debugger_script(debugger);
    char *path = words_end(words) ? must(path_beside(script ? script : "", name)) : NULL;
    free(name);
    return path;
}
