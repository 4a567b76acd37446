/* The one way from a file to the files that it names: images, scenes, variants and so on. */
#ifndef WEASELS_TEXT_FILE_SCOPE_H
#define WEASELS_TEXT_FILE_SCOPE_H

#include "text/document.h"
#include "text/paths.h"

/* How a problem ends when a name is refused. */
#define OUT_OF_SCOPE "is outside the folder that these levels must keep to, or is a link"

/* Effort is counted in pixels painted, and its limit in coats of the largest field. */
enum { MOST_COATS = 16, EFFORT_PER_BYTE = 8 /* of text */ };
#define MOST_EFFORT (INT64_C(4096) * 1024 * MOST_COATS)

/* Text that stands in for a file, as an editor has it before it is saved. */
struct unsaved_file {
    const char *path; /* as entry_path gives it */
    const char *text;
};

/* A document's scope passes to every document that it names. Each member may be left zero. */
struct file_scope {
    const char *folder;      /* nothing outside it may be named, by `..`, a whole path or a link */
    struct path_list *named; /* takes the path of each file that is named and is there, once */
    const struct unsaved_file *unsaved;
    size_t unsaved_count;
    int64_t *effort; /* adds up the work of loading, which may then not pass MOST_EFFORT */
};

/* The path of a file that the entry names, beside its document; to be freed. NULL, and a problem,
 * if it is out of scope. Whether anything is there, outside the scope, makes no difference. Within
 * a folder, a name that finds nothing is tried with backslashes as slashes, and in any letter case,
 * since a pack may have been made where those do not matter. */
char *entry_path(const struct entry *entry, const char *name);

/* Whether there is a file, saved or not, at a path that entry_path gave. */
bool entry_finds_file(const struct entry *entry, const char *path);

/* As document_load, for such a path. */
struct document *entry_load_document(const struct entry *entry, const char *path);

/* Counts work that the entry causes. False, and the first time a problem, past the scope's limit.
 */
bool entry_may_spend(const struct entry *entry, int64_t effort);

/* The same, for a text file that is not read through entry_load_document. */
bool entry_may_read(const struct entry *entry, const char *path);

/* Whether `name`, taken from the folder of `path`, stays within `folder` and passes no link, pipe
 * or device. */
bool path_stays_within(const char *folder, const char *path, const char *name);

#endif
