/* Finding and checking a document's entries. */
#include <inttypes.h>
#include <string.h>

#include "text/document.h"
#include "text/words.h"

/* Past this many, a list of what is allowed hides the suggestion. */
enum { LONGEST_LIST = 20 };

bool document_is_sound(const struct document *document)
{
    return document->problems->count == document->problems_before;
}

bool document_is_hopeless(const struct document *document)
{
    return document->problems->count - document->problems_before > PROBLEMS_KEPT;
}

bool entry_is(const struct entry *entry, const char *section, const char *key)
{
    return entry->key && strcmp(entry->section, section) == 0 &&
           (!key || strcmp(entry->key, key) == 0);
}

const struct entry *document_find(const struct document *document, const char *section,
                                  const char *key)
{
    for (size_t i = document->count; i-- > 0;) {
        const struct entry *entry = &document->entries[i];
        bool same_key = key && entry->key ? strcmp(key, entry->key) == 0 : key == entry->key;
        if (same_key && strcmp(entry->section, section) == 0)
            return entry;
    }
    return NULL;
}

bool document_check_format(const struct document *document, const char *section)
{
    return document_check_format_up_to(document, section, FILE_FORMAT);
}

bool document_check_format_up_to(const struct document *document, const char *section,
                                 int32_t newest)
{
    if (!document_find(document, section, NULL)) {
        if (document->count == 0)
            problems_add(document->problems, document->path, 1,
                         "there is no [%s] section; the file must begin with one", section);
        else
            entry_fail(document->entries, "there is no [%s] section; this file begins with [%s]",
                       section, document->entries->section);
        return false;
    }
    const struct entry *entry = document_find(document, section, "format");
    if (!entry)
        return true;
    struct words words;
    words_start(&words, entry->value);
    int32_t format = words_number(&words, "format", 1, INT32_MAX);
    if (format > newest)
        words_fail(&words,
                   "format %" PRId32 " is newer than this weasels, which reads format %" PRId32,
                   format, newest);
    return words_finish(&words, entry);
}

static void fail_unknown(const struct entry *entry, const char *what, const char *name,
                         const char *const *names)
{
    /* Past this no message is kept, and suggestions are costly. */
    if (entry->document->problems->kept == PROBLEMS_KEPT) {
        entry_fail(entry, "unknown %s", what);
        return;
    }
    char known[COMPLAINT_SIZE] = "";
    if (names_count(names) <= LONGEST_LIST) {
        text_append(known, sizeof known, " Allowed here: ");
        names_append(known, sizeof known, names);
    }
    entry_fail(entry, "unknown %s '%.60s'; did you mean '%s'?%s", what, name,
               names_nearest(names, name), known);
}

int32_t entry_section(const struct entry *entry, const char *const *sections)
{
    int32_t index = names_find(sections, entry->section);
    if (index < 0 && !entry->key)
        fail_unknown(entry, "section", entry->section, sections);
    return index;
}

int32_t entry_key(const struct entry *entry, const char *const *keys)
{
    int32_t index = entry->key ? names_find(keys, entry->key) : -1;
    if (index < 0 && entry->key)
        fail_unknown(entry, "key", entry->key, keys);
    return index;
}

const struct entry *entry_next_in_section(const struct entry *entry)
{
    const struct entry *next = entry + 1;
    const struct entry *end = entry->document->entries + entry->document->count;
    return next < end && next->key ? next : NULL;
}

const char *entry_subsection(const struct entry *entry, const char *section)
{
    size_t length = strlen(section);
    const char *rest = entry->section + strnlen(entry->section, length);
    if (strncmp(entry->section, section, length) != 0 || (*rest && *rest != ' '))
        return NULL;
    return rest + strspn(rest, " ");
}

bool entry_fail(const struct entry *entry, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(entry->document->problems, entry->document->path, entry->line, format,
                      arguments);
    va_end(arguments);
    return false;
}
