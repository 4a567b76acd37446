#include "packs/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "lookup/receipt.h"
#include "packs/pack_listing.h"
#include "packs/pack_paths.h"
#include "text/document.h"
#include "text/paths.h"
#include "worlds/cc2/format/c2m_read.h"
#include "worlds/cc2/state/cc2_level.h"

bool pack_folder_has_any(const char *path)
{
    struct problems ignored = {0};
    struct pack_files files = {0};
    pack_files_open(&files, path, false, &ignored);
    bool has = false;
    for (size_t i = 0; i < files.count && !has; i++)
        has = pack_file_is(&files.items[i], ".c2m") || pack_file_is(&files.items[i], ".c2g");
    pack_files_close(&files);
    problems_clear(&ignored);
    return has;
}

static bool can_stay_zipped(const struct pack *pack, struct problems *problems)
{
    bool can = !pack->files.zip || !pack_files_find_ini(&pack->files);
    if (!can)
        problems_add(problems, pack->path, 0,
                     "to play this pack, first run 'weasels install %s', or unzip it", pack->path);
    return can;
}

static bool read_pack(struct pack *pack, enum pack_form form, struct problems *problems)
{
    if (form == PACK_FORM_INI) {
        problems_add(problems, pack->path, 0,
                     "this is a pack: name one of its levels, as 'weasels list %s' shows them",
                     pack->path);
        return false;
    }
    if (form != PACK_FORM_SCRIPT)
        return pack_files_open(&pack->files, pack->path, form == PACK_FORM_ZIP, problems) &&
               can_stay_zipped(pack, problems) && pack_list_levels(pack, problems);
    char *folder = must(path_beside(pack->path, strchr(pack->path, '/') ? "" : "."));
    bool read = pack_files_open(&pack->files, folder, false, problems) &&
                pack_list_levels_of(pack, pack->path, problems);
    free(folder);
    return read;
}

struct pack *pack_open(const char *path, struct problems *problems)
{
    enum pack_form form = pack_form_of(path);
    char *absolute_path = form == PACK_FORM_NONE ? NULL : realpath(path, NULL);
    if (!absolute_path) {
        problems_add(problems, path, 0, "there is no pack there: no zip, folder or .c2g script");
        return NULL;
    }
    struct pack *pack = must_allocate(1, sizeof *pack);
    pack->path = must(strdup(path));
    pack->absolute_path = absolute_path;
    if (!read_pack(pack, form, problems)) {
        pack_free(pack);
        return NULL;
    }
    pack->origin = receipt_origin(absolute_path);
    const char *title = pack->script.title;
    pack->title = title ? must(strdup(title)) : pack_path_title(pack_identity(pack));
    return pack;
}

const char *pack_identity(const struct pack *pack)
{
    if (pack->script.title)
        return pack->script.title;
    return pack->origin ? pack->origin : pack->absolute_path;
}

void pack_free(struct pack *pack)
{
    if (!pack)
        return;
    for (size_t i = 0; i < pack->count; i++)
        free(pack->levels[i].path);
    free(pack->levels);
    c2g_free(&pack->script);
    pack_files_close(&pack->files);
    free(pack->title);
    free(pack->origin);
    free(pack->absolute_path);
    free(pack->path);
    free(pack);
}

/* Only as a .c2m, since a level in text could name other files. */
static struct level *read_level(const struct pack *pack, const struct pack_file *file,
                                const char *place, struct problems *problems)
{
    size_t size;
    char *bytes = pack_files_read(&pack->files, file, USUAL_FILE_MIB, &size, problems);
    struct level *level = bytes ? c2m_read(place, bytes, size, problems) : NULL;
    free(bytes);
    return level;
}

char *pack_level_place(const struct pack *pack, size_t index)
{
    const struct pack_level *listed = &pack->levels[index];
    if (listed->presence == PACK_OUTSIDE)
        return must(strdup(pack->path));
    return pack_files_place(&pack->files, listed->file ? listed->file->path : listed->path);
}

struct level *pack_load_level(const struct pack *pack, size_t index, struct problems *problems)
{
    const struct pack_level *listed = &pack->levels[index];
    char *place = pack_level_place(pack, index);
    struct level *level = NULL;
    if (listed->file)
        level = read_level(pack, listed->file, place, problems);
    else if (listed->presence == PACK_MISSING)
        problems_add(problems, place, 0, "the script names it, but it is missing");
    else
        problems_add(problems, place, 0, "the path '%.200s' leaves the pack", listed->path);
    free(place);
    return level;
}

const char *pack_level_author(const struct level *level)
{
    return ((const struct cc2_level *)level)->author;
}

bool pack_can_play(const struct pack *pack, size_t index)
{
    struct problems ignored = {0};
    struct level *level = pack_load_level(pack, index, &ignored);
    bool loaded = level != NULL;
    level_free(level);
    problems_clear(&ignored);
    return loaded;
}

size_t pack_next_playable(const struct pack *pack, size_t index)
{
    size_t next = index + 1;
    while (next < pack->count && !pack_can_play(pack, next))
        next++;
    return next;
}
