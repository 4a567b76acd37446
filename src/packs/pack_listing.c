#include "packs/pack_listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "lookup/natural_order.h"
#include "packs/pack_paths.h"
#include "text/document.h"
#include "text/paths.h"

/* These keep a small zip that unpacks to a great deal from taking long. */
enum { MOST_SCRIPTS_TRIED = 32, TITLE_WITHIN = 4096 /* bytes */, MOST_UNPACKED_MIB = 256 };

struct selection {
    const struct pack_file **items;
    size_t count;
};

static int in_natural_order(const void *a, const void *b)
{
    return natural_compare((*(const struct pack_file *const *)a)->path,
                           (*(const struct pack_file *const *)b)->path);
}

static int shortest_first(const void *a, const void *b)
{
    size_t first = strlen((*(const struct pack_file *const *)a)->path);
    size_t second = strlen((*(const struct pack_file *const *)b)->path);
    return first == second ? in_natural_order(a, b) : (first > second) - (first < second);
}

static struct selection select_files(const struct pack_files *files, const char *ending,
                                     int (*order)(const void *a, const void *b))
{
    struct selection chosen = {must_allocate(files->count, sizeof *chosen.items), 0};
    for (size_t i = 0; i < files->count; i++)
        if (pack_file_is(&files->items[i], ending))
            chosen.items[chosen.count++] = &files->items[i];
    qsort(chosen.items, chosen.count, sizeof *chosen.items, order);
    return chosen;
}

static bool read_script(const struct pack_files *files, const struct pack_file *file, size_t most,
                        struct c2g *script, struct problems *problems)
{
    size_t size;
    char *bytes = pack_files_read(files, file, C2G_MOST_MIB, &size, problems);
    char *place = pack_files_place(files, file->path);
    bool read = bytes && c2g_parse(script, place, bytes, size < most ? size : most, problems);
    free(place);
    free(bytes);
    return read;
}

static const struct pack_file *choose_script(const struct pack_files *files,
                                             struct selection scripts)
{
    const struct pack_file *readable = NULL;
    for (size_t i = 0; scripts.count > 1 && i < scripts.count && i < MOST_SCRIPTS_TRIED; i++) {
        struct problems ignored = {0};
        struct c2g script = {0};
        if (read_script(files, scripts.items[i], TITLE_WITHIN, &script, &ignored) && !readable)
            readable = scripts.items[i];
        bool has_title = script.title != NULL;
        c2g_free(&script);
        problems_clear(&ignored);
        if (has_title)
            return scripts.items[i];
    }
    return readable ? readable : scripts.items[0];
}

static struct pack_level find_level(const struct pack_files *files, const char *folder,
                                    const struct c2g_map *map)
{
    struct pack_level level = {pack_path_join(folder, map->path), PACK_OUTSIDE, NULL, map->number,
                               1};
    if (!pack_files_left_by(files, level.path)) {
        level.file = pack_files_find(files, level.path);
        level.presence = level.file ? PACK_PRESENT : PACK_MISSING;
    }
    return level;
}

static void count_repeats(struct pack *pack)
{
    int32_t highest = -1;
    for (size_t i = 0; i < pack->count; i++) {
        struct pack_level *level = &pack->levels[i];
        for (size_t j = i; level->number <= highest && level->repeat == 1 && j-- > 0;)
            if (pack->levels[j].number == level->number)
                level->repeat = pack->levels[j].repeat + 1;
        highest = level->number > highest ? level->number : highest;
    }
}

/* `script_path` is within the pack. */
static bool list_maps(struct pack *pack, const char *script_path, struct problems *problems)
{
    if (pack->script.map_count == 0) {
        char *place = pack_files_place(&pack->files, script_path);
        problems_add(problems, place, 0, "the script names no level: it has no map \"FILE.c2m\"");
        free(place);
        return false;
    }
    char *folder = must(path_beside(script_path, ""));
    pack->count = pack->script.map_count;
    pack->levels = must_allocate(pack->count, sizeof *pack->levels);
    for (size_t i = 0; i < pack->count; i++)
        pack->levels[i] = find_level(&pack->files, folder, &pack->script.maps[i]);
    free(folder);
    count_repeats(pack);
    return true;
}

static bool list_by_script(struct pack *pack, struct selection scripts, struct problems *problems)
{
    const struct pack_file *script = choose_script(&pack->files, scripts);
    if (scripts.count > 1)
        problems_warn(problems, pack->path, 0, "of its %zu scripts, only '%.200s' is used",
                      scripts.count, script->path);
    return read_script(&pack->files, script, SIZE_MAX, &pack->script, problems) &&
           list_maps(pack, script->path, problems);
}

static bool list_by_names(struct pack *pack, struct problems *problems)
{
    struct selection found = select_files(&pack->files, ".c2m", in_natural_order);
    if (found.count == 0)
        problems_add(problems, pack->path, 0, "there is no .c2m level or .c2g script in it");
    else if (found.count > MOST_PACK_LEVELS)
        problems_add(problems, pack->path, 0, "there are too many levels: the limit is %d",
                     MOST_PACK_LEVELS);
    else
        pack->count = found.count;
    pack->levels = must_allocate(pack->count, sizeof *pack->levels);
    for (size_t i = 0; i < pack->count; i++)
        pack->levels[i] = (struct pack_level){must(strdup(found.items[i]->path)), PACK_PRESENT,
                                              found.items[i], (int32_t)i + 1, 1};
    free(found.items);
    return pack->count > 0;
}

/* A level that is too big alone is never unpacked, and spoils only itself. */
static bool is_of_sane_size(const struct pack *pack, struct problems *problems)
{
    uint64_t total = 0;
    for (size_t i = 0; i < pack->count; i++) {
        const struct pack_file *file = pack->levels[i].file;
        total += file && file->size <= USUAL_FILE_MIB << 20 ? file->size : 0;
    }
    bool sane = total <= MOST_UNPACKED_MIB << 20;
    if (!sane)
        problems_add(problems, pack->path, 0,
                     "its levels are too big when unpacked: the limit is %d MiB in all",
                     MOST_UNPACKED_MIB);
    return sane;
}

bool pack_list_levels(struct pack *pack, struct problems *problems)
{
    struct selection scripts = select_files(&pack->files, ".c2g", shortest_first);
    bool listed =
        scripts.count > 0 ? list_by_script(pack, scripts, problems) : list_by_names(pack, problems);
    free(scripts.items);
    return listed && is_of_sane_size(pack, problems);
}

bool pack_list_levels_of(struct pack *pack, const char *script_path, struct problems *problems)
{
    size_t size;
    char *bytes = file_read(script_path, C2G_MOST_MIB, &size, problems);
    bool read = bytes && c2g_parse(&pack->script, script_path, bytes, size, problems);
    free(bytes);
    return read && list_maps(pack, path_file_name(script_path), problems);
}
