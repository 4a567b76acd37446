#include "text/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/hash.h"

/* Deep enough for any collection, and an end to a loop of links. */
enum { DEEPEST_FOLDER = 8 };

char *path_format(const char *format, ...)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fclose(stream);
    return text;
}

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_beside(const char *path, const char *name)
{
    int folder_length = name[0] == '/' ? 0 : (int)(path_file_name(path) - path);
    return path_format("%.*s%s", folder_length, path, name);
}

char *path_with_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path_file_name(path), '.');
    return path_format("%.*s%s", (int)(dot ? (size_t)(dot - path) : strlen(path)), path, ending);
}

char *path_unused_old(const char *path)
{
    char *name = path_format("%s.old", path);
    for (int number = 2; name && access(name, F_OK) == 0; number++) {
        free(name);
        name = path_format("%s.old%d", path, number);
    }
    return name;
}

const char *path_past_folder_of(const char *path, const char *text)
{
    size_t length = (size_t)(path_file_name(path) - path);
    return strncmp(text, path, length) == 0 ? text + length : NULL;
}

uint64_t path_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    uint64_t stamp = hash_number(HASH_START, (int32_t)status.st_ino);
    stamp = hash_number(stamp, (int32_t)status.st_size);
    stamp = hash_number(stamp, (int32_t)status.st_ctim.tv_sec);
    return hash_number(stamp, (int32_t)status.st_ctim.tv_nsec);
}

bool path_is_same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_list_add(struct path_list *list, char *path)
{
    char **items =
        path ? array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items) : NULL;
    if (!items) {
        free(path);
        return false;
    }
    list->items = items;
    items[list->count++] = path;
    return true;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A folder within that cannot be read is passed over, so that it does not hide the others. */
static bool gather_folder(struct path_list *list, const char *folder, const char *ending, int depth)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        return depth > 0 && errno != ENOMEM;
    bool fine = true;
    for (int i = 0; i < count; i++) {
        const char *slash = text_ends_with(folder, "/") ? "" : "/";
        char *path = path_format("%s%s%s", folder, slash, entries[i]->d_name);
        struct stat status;
        if (!path)
            fine = false;
        else if (stat(path, &status) != 0)
            status.st_mode = 0;
        if (fine && S_ISDIR(status.st_mode) && depth < DEEPEST_FOLDER)
            fine = gather_folder(list, path, ending, depth + 1);
        else if (fine && S_ISREG(status.st_mode) && text_ends_with(path, ending))
            fine = path_list_add(list, strdup(path));
        free(path);
        free(entries[i]);
    }
    free(entries);
    return fine;
}

bool path_list_gather(struct path_list *list, const char *path, const char *ending)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    return S_ISDIR(status.st_mode) ? gather_folder(list, path, ending, 0)
                                   : path_list_add(list, strdup(path));
}

void path_list_free(struct path_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (struct path_list){0};
}
