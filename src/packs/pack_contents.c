#include "packs/pack_contents.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "formats/replay_file.h"
#include "lookup/fence.h"
#include "packs/pack_limits.h"
#include "packs/pack_paths.h"
#include "packs/staging.h"

/* A pack may take as long to load as this many of the slowest levels. */
enum { MOST_SLOW_LEVELS = 8, EFFORT_PER_CELL = 2, EFFORT_PER_REPLAY_BYTE = 40 };

struct gathering {
    const struct pack_folder *pack;
    struct pack_files *files;
    struct problems *problems;
    int64_t effort;
};

/* `path` begins with the pack's folder. Gives the file's size. */
static int64_t add_file(struct gathering *gathering, const char *path)
{
    struct pack_files *files = gathering->files;
    char *within = pack_path_join("", path + strlen(gathering->pack->path) + 1);
    char *plain = pack_files_place(files, within);
    struct stat status = {0};
    size_t known = 0;
    while (known < files->count && strcmp(files->items[known].path, within) != 0)
        known++;
    if (stat(plain, &status) != 0)
        problems_add(gathering->problems, plain, 0, "cannot be read: %s", strerror(errno));
    else if (pack_path_is_left_out(within))
        problems_add(gathering->problems, plain, 0,
                     "a hidden file or a .wtest script cannot be in a pack; rename it");
    else if (known == files->count &&
             pack_entry_name_is_sound(files->root, within, gathering->problems))
        pack_files_add(files,
                       (struct pack_file){must(strdup(within)), .size = (uint64_t)status.st_size});
    free(plain);
    free(within);
    return status.st_size;
}

static bool has_time(const struct gathering *gathering)
{
    return gathering->effort <= MOST_SLOW_LEVELS * MOST_EFFORT;
}

static bool goes_on(const struct gathering *gathering)
{
    return has_time(gathering) && gathering->files->count <= MOST_ZIP_ENTRIES &&
           gathering->problems->count <= PROBLEMS_KEPT && !staging_is_interrupted();
}

static void add_replay(struct gathering *gathering, const char *level_path,
                       const struct level *level)
{
    char *path = must(path_with_ending(level_path, ".replay"));
    int64_t size = access(path, F_OK) == 0 ? add_file(gathering, path) : -1;
    gathering->effort += EFFORT_PER_REPLAY_BYTE * size;
    if (size >= 0 && size <= MOST_ENTRY_MIB << 20 && has_time(gathering))
        replay_free(replay_load(path, level->world, gathering->problems));
    free(path);
}

static void add_level(struct gathering *gathering, const char *file)
{
    char *path = must(pack_folder_file(gathering->pack, file));
    struct path_list named = {0};
    int64_t effort = 0;
    struct file_scope scope = {gathering->pack->path, &named, .effort = &effort};
    struct level *level = fence_load_within(&scope, path, gathering->problems);
    gathering->effort += effort + EFFORT_PER_BYTE * add_file(gathering, path);
    if (level) {
        gathering->effort += (int64_t)EFFORT_PER_CELL * level->width * level->height;
        add_replay(gathering, path, level);
        for (size_t i = 0; i < named.count; i++)
            add_file(gathering, named.items[i]);
    }
    level_free(level);
    path_list_free(&named);
    free(path);
}

static int is_notice(const struct dirent *entry)
{
    static const char *const stems[] = {"readme", "license", "licence", "copying", NULL};
    char *stem = must(strndup(entry->d_name, strcspn(entry->d_name, ".")));
    bool is_one = names_find(stems, stem) >= 0;
    free(stem);
    return is_one;
}

static void add_named(struct gathering *gathering, const char *name)
{
    char *path = must(pack_folder_file(gathering->pack, name));
    if (access(path, F_OK) == 0 && !path_is_folder(path) &&
        fence_admits(gathering->pack->path, path, gathering->problems))
        add_file(gathering, path);
    free(path);
}

static void add_notices(struct gathering *gathering)
{
    struct dirent **entries = NULL;
    int count = scandir(gathering->pack->path, &entries, is_notice, alphasort);
    for (int i = 0; i < count; i++) {
        add_named(gathering, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

bool pack_contents_gather(const struct pack_folder *pack, struct pack_files *files,
                          struct problems *problems)
{
    size_t before = problems->count;
    struct gathering gathering = {pack, files, problems, 0};
    files->root = must(strdup(pack->path));
    add_named(&gathering, PACK_INI);
    add_notices(&gathering);
    for (size_t i = 0; i < pack->count && goes_on(&gathering); i++)
        add_level(&gathering, pack->levels[i].file);
    if (!has_time(&gathering))
        problems_add(problems, pack->path, 0,
                     "its levels are too slow to load: the limit, for them all, is the work of "
                     "painting the largest field %d times",
                     MOST_SLOW_LEVELS * MOST_COATS);
    pack_files_sort(files);
    return pack_entry_count_is_sound(pack->path, files->count, problems) &&
           pack_files_are_sound(files, problems) && problems->count == before;
}
