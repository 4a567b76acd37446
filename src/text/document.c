#include "text/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* The longest replay with its checkpoints. No other file could hold as many sound entries. */
enum { MOST_ENTRIES = 1100000 };

struct reading {
    struct document *document;
    char *unused; /* the rest of its strings, which take no more room than their lines did */
    const char *section;
    bool skipping; /* under a broken heading, whose lines would each be a problem too */
    bool line_is_utf8;
    bool out_of_memory;
};

static char *keep(struct reading *reading, struct text_span part)
{
    char *kept = reading->unused;
    if (!ini_copy_plainly(kept, part))
        reading->line_is_utf8 = false;
    reading->unused += strlen(kept) + 1;
    return kept;
}

static const char *keep_in_lower_case(struct reading *reading, struct text_span part)
{
    char *kept = keep(reading, part);
    for (char *at = kept; *at; at++)
        *at = (char)text_lower(*at);
    return kept;
}

static void add_entry(struct reading *reading, struct entry entry)
{
    struct document *document = reading->document;
    struct entry *entries =
        array_reserve(document->entries, &document->capacity, document->count + 1, sizeof entry);
    if (!entries) {
        reading->out_of_memory = true;
        return;
    }
    document->entries = entries;
    entries[document->count++] = entry;
}

static void read_line(struct reading *reading, const struct ini_line *line)
{
    struct entry entry = {reading->document, .value = "", .line = line->number};
    if (line->kind == INI_UNCLOSED_HEADING)
        reading->skipping = true;
    if (line->kind == INI_HEADING)
        reading->skipping = false;
    if (line->kind == INI_MALFORMED || line->kind == INI_UNCLOSED_HEADING) {
        entry_fail(&entry, "expected KEY = VALUE, a [section] or a ; comment, not '%.40s'",
                   keep(reading, line->name));
        return;
    }

    if (reading->skipping)
        return;

    reading->line_is_utf8 = true;
    if (line->kind == INI_HEADING) {
        reading->section = keep_in_lower_case(reading, line->name);
    } else {
        entry.key = keep_in_lower_case(reading, line->name);
        entry.written_key = line->name;
        entry.value = keep(reading, line->value);
    }
    entry.section = reading->section;

    if (!reading->line_is_utf8)
        entry_fail(&entry, "this line is not UTF-8; save the file with UTF-8 as its encoding");
    else if (!entry.section)
        entry_fail(&entry, "'%.60s' comes before any heading; put a [section] above it", entry.key);
    else
        add_entry(reading, entry);
}

/* False, with a problem, if it had to give up. */
static bool read_lines(struct document *document)
{
    struct reading reading = {document, .unused = document->strings};
    int32_t entries = 0;
    for (struct ini_line line = document_lines(document);
         !reading.out_of_memory && ini_line_next(&line);) {
        if (line.kind == INI_BLANK || line.kind == INI_COMMENT)
            continue;
        if (++entries > MOST_ENTRIES) {
            problems_add(document->problems, document->path, line.number,
                         "too many entries: the limit, even for a replay, is 1,000,000 inputs");
            return false;
        }
        read_line(&reading, &line);
    }
    if (reading.out_of_memory)
        problems_add(document->problems, document->path, 0, "out of memory");
    return !reading.out_of_memory;
}

/* Takes the source over. It has a NUL after its `size` bytes, or is NULL for want of memory. */
static struct document *read_source(const char *path, char *source, size_t size,
                                    struct problems *problems)
{
    if (source && strlen(source) < size) {
        problems_add(problems, path, 1, NOT_TEXT);
        free(source);
        return NULL;
    }
    struct document *document = source ? malloc(sizeof *document) : NULL;
    if (document)
        *document = (struct document){strdup(path), problems, problems->count, .source = source,
                                      .strings = malloc(size + 1)};
    else
        free(source);
    if (!document || !document->path || !document->strings)
        problems_add(problems, path, 0, "out of memory");
    else if (read_lines(document))
        return document;
    document_free(document);
    return NULL;
}

struct document *document_parse(const char *path, const char *bytes, size_t size,
                                struct problems *problems)
{
    char *source = calloc(size + 1, 1);
    if (source && size > 0)
        memcpy(source, bytes, size);
    return read_source(path, source, size, problems);
}

struct document *document_load(const char *path, size_t most_mib, struct problems *problems)
{
    size_t size;
    char *source = file_read(path, most_mib, &size, problems);
    return source ? read_source(path, source, size, problems) : NULL;
}

void document_free(struct document *document)
{
    if (!document)
        return;
    free(document->path);
    free(document->entries);
    free(document->source);
    free(document->strings);
    free(document);
}

struct ini_line document_lines(const struct document *document)
{
    return ini_lines(document->source);
}
