#include "lookup/pack_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "lookup/fence.h"
#include "lookup/natural_order.h"
#include "lookup/pack_form.h"

enum { MOST_FILES_SEEN = 100000 };

struct search {
    const struct pack_folder *pack;
    struct path_list files;
    size_t seen;
    bool is_out_of_memory;
};

char *pack_folder_file(const struct pack_folder *pack, const char *file)
{
    return path_format("%s/%s", pack->path, file);
}

const char *pack_folder_heading_before(const struct pack_folder *pack, size_t index)
{
    int32_t chapter = pack->levels[index].chapter;
    if (chapter == (index > 0 ? pack->levels[index - 1].chapter : NO_CHAPTER))
        return NULL;
    return chapter == NO_CHAPTER ? "Other levels" : pack->chapters.items[chapter];
}

static bool goes_on(const struct search *search)
{
    return !search->is_out_of_memory && search->seen <= MOST_FILES_SEEN &&
           search->files.count <= MOST_FOLDER_LEVELS;
}

static bool search_folder(struct search *search, const char *within, int32_t depth);

/* A link to a folder is not followed, and a folder with a pack.ini of its own is another pack. A
 * link to a level is listed, and the fence has its say when that is loaded. */
static void search_entry(struct search *search, const char *within, const char *name, int32_t depth)
{
    char *file = path_format("%s%s%s", within, *within ? "/" : "", name);
    char *path = file ? pack_folder_file(search->pack, file) : NULL;
    struct stat status;
    if (!path || lstat(path, &status) != 0)
        status.st_mode = 0;
    bool is_level = (S_ISREG(status.st_mode) || S_ISLNK(status.st_mode)) &&
                    (text_ends_with(name, ".level") || text_ends_with(name, ".c2m"));
    if (!path || (is_level && !path_list_add(&search->files, strdup(file))))
        search->is_out_of_memory = true;
    else if (S_ISDIR(status.st_mode) && depth < DEEPEST_IN_PACK && !folder_has_pack_ini(path))
        search_folder(search, file, depth + 1);
    free(path);
    free(file);
}

/* On false, errno says why. */
static bool search_folder(struct search *search, const char *within, int32_t depth)
{
    char *path = pack_folder_file(search->pack, within);
    DIR *folder = path ? opendir(path) : NULL;
    search->is_out_of_memory |= !path;
    for (const struct dirent *entry; folder && goes_on(search) && (entry = readdir(folder));) {
        search->seen++;
        if (entry->d_name[0] != '.')
            search_entry(search, within, entry->d_name, depth);
    }
    if (folder)
        closedir(folder);
    free(path);
    return folder != NULL;
}

static int by_file(const void *a, const void *b)
{
    return natural_compare(((const struct folder_level *)a)->file,
                           ((const struct folder_level *)b)->file);
}

static bool take_levels(struct pack_folder *pack, struct path_list *files)
{
    pack->levels = calloc(files->count + 1, sizeof *pack->levels);
    if (!pack->levels)
        return false;
    for (size_t i = 0; i < files->count; i++) {
        char *file = files->items[i];
        char *name = text_ends_with(file, ".level") ? path_with_ending(file, "") : strdup(file);
        if (!name)
            return false;
        pack->levels[pack->count++] = (struct folder_level){file, name, NO_CHAPTER};
        files->items[i] = NULL;
    }
    qsort(pack->levels, pack->count, sizeof *pack->levels, by_file);
    return true;
}

static bool find_levels(struct pack_folder *pack, struct problems *problems)
{
    struct search search = {pack, .seen = 0};
    if (!search_folder(&search, "", 0))
        problems_add(problems, pack->path, 0, "cannot be read: %s", strerror(errno));
    else if (search.files.count > MOST_FOLDER_LEVELS)
        problems_add(problems, pack->path, 0, "there are too many levels: the limit is %d",
                     MOST_FOLDER_LEVELS);
    else if (search.seen > MOST_FILES_SEEN)
        problems_add(problems, pack->path, 0, "the folder holds too many files: the limit is %d",
                     MOST_FILES_SEEN);
    else if (search.files.count == 0)
        problems_add(problems, pack->path, 0, "there is no .level or .c2m file in the pack");
    bool found = !search.is_out_of_memory && take_levels(pack, &search.files);
    path_list_free(&search.files);
    return found;
}

static char *folder_of(const char *path)
{
    bool is_ini = strcmp(path_file_name(path), PACK_INI) == 0 && !path_is_folder(path);
    char *folder = is_ini ? path_beside(path, strchr(path, '/') ? "" : ".") : strdup(path);
    for (size_t end = folder ? strlen(folder) : 0; end > 1 && folder[end - 1] == '/';)
        folder[--end] = '\0';
    return folder;
}

static bool read_ini(struct pack_folder *pack, struct problems *problems)
{
    char *path = pack_folder_file(pack, PACK_INI);
    bool had_memory = path != NULL;
    if (path && !folder_has_pack_ini(pack->path))
        pack_ini_ask_for(pack->path, problems);
    else if (path && fence_admits(NULL, path, problems))
        had_memory = pack_ini_read(pack, path, problems);
    free(path);
    return had_memory;
}

struct pack_folder *pack_folder_open(const char *path, struct problems *problems)
{
    struct pack_folder *pack = malloc(sizeof *pack);
    if (pack)
        *pack = (struct pack_folder){folder_of(path), .author = strdup(""),
                                     .description = strdup(""), .place = USUAL_PLACE};
    if (pack && pack->path)
        pack->title = strdup(path_file_name(pack->path));
    if (pack && pack->title && pack->author && pack->description && find_levels(pack, problems) &&
        read_ini(pack, problems)) {
        text_disarm(pack->title);
        return pack;
    }
    pack_folder_free(pack);
    problems_add(problems, path, 0, "out of memory");
    return NULL;
}

void pack_folder_free(struct pack_folder *pack)
{
    if (!pack)
        return;
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->levels[i].file);
        free(pack->levels[i].name);
    }
    free(pack->levels);
    path_list_free(&pack->chapters);
    free(pack->description);
    free(pack->author);
    free(pack->title);
    free(pack->path);
    free(pack);
}
