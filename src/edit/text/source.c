#include "edit/text/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "text/paths.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

char *span_copy(struct text_span span)
{
    return must(strndup(span.start, span.length));
}

char *span_copy_plainly(struct text_span span)
{
    char *copy = must_allocate(span.length + 1, 1);
    ini_copy_plainly(copy, span);
    return copy;
}

static void copy_name(char *to, size_t size, struct text_span name)
{
    char *plain = span_copy_plainly(name);
    size_t length = strnlen(plain, size - 1);
    for (size_t i = 0; i < length; i++)
        to[i] = (char)text_lower(plain[i]);
    to[length] = '\0';
    free(plain);
}

struct source_entry source_entries(const char *text)
{
    return (struct source_entry){.line = ini_lines(text)};
}

bool source_entry_next(struct source_entry *entry)
{
    while (ini_line_next(&entry->line)) {
        enum ini_line_kind kind = entry->line.kind;
        if (kind == INI_HEADING || kind == INI_UNCLOSED_HEADING) {
            copy_name(entry->section, sizeof entry->section, entry->line.name);
            entry->key[0] = '\0';
            return true;
        }
        if (kind == INI_PAIR) {
            copy_name(entry->key, sizeof entry->key, entry->line.name);
            return true;
        }
    }
    return false;
}

bool source_entry_is(const struct source_entry *entry, const char *section, const char *key)
{
    return entry->line.kind == INI_PAIR && text_same(entry->section, section) &&
           (!key || text_same(entry->key, key));
}

struct ini_line source_line(const char *text, int32_t number)
{
    for (struct ini_line line = ini_lines(text); ini_line_next(&line);)
        if (line.number == number)
            return line;
    return ini_lines(text);
}

struct ini_line source_find(const char *text, const char *section, const char *key)
{
    struct ini_line found = ini_lines(text);
    for (struct source_entry entry = source_entries(text); source_entry_next(&entry);)
        if (source_entry_is(&entry, section, key))
            found = entry.line;
    return found;
}

int32_t source_line_count(const char *text)
{
    struct ini_line line = ini_lines(text);
    while (ini_line_next(&line))
        continue;
    return line.number;
}

static const char *after_mark(const char *text)
{
    size_t length = strlen(byte_order_mark);
    return strncmp(text, byte_order_mark, length) == 0 ? text + length : text;
}

struct text_span source_content(const struct ini_line *line)
{
    const char *start = line->number <= 1 ? after_mark(line->whole.start) : line->whole.start;
    return (struct text_span){start, line->number ? strcspn(start, "\r\n") : 0};
}

static const char *end_of(struct text_span span)
{
    return span.start + span.length;
}

void source_splice(char **text, struct text_span part, const char *with)
{
    char *old = *text;
    *text = must(path_format("%.*s%s%s", (int)(part.start - old), old, with, end_of(part)));
    free(old);
}

void source_set_value(char **text, int32_t line, const char *value)
{
    struct ini_line pair = source_line(*text, line);
    /* Where there was no value, nothing keeps the new one from the = or from a comment. */
    bool was_empty = pair.value.length == 0;
    char *spaced = must(path_format("%s%s%s", was_empty && pair.value.start[-1] == '=' ? " " : "",
                                    value, was_empty && pair.comment.length ? " " : ""));
    source_splice(text, pair.value, spaced);
    free(spaced);
}

void source_set_key(char **text, int32_t line, const char *key)
{
    source_splice(text, source_line(*text, line).name, key);
}

void source_set_content(char **text, int32_t line, const char *content)
{
    struct ini_line old = source_line(*text, line);
    source_splice(text, source_content(&old), content);
}

static char *copy_content(const char *text, int32_t number)
{
    struct ini_line line = source_line(text, number);
    return span_copy(source_content(&line));
}

void source_swap(char **text, int32_t one, int32_t other)
{
    char *first = copy_content(*text, one);
    char *second = copy_content(*text, other);
    source_set_content(text, one, second);
    source_set_content(text, other, first);
    free(first);
    free(second);
}

struct text_span source_line_end(const struct ini_line *line)
{
    return span_from(end_of(source_content(line)), end_of(line->whole));
}

void source_remove(char **text, int32_t line)
{
    struct ini_line old = source_line(*text, line);
    const char *start = source_content(&old).start;
    if (source_line_end(&old).length == 0 && line > 1) {
        struct ini_line before = source_line(*text, line - 1);
        start = source_line_end(&before).start;
    }
    source_splice(text, span_from(start, end_of(old.whole)), "");
}

/* That of the line, or else of the one before, or else the usual one. */
static char *line_end_near(const char *text, int32_t number)
{
    for (int32_t near = number; near >= number - 1 && near > 0; near--) {
        struct ini_line line = source_line(text, near);
        if (line.number && source_line_end(&line).length > 0)
            return span_copy(source_line_end(&line));
    }
    return must(strdup("\n"));
}

void source_insert(char **text, int32_t after, const char *content)
{
    char *line_end = line_end_near(*text, after ? after : 1);
    struct ini_line line = source_line(*text, after);
    char *added = must(after ? path_format("%s%s", line_end, content)
                             : path_format("%s%s", content, line_end));
    source_splice(text, (struct text_span){end_of(source_content(&line)), 0}, added);
    free(added);
    free(line_end);
}

/* The last pair or heading of the section, or a line numbered 0. */
static struct ini_line last_of_section(const char *text, const char *section)
{
    struct ini_line last = ini_lines(text);
    for (struct source_entry entry = source_entries(text); source_entry_next(&entry);)
        if (text_same(entry.section, section))
            last = entry.line;
    return last;
}

static void add_heading(char **text, const char *section)
{
    int32_t count = source_line_count(*text);
    bool is_set_off = count == 0 || source_line(*text, count).kind == INI_BLANK;
    char *heading = must(path_format("[%s]", section));
    source_insert(text, count, heading);
    if (!is_set_off)
        source_insert(text, count, "");
    free(heading);
}

int32_t source_add(char **text, const char *section, const char *key, const char *value)
{
    if (last_of_section(*text, section).number == 0)
        add_heading(text, section);
    struct ini_line last = last_of_section(*text, section);
    bool is_pair = last.kind == INI_PAIR;
    const char *indent = source_content(&last).start;
    bool is_tight = is_pair && last.value.start == end_of(last.name) + 1;
    char *content = must(path_format("%.*s%s%s%s", is_pair ? (int)(last.name.start - indent) : 0,
                                     indent, key, is_tight ? "=" : " = ", value));
    source_insert(text, last.number, content);
    free(content);
    return last.number + 1;
}

void source_set(char **text, const char *section, const char *key, const char *value)
{
    int32_t line = source_find(*text, section, key).number;
    if (value && line)
        source_set_value(text, line, value);
    else if (value)
        source_add(text, section, key, value);
    for (; !value && line; line = source_find(*text, section, key).number)
        source_remove(text, line);
}
