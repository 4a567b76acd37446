#include "worlds/cc2/format/text/prose.h"

#include <string.h>

#include "base/array.h"

static const char no_break_space[] = "\u00A0";

/* What a backslash and this letter stand for, in no more bytes than they; or NULL. */
static const char *meaning_of(char letter, const char *line_end)
{
    switch (letter) {
    case '\\':
        return "\\";
    case ';':
        return ";";
    case 's':
        return " ";
    case '_':
        return no_break_space;
    case 'n':
        return line_end;
    default:
        return NULL;
    }
}

void prose_unescape(char *value, char line_end)
{
    const char line_end_text[] = {line_end, '\0'};
    char *to = value;
    for (const char *from = value; *from; from++) {
        const char *meaning = *from == '\\' ? meaning_of(from[1], line_end_text) : NULL;
        if (!meaning) {
            *to++ = *from;
            continue;
        }
        while (*meaning)
            *to++ = *meaning++;
        from++;
    }
    *to = '\0';
}

bool prose_add_line(struct prose *prose, const char *value)
{
    bool is_first = !prose->text;
    size_t size = strlen(value) + 1;
    char *text = array_reserve(prose->text, &prose->capacity, prose->length + 1 + size, 1);
    if (!text)
        return false;
    prose->text = text;
    if (!is_first)
        text[prose->length++] = '\n';
    char *line = memcpy(text + prose->length, value, size);
    prose_unescape(line, '\n');
    prose->length += strlen(line);
    return true;
}

static void put_value(FILE *stream, const char *start, const char *end)
{
    for (const char *at = start; at < end; at++) {
        if (strncmp(at, no_break_space, sizeof no_break_space - 1) == 0) {
            fputs("\\_", stream);
            at += sizeof no_break_space - 2;
        } else if (*at == ' ' && (at == start || at + 1 == end)) {
            fputs("\\s", stream);
        } else if (*at == '\\' || (*at == ';' && (at == start || at[-1] == ' '))) {
            fprintf(stream, "\\%c", *at);
        } else {
            fputc(*at, stream);
        }
    }
}

void prose_put(FILE *stream, const char *key, const char *text)
{
    do {
        const char *end = text + strcspn(text, "\n");
        fprintf(stream, "%s =%s", key, end > text ? " " : "");
        put_value(stream, text, end);
        fputc('\n', stream);
        text = *end ? end + 1 : NULL;
    } while (text);
}
