#include "profile/pack_levels.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/must.h"
#include "lookup/fence.h"
#include "lookup/pack_form.h"
#include "packs/pack_paths.h"

struct pack_levels pack_levels_open_shelved(const struct shelved_pack *shelved,
                                            struct problems *problems)
{
    return (struct pack_levels){must(pack_folder_open(shelved->folder, problems)),
                                must(strdup(shelved->name)), true, shelved->origin};
}

struct pack_levels pack_levels_open(const char *path, struct problems *problems)
{
    struct pack_levels pack = {.folder = must(pack_folder_open(path, problems))};
    struct shelf shelf = shelf_read();
    const struct shelved_pack *shelved = shelf_find_folder(&shelf, pack.folder->path);
    pack.prefix = shelved ? must(strdup(shelved->name)) : realpath(pack.folder->path, NULL);
    if (!pack.prefix)
        pack.prefix = must(strdup(pack.folder->path));
    pack.is_shelved = shelved != NULL;
    pack.origin = shelved ? shelved->origin : ORIGIN_INSTALLED;
    shelf_free(&shelf);
    return pack;
}

static struct pack_levels open_likely(const char *name)
{
    struct problems ignored = {0};
    struct pack_levels pack = {0};
    struct shelf shelf = shelf_read();
    const struct shelved_pack *owner = shelf_owner_of(&shelf, name);
    struct fence fence;
    if (owner)
        pack = pack_levels_open_shelved(owner, &ignored);
    else if (name[0] == '/' && fence_find(&fence, name) && folder_has_pack_ini(fence.folder))
        pack = pack_levels_open(fence.folder, &ignored);
    shelf_free(&shelf);
    problems_clear(&ignored);
    return pack;
}

bool pack_levels_open_round(struct pack_levels *pack, const char *name, size_t *index)
{
    *pack = open_likely(name);
    for (*index = 0; pack->folder && *index < pack->folder->count; ++*index) {
        char *other = pack_levels_name(pack, *index);
        bool same = strcmp(other, name) == 0;
        free(other);
        if (same)
            return true;
    }
    pack_levels_close(pack);
    return false;
}

void pack_levels_close(struct pack_levels *pack)
{
    pack_folder_free(pack->folder);
    free(pack->prefix);
    *pack = (struct pack_levels){0};
}

char *pack_levels_name(const struct pack_levels *pack, size_t index)
{
    const struct folder_level *level = &pack->folder->levels[index];
    return must(path_format("%s/%s", pack->prefix, pack->is_shelved ? level->name : level->file));
}

char *pack_levels_lasting_name(const struct pack_levels *pack, size_t index)
{
    if (pack->is_shelved && pack->origin != ORIGIN_INSTALLED)
        return pack_levels_name(pack, index);
    uint64_t hash = hash_text(hash_text(HASH_START, PACK_INI), pack->folder->title);
    char *level = pack_path_fold(pack->folder->levels[index].name);
    char *name =
        must(path_format("packs/%016" PRIx64 "/%s", hash_text(hash, pack->folder->author), level));
    free(level);
    return name;
}
