#include "packs/pack_files.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "lookup/pack_folder.h"
#include "packs/pack_paths.h"
#include "text/paths.h"

void pack_files_add(struct pack_files *files, struct pack_file file)
{
    files->has_links_out |= file.leaves;
    file.folded = pack_path_fold(file.path);
    files->items =
        must(array_reserve(files->items, &files->capacity, files->count + 1, sizeof file));
    files->items[files->count++] = file;
}

static int by_folded_path(const void *a, const void *b)
{
    const struct pack_file *first = a, *second = b;
    int order = strcmp(first->folded, second->folded);
    order = order ? order : strcmp(first->path, second->path);
    return order ? order : (first->index > second->index) - (first->index < second->index);
}

void pack_files_sort(struct pack_files *files)
{
    if (files->count > 0)
        qsort(files->items, files->count, sizeof *files->items, by_folded_path);
}

bool pack_files_open(struct pack_files *files, const char *root, bool is_zip,
                     struct problems *problems)
{
    files->root = must(strdup(root));
    bool listed = is_zip ? zip_files_open(files, problems) && zip_files_list(files, problems)
                         : folder_files_list(files, problems);
    pack_files_sort(files);
    return listed;
}

void pack_files_close(struct pack_files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].path);
        free(files->items[i].folded);
    }
    if (files->zip)
        zip_files_close(files->zip);
    free(files->items);
    free(files->root);
    *files = (struct pack_files){0};
}

/* The first file that does not come before that one, if its folded path is the same. */
static const struct pack_file *find_from(const struct pack_files *files, struct pack_file wanted)
{
    size_t low = 0;
    for (size_t high = files->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (by_folded_path(&files->items[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool same = low < files->count && strcmp(files->items[low].folded, wanted.folded) == 0;
    return same ? &files->items[low] : NULL;
}

const struct pack_file *pack_files_find(const struct pack_files *files, const char *path)
{
    struct pack_file wanted = {.path = must(strdup(path)), .folded = pack_path_fold(path)};
    const struct pack_file *found = find_from(files, wanted);
    if (!found || strcmp(found->path, path) != 0) {
        wanted.path[0] = '\0';
        found = find_from(files, wanted);
    }
    free(wanted.path);
    free(wanted.folded);
    return found;
}

const struct pack_file *pack_files_find_ini(const struct pack_files *files)
{
    const struct pack_file *found = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const struct pack_file *file = &files->items[i];
        if (text_same(path_file_name(file->path), PACK_INI) && !pack_path_is_left_out(file->path) &&
            (!found || strlen(file->path) < strlen(found->path)))
            found = file;
    }
    return found;
}

bool pack_files_left_by(const struct pack_files *files, const char *path)
{
    if (pack_path_leaves(path))
        return true;
    char *part = must(strndup(path, PATH_MAX));
    const struct pack_file *file = pack_files_find(files, part);
    for (char *slash; !file && files->has_links_out && (slash = strrchr(part, '/'));) {
        *slash = '\0';
        file = pack_files_find(files, part);
    }
    free(part);
    return file && file->leaves;
}

bool pack_file_is(const struct pack_file *file, const char *ending)
{
    return strncmp(path_file_name(file->path), "._", 2) != 0 && text_ends_with(file->path, ending);
}

char *pack_files_place(const struct pack_files *files, const char *path)
{
    return must(
        path_format("%s%s%s", files->root, text_ends_with(files->root, "/") ? "" : "/", path));
}

char *pack_files_read(const struct pack_files *files, const struct pack_file *file, size_t most_mib,
                      size_t *size, struct problems *problems)
{
    char *place = pack_files_place(files, file->path);
    char *bytes = NULL;
    if (!files->zip) {
        bytes = file_read(place, most_mib, size, problems);
    } else if (file->size > most_mib << 20) {
        problems_add(problems, place, 0, "the file is too big: the limit is %zu MiB", most_mib);
    } else {
        bytes = zip_files_read(files->zip, file, place, problems);
        *size = (size_t)file->size;
    }
    free(place);
    return bytes;
}
