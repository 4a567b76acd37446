#include "text/file_scope.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* How many folders down from `folder` the file lies, or -1 if it is not under it. */
static int32_t depth_within(const char *folder, const char *path)
{
    char *parent = path_beside(path, ".");
    char *inner = parent ? realpath(parent, NULL) : NULL;
    char *outer = realpath(folder, NULL);
    int32_t depth = -1;
    if (inner && outer && strncmp(inner, outer, strlen(outer)) == 0) {
        const char *rest = inner + strlen(outer);
        if (*rest == '/' || !*rest)
            for (depth = 0; *rest; rest++)
                depth += *rest == '/';
    }
    free(parent);
    free(inner);
    free(outer);
    return depth;
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool path_stays_within(const char *folder, const char *path, const char *name)
{
    int32_t depth = name[0] == '/' ? -1 : depth_within(folder, path);
    char *whole = depth >= 0 ? path_beside(path, name) : NULL;
    bool within = whole != NULL;
    for (char *part = whole ? whole + strlen(whole) - strlen(name) : NULL; within && part;) {
        char *slash = strchr(part, '/');
        if (slash)
            *slash = '\0';
        if (strcmp(part, "..") == 0)
            depth--;
        else if (*part && strcmp(part, ".") != 0)
            depth++;
        within = depth >= 0 && !is_link(whole);
        if (slash)
            *slash = '/';
        part = slash ? slash + 1 : NULL;
    }
    free(whole);
    return within;
}

static const struct unsaved_file *find_unsaved(const struct file_scope *scope, const char *path)
{
    for (size_t i = 0; scope && i < scope->unsaved_count; i++)
        if (strcmp(scope->unsaved[i].path, path) == 0)
            return &scope->unsaved[i];
    return NULL;
}

bool entry_finds_file(const struct entry *entry, const char *path)
{
    return find_unsaved(entry->document->scope, path) || access(path, F_OK) == 0;
}

static bool note_named(struct path_list *named, const char *path)
{
    for (size_t i = 0; i < named->count; i++)
        if (strcmp(named->items[i], path) == 0)
            return true;
    return path_list_add(named, strdup(path));
}

char *entry_path(const struct entry *entry, const char *name)
{
    const struct document *document = entry->document;
    const struct file_scope *scope = document->scope;
    if (scope && scope->folder && !path_stays_within(scope->folder, document->path, name)) {
        entry_fail(entry, "'%.60s' " OUT_OF_SCOPE, name);
        return NULL;
    }
    char *path = path_beside(document->path, name);
    if (path && (!scope || !scope->named || !entry_finds_file(entry, path) ||
                 note_named(scope->named, path)))
        return path;
    free(path);
    entry_fail(entry, "out of memory");
    return NULL;
}

struct document *entry_load_document(const struct entry *entry, const char *path)
{
    const struct document *parent = entry->document;
    const struct unsaved_file *unsaved = find_unsaved(parent->scope, path);
    struct document *document =
        unsaved ? document_parse(path, unsaved->text, strlen(unsaved->text), parent->problems)
                : document_load(path, USUAL_FILE_MIB, parent->problems);
    if (document)
        document->scope = parent->scope;
    return document;
}
