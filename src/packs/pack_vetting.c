#include "packs/pack_vetting.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "lookup/receipt.h"
#include "packs/pack_contents.h"
#include "packs/pack_name.h"

static void vet_arranged(const char *folder, struct problems *problems)
{
    struct pack_folder *pack = must(pack_folder_open(folder, problems));
    struct pack_files files = {0};
    if (pack->count <= MOST_FOLDER_LEVELS)
        pack_contents_gather(pack, &files, problems);
    pack_files_close(&files);
    pack_folder_free(pack);
}

struct receipt {
    const struct pack *pack;
    const char *origin;
};

static bool write_receipt(void *context, FILE *out)
{
    const struct receipt *receipt = context;
    bool written = receipt_write_origin(out, receipt->origin);
    for (size_t i = 0; written && i < receipt->pack->count; i++) {
        const struct pack_file *file = receipt->pack->levels[i].file;
        char *name = pack_name_of(receipt->pack, i);
        written = !file || receipt_write_level(out, strrchr(name, ':') + 1, file->path);
        free(name);
    }
    return written;
}

static void give_receipt(const struct pack *pack, const char *zip_path, struct problems *problems)
{
    char *path = must(path_format("%s/" RECEIPT_FILE, pack->path));
    char *origin = realpath(zip_path, NULL);
    if (!origin || !file_replace_with(path, write_receipt, &(struct receipt){pack, origin}))
        problems_add(problems, zip_path, 0, "cannot be installed: %s", strerror(errno));
    free(origin);
    free(path);
}

static void vet_cc2(const struct pack *pack, const char *zip_path, struct problems *problems)
{
    size_t inside = 0;
    while (inside < pack->count && pack->levels[inside].presence != PACK_OUTSIDE)
        inside++;
    if (pack->count > MOST_FOLDER_LEVELS)
        problems_add(problems, zip_path, 0, "there are too many levels to install: the limit is %d",
                     MOST_FOLDER_LEVELS);
    else if (inside < pack->count)
        pack_load_level(pack, inside, problems);
    else if (!pack_can_play(pack, 0) && pack_next_playable(pack, 0) == pack->count)
        pack_load_level(pack, 0, problems);
    else
        give_receipt(pack, zip_path, problems);
}

static bool holds(const struct pack_files *zip, const char *ending)
{
    for (size_t i = 0; i < zip->count; i++)
        if (pack_file_is(&zip->items[i], ending))
            return true;
    return false;
}

bool pack_vet(const struct pack_files *zip, const char *folder, struct problems *problems)
{
    size_t before = problems->count;
    if (folder_has_pack_ini(folder)) {
        vet_arranged(folder, problems);
    } else if (!holds(zip, ".c2g") && (holds(zip, ".level") || !holds(zip, ".c2m"))) {
        pack_ini_ask_for(zip->root, problems);
    } else {
        struct pack *pack = pack_open(folder, problems);
        if (pack)
            vet_cc2(pack, zip->root, problems);
        pack_free(pack);
    }
    return problems->count == before;
}
