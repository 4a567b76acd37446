#include "text/file_scope.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAMING_EFFORT = 1 << 13, GLANCE_EFFORT = 1 << 7 /* at a name in a folder */ };

/* How many folders down from `folder` the file lies, or -1 if it is not under it. */
static int32_t depth_within(const char *folder, const char *path)
{
    char *parent = path_beside(path, ".");
    char *inner = parent ? realpath(parent, NULL) : NULL;
    char *outer = realpath(folder, NULL);
    int32_t depth = -1;
    if (inner && strcmp(inner, "/") == 0)
        *inner = '\0';
    if (outer && strcmp(outer, "/") == 0)
        *outer = '\0';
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

static bool is_special(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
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
        within = depth >= 0 && !is_special(whole);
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

static bool is_spent(const struct file_scope *scope)
{
    return scope && scope->effort && *scope->effort > MOST_EFFORT;
}

bool entry_may_spend(const struct entry *entry, int64_t effort)
{
    const struct file_scope *scope = entry->document->scope;
    if (is_spent(scope))
        return false;
    if (scope && scope->effort)
        *scope->effort += effort;
    return !is_spent(scope) ||
           entry_fail(entry,
                      "the level is too slow to load: the limit in a pack is the work of "
                      "painting the largest field %d times",
                      MOST_COATS);
}

static int64_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

bool entry_may_read(const struct entry *entry, const char *path)
{
    return entry_may_spend(entry, EFFORT_PER_BYTE * size_of(path));
}

/* Spells the last part of a path as its folder does: of several, as the first in order. */
static void match_case(const struct entry *entry, char *path)
{
    char *part = path + (path_file_name(path) - path);
    char *folder = access(path, F_OK) == 0 ? NULL : path_beside(path, ".");
    DIR *open = folder ? opendir(folder) : NULL;
    bool matched = false;
    for (const struct dirent *file;
         open && (file = readdir(open)) && entry_may_spend(entry, GLANCE_EFFORT);) {
        if (text_same(file->d_name, part) && (!matched || strcmp(file->d_name, part) < 0)) {
            memcpy(part, file->d_name, strlen(part));
            matched = true;
        }
    }
    if (open)
        closedir(open);
    free(folder);
}

/* The path that a name may mean, with no folder that it only goes into and out of. NULL if it is
 * out of scope. It cuts `name` up. */
static char *loose_path(const struct entry *entry, char *name)
{
    const struct document *document = entry->document;
    char path[PATH_MAX] = "";
    text_append(path, sizeof path, "%.*s", (int)(path_file_name(document->path) - document->path),
                document->path);
    char *within = path + strlen(path);
    bool stays = *name != '\\';
    for (const char *part; stays && (part = strsep(&name, "/\\"));) {
        char *last = within + (path_file_name(within) - within);
        if (strcmp(part, "..") == 0 && *last && strcmp(last, "..") != 0) {
            last[last > within ? -1 : 0] = '\0';
        } else if (*part && strcmp(part, ".") != 0) {
            text_append(path, sizeof path, "%s%s", *within ? "/" : "", part);
            stays = path_stays_within(document->scope->folder, document->path, within);
            if (stays)
                match_case(entry, path);
            stays = stays && entry_may_spend(entry, NAMING_EFFORT) &&
                    path_stays_within(document->scope->folder, document->path, within);
        }
    }
    return stays ? strdup(path) : NULL;
}

static char *path_in_folder(const struct entry *entry, const char *name)
{
    const struct document *document = entry->document;
    if (!path_stays_within(document->scope->folder, document->path, name))
        return NULL;
    char *path = path_beside(document->path, name);
    if (!path || entry_finds_file(entry, path))
        return path;
    free(path);
    char *parts = strdup(name);
    path = parts ? loose_path(entry, parts) : NULL;
    free(parts);
    return path;
}

char *entry_path(const struct entry *entry, const char *name)
{
    const struct file_scope *scope = entry->document->scope;
    if (!entry_may_spend(entry, NAMING_EFFORT))
        return NULL;
    bool is_fenced = scope && scope->folder;
    char *path = is_fenced ? path_in_folder(entry, name) : path_beside(entry->document->path, name);
    bool noted = path && (!scope || !scope->named || !entry_finds_file(entry, path) ||
                          note_named(scope->named, path));
    if (noted && entry_may_spend(entry, size_of(path)))
        return path;
    if (!path && is_fenced && !is_spent(scope))
        entry_fail(entry, "'%.60s' " OUT_OF_SCOPE, name);
    else if (!is_spent(scope))
        entry_fail(entry, "out of memory");
    free(path);
    return NULL;
}

struct document *entry_load_document(const struct entry *entry, const char *path)
{
    const struct document *parent = entry->document;
    const struct unsaved_file *unsaved = find_unsaved(parent->scope, path);
    if (!entry_may_read(entry, path))
        return NULL;
    struct document *document =
        unsaved ? document_parse(path, unsaved->text, strlen(unsaved->text), parent->problems)
                : document_load(path, USUAL_FILE_MIB, parent->problems);
    if (document)
        document->scope = parent->scope;
    return document;
}
