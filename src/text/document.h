/* An INI file as a list of entries, however it was saved, beside its lines as they were written.
 * Every INI format reads through this. */
#ifndef WEASELS_TEXT_DOCUMENT_H
#define WEASELS_TEXT_DOCUMENT_H

#include "text/ini_line.h"
#include "text/whole_file.h"

enum { FILE_FORMAT = 1, USUAL_FILE_MIB = 4 };

/* The problem with a file that holds a NUL. */
#define NOT_TEXT "this is UTF-16 or not text at all; save it with UTF-8 as its encoding"

struct document;
struct file_scope;

/* Strings are UTF-8, hold no control characters, and last as long as the document. */
struct entry {
    const struct document *document;
    const char *section; /* in lower case */
    const char *key;     /* in lower case; NULL for a section's heading */
    const char *value;   /* without its comment and outer spaces */
    int32_t line;
    struct text_span written_key; /* in the source, for a key whose letter case counts */
};

struct document {
    char *path;
    struct problems *problems;
    size_t problems_before; /* how many there were when it was opened */
    struct entry *entries;  /* in the order of the file */
    size_t count, capacity;
    char *source;                   /* the file, byte for byte */
    char *strings;                  /* what the entries point into */
    const struct file_scope *scope; /* of the files that it names; NULL for any */
};

/* NULL if the file is unreadable, too big or not text. Malformed lines only add problems. */
struct document *document_load(const char *path, size_t most_mib, struct problems *problems);
struct document *document_parse(const char *path, const char *bytes, size_t size,
                                struct problems *problems);
void document_free(struct document *document);

/* For ini_line_next: every line, with its comment, spacing and line end. */
struct ini_line document_lines(const struct document *document);

/* Whether no problem has been added since it was opened. */
bool document_is_sound(const struct document *document);

/* Whether it has added more problems than are kept, so that costly checks may as well stop. */
bool document_is_hopeless(const struct document *document);

/* Whether it is a KEY = VALUE line of that section, with that key, or with any if `key` is NULL. */
bool entry_is(const struct entry *entry, const char *section, const char *key);

/* The last such entry, or NULL. A NULL key finds the heading. */
const struct entry *document_find(const struct document *document, const char *section,
                                  const char *key);

/* Checks that the file has this section, and that its `format` is one that we read. */
bool document_check_format(const struct document *document, const char *section);

/* The same, for a kind of file that has gone beyond FILE_FORMAT. */
bool document_check_format_up_to(const struct document *document, const char *section,
                                 int32_t newest);

/* The index in `sections` of the entry's section, or -1. An unknown heading is a problem. */
int32_t entry_section(const struct entry *entry, const char *const *sections);

/* The index in `keys` of the entry's key. An unknown key is a problem that names the nearest. */
int32_t entry_key(const struct entry *entry, const char *const *keys);

/* The next entry under the same heading, or NULL. It may be given the heading itself. */
const struct entry *entry_next_in_section(const struct entry *entry);

/* NAME, if the entry is under [section NAME]; "" under plain [section]; otherwise NULL. */
const char *entry_subsection(const struct entry *entry, const char *section);

/* Adds a problem at the entry's line, and gives false. */
PRINTF_LIKE(2) bool entry_fail(const struct entry *entry, const char *format, ...);

/* Adds a warning at a line, if warnings are wanted. */
#define DOCUMENT_WARN(document, line, ...)                                                         \
    problems_warn((document)->problems, (document)->path, (line), __VA_ARGS__)

#endif
