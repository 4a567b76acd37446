#include "text/document.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* inih is handed one line at a time, so that it joins none and every fault has its number. It cuts
 * long lines, so it sees only their heads, and a long value is taken from the line itself. */
enum { HEAD_LENGTH = 160 };

/* The longest replay with its checkpoints. No other file could hold as many sound entries. */
enum { MOST_ENTRIES = 1100000 };

struct reading {
    struct document *document;
    char *line; /* within the document's strings, which entries then point into */
    int32_t number;
    const char *section;
    bool out_of_memory;
};

static char *trim(char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        text[--length] = '\0';
    return text;
}

/* Copies a name that inih found back over the start of its line. */
static char *keep_name(char *line, const char *name)
{
    size_t i = 0;
    for (; name[i]; i++)
        line[i] = (char)text_lower(name[i]);
    line[i] = '\0';
    return trim(line);
}

static void add_entry(struct reading *reading, const char *key, char *value)
{
    struct document *document = reading->document;
    struct entry entry = {document, reading->section, key, value, reading->number};
    if (!text_is_utf8(value) || !text_is_utf8(key ? key : entry.section)) {
        entry_fail(&entry, "this line is not UTF-8; save the file with UTF-8 as its encoding");
        return;
    }
    text_disarm(value);
    if (!entry.section) {
        entry_fail(&entry, "'%.60s' comes before any heading; put a [section] above it", key);
        return;
    }
    struct entry *entries =
        array_reserve(document->entries, &document->capacity, document->count + 1, sizeof entry);
    reading->out_of_memory |= !entries;
    if (entries) {
        document->entries = entries;
        entries[document->count++] = entry;
    }
}

static int take_heading(void *context, const char *section, const char *key, const char *value)
{
    (void)key, (void)value;
    struct reading *reading = context;
    char *nothing = reading->line + strlen(reading->line);
    reading->section = keep_name(reading->line, section);
    add_entry(reading, NULL, nothing);
    return true;
}

static int take_pair(void *context, const char *section, const char *key, const char *head)
{
    (void)section, (void)head;
    struct reading *reading = context;
    char *value = reading->line + strcspn(reading->line, "=:") + 1;
    char *comment = strstr(value, " ;");
    if (comment)
        *comment = '\0';
    add_entry(reading, keep_name(reading->line, key), trim(value));
    return true;
}

static void read_line(struct reading *reading)
{
    bool heading = reading->line[0] == '[';
    /* inih reports a section only with a key, so a heading is given an empty one. */
    char head[HEAD_LENGTH + sizeof "\n="];
    snprintf(head, sizeof head, "%.*s%s", HEAD_LENGTH, reading->line, heading ? "\n=" : "");
    bool closed = !heading || strchr(head, ']');
    if (!closed || ini_parse_string(head, heading ? take_heading : take_pair, reading) != 0)
        problems_add(reading->document->problems, reading->document->path, reading->number,
                     "expected KEY = VALUE, a [section] or a ; comment, not '%.40s'", head);
}

/* Byte-order marks go, and the spaces that editors and web pages leave become plain ones. */
static char *plain_spaces(char *line)
{
    char *to = line;
    for (const char *from = line; *from;) {
        const char *start = from;
        uint32_t character = text_next(&from);
        if (character == '\t' || character == 0xA0 || character == 0x202F)
            *to++ = ' ';
        else if (character != 0xFEFF && character != 0x200B)
            while (start < from)
                *to++ = *start++;
    }
    *to = '\0';
    return trim(line);
}

/* False, with a problem, if it had to give up. */
static bool read_lines(struct document *document)
{
    struct reading reading = {.document = document};
    int32_t entries = 0;
    for (char *next = document->strings; *next && !reading.out_of_memory;) {
        char *line = next;
        char *end = line + strcspn(line, "\r\n");
        next = end[0] == '\r' && end[1] == '\n' ? end + 2 : end + (*end != '\0');
        *end = '\0';
        reading.number++;
        reading.line = plain_spaces(line);
        if (!reading.line[0] || strchr(INI_START_COMMENT_PREFIXES, reading.line[0]))
            continue;
        if (++entries > MOST_ENTRIES) {
            problems_add(document->problems, document->path, reading.number,
                         "too many entries: the limit, even for a replay, is 1,000,000 inputs");
            return false;
        }
        read_line(&reading);
    }
    if (reading.out_of_memory)
        problems_add(document->problems, document->path, 0, "out of memory");
    return !reading.out_of_memory;
}

/* Takes the strings over. */
static struct document *read_text(const char *path, char *strings, size_t size,
                                  struct problems *problems)
{
    if (strings && strlen(strings) < size) {
        problems_add(problems, path, 1,
                     "this is UTF-16 or not text at all; save it with UTF-8 as its encoding");
        free(strings);
        return NULL;
    }
    struct document *document = strings ? malloc(sizeof *document) : NULL;
    if (document)
        *document = (struct document){strdup(path), problems, problems->count, .strings = strings};
    else
        free(strings);
    if (!document || !document->path)
        problems_add(problems, path, 0, "out of memory");
    else if (read_lines(document))
        return document;
    document_free(document);
    return NULL;
}

struct document *document_parse(const char *path, const char *bytes, size_t size,
                                struct problems *problems)
{
    char *strings = calloc(size + 1, 1);
    if (strings && size > 0)
        memcpy(strings, bytes, size);
    return read_text(path, strings, size, problems);
}

struct document *document_load(const char *path, size_t most_mib, struct problems *problems)
{
    size_t size;
    char *bytes = file_read(path, most_mib, &size, problems);
    return bytes ? read_text(path, bytes, size, problems) : NULL;
}

void document_free(struct document *document)
{
    if (!document)
        return;
    free(document->path);
    free(document->entries);
    free(document->strings);
    free(document);
}
