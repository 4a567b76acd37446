#include "profile/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "formats/solution.h"
#include "lookup/fence.h"
#include "lookup/folders.h"
#include "packs/pack_name.h"
#include "profile/pack_levels.h"

static bool is_kiosk;

void catalogue_fence_own_levels(bool fenced)
{
    is_kiosk = fenced;
}

char *catalogue_find(const char *name_or_path)
{
    if (pack_name_is_one(name_or_path))
        return strdup(name_or_path);
    char *path = catalogue_find_file(name_or_path);
    if (!path || access(path, F_OK) == 0)
        return path;
    size_t length = strlen(path);
    char *name = must(strndup(path, text_ends_with(path, "/") ? length - 1 : length));
    struct shelf shelf = shelf_read();
    const struct shelved_pack *pack = shelf_find(&shelf, name);
    if (pack) {
        free(path);
        path = strdup(pack->folder);
    }
    shelf_free(&shelf);
    free(name);
    return path;
}

char *catalogue_file_of(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    if (!pack)
        return must(catalogue_find(name));
    char *path = pack->files.zip ? must(strdup(pack->path)) : pack_level_place(pack, index);
    pack_free(pack);
    return path;
}

char *catalogue_absolute(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : pack_name_absolute(path);
}

static bool is_file_of(const char *name, const char *real_path)
{
    char *path = must(catalogue_find(name));
    char *real = realpath(path, NULL);
    bool same = real && strcmp(real, real_path) == 0;
    free(real);
    free(path);
    return same;
}

char *catalogue_name_of(const char *path)
{
    char *present = edition_level_name(path);
    if (present)
        return present;
    char *real = catalogue_absolute(path);
    if (!real)
        return must(strdup(path));
    char *bare = must(catalogue_bare_name(path));
    struct path_list names = {0};
    catalogue_list(&names);
    const char *found = real;
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(path_file_name(names.items[i]), bare) == 0 && is_file_of(names.items[i], real))
            found = names.items[i];
    char *name = must(strdup(found));
    path_list_free(&names);
    free(bare);
    free(real);
    return name;
}

bool catalogue_name_is_listed(const char *name)
{
    if (name[0] != '/' || pack_name_is_one(name))
        return true;
    size_t index;
    struct pack_levels pack;
    bool is_in_pack = pack_levels_open_round(&pack, name, &index);
    pack_levels_close(&pack);
    return is_in_pack;
}

char *catalogue_lasting_name(const char *name)
{
    size_t index;
    struct pack_levels arranged;
    if (pack_levels_open_round(&arranged, name, &index)) {
        char *lasting = pack_levels_lasting_name(&arranged, index);
        pack_levels_close(&arranged);
        return lasting;
    }
    struct pack *pack = pack_name_open(name, &index, NULL);
    char *lasting = pack ? pack_lasting_name(pack, index) : must(strdup(name));
    pack_free(pack);
    return lasting;
}

int32_t catalogue_number_of(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    int32_t number = pack ? pack->levels[index].number : -1;
    pack_free(pack);
    return number;
}

static char *name_after_in_pack(const char *name)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, NULL);
    if (!pack)
        return NULL;
    index = pack_next_playable(pack, index);
    char *next = index < pack->count ? pack_name_of(pack, index) : NULL;
    pack_free(pack);
    return next;
}

char *catalogue_name_after(const char *name)
{
    if (pack_name_is_one(name))
        return name_after_in_pack(name);
    size_t index;
    struct pack_levels pack;
    if (pack_levels_open_round(&pack, name, &index)) {
        char *next = index + 1 < pack.folder->count ? pack_levels_name(&pack, index + 1) : NULL;
        pack_levels_close(&pack);
        return next;
    }
    struct path_list names = {0};
    char *next = NULL;
    catalogue_list(&names);
    for (size_t i = 1; i < names.count && !next; i++)
        if (strcmp(names.items[i - 1], name) == 0 &&
            strncmp(names.items[i], name, strcspn(name, "/") + 1) == 0)
            next = must(strdup(names.items[i]));
    path_list_free(&names);
    return next;
}

static struct level *load_from_pack(const char *name, struct problems *problems)
{
    size_t index;
    struct pack *pack = pack_name_open(name, &index, problems);
    struct level *level = pack ? pack_load_level(pack, index, problems) : NULL;
    pack_free(pack);
    return level;
}

static void refuse_whole_pack(const char *path, struct problems *problems)
{
    struct pack *pack = pack_open(path, problems);
    if (!pack)
        return;
    char *first = pack_name_of(pack, 0);
    problems_add(problems, path, 0,
                 "this is a pack: name one of its levels, such as %s; 'weasels list %s' shows them",
                 first, path);
    free(first);
    pack_free(pack);
}

/* Under --kiosk, the player's own levels folder if the path begins with it or leads into it. */
static char *kiosk_fence_of(const char *path)
{
    char *own = is_kiosk ? own_levels_folder() : NULL;
    bool begins = own && strncmp(path, own, strlen(own)) == 0 && path[strlen(own)] == '/';
    if (begins || (own && path_stays_within(own, path, ".")))
        return own;
    free(own);
    return NULL;
}

bool catalogue_admits(const char *path, struct problems *problems)
{
    char *own = kiosk_fence_of(path);
    bool admitted = fence_admits(own, path, problems);
    free(own);
    return admitted;
}

static size_t real_length(const char *path)
{
    char real[PATH_MAX];
    return realpath(path, real) ? strlen(real) : SIZE_MAX;
}

/* Of two fences, the inner one counts. `own` may be NULL. */
static bool find_inner_pack(struct fence *pack, const char *path, const char *own)
{
    return fence_find(pack, path) && (!own || strlen(pack->folder) > real_length(own));
}

char *catalogue_fence_of(const char *path)
{
    char *own = kiosk_fence_of(path);
    struct fence pack;
    if (!find_inner_pack(&pack, path, own))
        return own;
    free(own);
    return must(strdup(pack.folder));
}

/* A pack's level goes through fence_load_level, which also limits the work of loading it. */
static struct level *load_file(const char *path, struct problems *problems)
{
    char *own = kiosk_fence_of(path);
    struct fence pack;
    struct level *level = NULL;
    if (own && !find_inner_pack(&pack, path, own))
        level = fence_load_within(&(struct file_scope){.folder = own}, path, problems);
    else if (!own || fence_admits(own, path, problems))
        level = fence_load_level(path, problems);
    free(own);
    return level;
}

char *catalogue_level_named_by(const struct replay *replay)
{
    struct fence fence;
    char real[PATH_MAX];
    if (!replay->level_name)
        return NULL;
    if (!realpath(replay->path, real) || !fence_find(&fence, real))
        return must(strdup(replay->level_name));
    /* Only a level beside it counts: any other name tells where its author kept it. */
    char *beside = must(path_beside(real, path_file_name(replay->level_name)));
    if (path_stays_within(fence.folder, real, path_file_name(beside)) &&
        catalogue_file_holds_levels(beside))
        return beside;
    free(beside);
    return NULL;
}

struct level *catalogue_load(const char *name, struct problems *problems)
{
    char *path = must(catalogue_find(name));
    struct level *level = NULL;
    if (pack_name_is_one(path))
        level = load_from_pack(path, problems);
    else if (pack_is_at(path))
        refuse_whole_pack(path, problems);
    else
        level = load_file(path, problems);
    free(path);
    return level;
}

void catalogue_choose_edition(const char *name, struct level **level, const struct replay *replay)
{
    char *path = must(catalogue_find(name));
    edition_choose(level, &path, replay);
    free(path);
}

struct level *catalogue_load_edition(const char *name, uint64_t digest, uint64_t sources_digest,
                                     struct problems *problems)
{
    struct level *level = catalogue_load(name, problems);
    struct replay recorded = {.level_digest = digest, .sources_digest = sources_digest};
    if (level)
        catalogue_choose_edition(name, &level, &recorded);
    return level;
}

bool catalogue_has_solution(const char *name, const struct level *level)
{
    char *path = must(catalogue_find(name));
    bool exists = pack_name_is_one(path) ? level->solution != NULL : solution_exists(level, path);
    free(path);
    return exists;
}

struct replay *catalogue_load_solution(const char *name, const struct level *level,
                                       struct problems *problems)
{
    if (!catalogue_has_solution(name, level)) {
        problems_add(problems, name, 0, "the level has no replay of its own");
        return NULL;
    }
    char *path = must(catalogue_find(name));
    struct replay *solution = solution_load(level, path, problems);
    free(path);
    return solution;
}
