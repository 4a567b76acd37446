#include "text/ini_line.h"

#include <string.h>

#include "base/text.h"

enum character_class { VISIBLE, SPACE, INVISIBLE };

/* Editors and web pages leave no-break spaces, byte-order marks and zero-width spaces. */
static enum character_class class_of(uint32_t character)
{
    switch (character) {
    case ' ':
    case '\t':
    case '\v':
    case '\f':
    case 0xA0:
    case 0x202F:
        return SPACE;
    case 0xFEFF:
    case 0x200B:
        return INVISIBLE;
    default:
        return VISIBLE;
    }
}

bool ini_is_space(uint32_t character)
{
    return class_of(character) == SPACE;
}

/* Most text is these, which need no decoding. */
static bool is_visible_ascii(char byte)
{
    return (uint8_t)byte > ' ' && (uint8_t)byte < 0x7F;
}

static const char *skip_spaces(const char *at)
{
    for (const char *next = at; class_of(text_next(&next)) != VISIBLE;)
        at = next;
    return at;
}

/* Takes the text up to one of `stops`, which include the line ends, or up to a comment. Within a
 * line, only a ; after a space begins one. */
static struct text_span take_part(const char **rest, const char *stops)
{
    const char *end = *rest + strcspn(*rest, stops);
    const char *start = skip_spaces(*rest);
    const char *last = start;
    const char *at = *rest;
    bool after_space = false;
    while (at < end && !(after_space && *at == ';')) {
        enum character_class class = VISIBLE;
        if (is_visible_ascii(*at))
            at++;
        else
            class = class_of(text_next(&at));
        if (class == VISIBLE)
            last = at;
        if (class != INVISIBLE)
            after_space = class == SPACE;
    }
    *rest = at;
    return (struct text_span){start, (size_t)(last - start)};
}

static struct text_span span_between(const char *start, const char *end)
{
    return (struct text_span){start, (size_t)(end - start)};
}

/* Without the spaces at its end. */
static struct text_span trimmed(const char *start, const char *end)
{
    const char *last = start;
    for (const char *at = start; at < end;)
        if (class_of(text_next(&at)) == VISIBLE)
            last = at;
    return span_between(start, last);
}

/* `rest` is the line's first visible character, and `end` its line end. */
static enum ini_line_kind split(struct ini_line *line, const char *rest, const char *end)
{
    if (rest == end)
        return INI_BLANK;
    if (*rest == ';' || *rest == '#') {
        line->comment = span_between(rest, end);
        return INI_COMMENT;
    }

    const char *start = rest;
    bool heading = *rest == '[';
    if (heading)
        rest++;
    line->name = take_part(&rest, heading ? "]\r\n" : "=:\r\n");
    bool lacks_key = !heading && line->name.length == 0;
    if (rest == end || *rest == ';' || lacks_key) {
        line->name = trimmed(start, end);
        return heading ? INI_UNCLOSED_HEADING : INI_MALFORMED;
    }

    rest++;
    struct text_span value = take_part(&rest, "\r\n");
    line->comment = span_between(rest, end);
    if (heading)
        return INI_HEADING;
    line->value = value;
    return INI_PAIR;
}

struct ini_line ini_lines(const char *text)
{
    return (struct ini_line){.whole = {text, 0}};
}

bool ini_line_next(struct ini_line *line)
{
    const char *start = line->whole.start + line->whole.length;
    if (!*start)
        return false;
    const char *end = start + strcspn(start, "\r\n");
    const char *next = end;
    if (*next == '\r')
        next++;
    if (*next == '\n')
        next++;

    struct text_span none = {end, 0};
    *line =
        (struct ini_line){INI_BLANK, line->number + 1, span_between(start, next), none, none, none};
    line->kind = split(line, skip_spaces(start), end);
    return true;
}

bool ini_copy_plainly(char *to, struct text_span part)
{
    bool is_utf8 = true;
    for (const char *at = part.start, *end = at + part.length; at < end;) {
        if (is_visible_ascii(*at)) {
            *to++ = *at++;
            continue;
        }
        const char *start = at;
        uint32_t character = text_next(&at);
        if (character == TEXT_INVALID)
            is_utf8 = false;
        if (class_of(character) == SPACE)
            *to++ = ' ';
        else if (text_is_control(character))
            *to++ = '?';
        else if (class_of(character) == VISIBLE)
            while (start < at)
                *to++ = *start++;
    }
    *to = '\0';
    return is_utf8;
}
