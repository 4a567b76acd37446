#include "lookup/shelf.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "lookup/catalogue_files.h"
#include "lookup/folders.h"
#include "lookup/pack_folder.h"

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list_folders(const char *folder, struct path_list *names)
{
    DIR *open = folder ? opendir(folder) : NULL;
    if (!open)
        return !folder || errno != ENOMEM;
    bool fine = true;
    for (const struct dirent *entry; fine && (entry = readdir(open));) {
        char *path = path_format("%s/%s", folder, entry->d_name);
        bool wanted = entry->d_name[0] != '.' && path_is_folder(path);
        fine = path && (!wanted || path_list_add(names, strdup(entry->d_name)));
        free(path);
    }
    closedir(open);
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, by_name);
    return fine;
}

/* Takes its strings over. */
static void add(struct shelf *shelf, struct shelved_pack pack)
{
    struct shelved_pack *items = NULL;
    if (pack.name && pack.folder)
        items = array_reserve(shelf->items, &shelf->capacity, shelf->count + 1, sizeof pack);
    if (items) {
        shelf->items = items;
        items[shelf->count++] = pack;
    } else {
        shelf->is_out_of_memory = true;
        free(pack.name);
        free(pack.folder);
    }
}

static bool is_kept_word(const char *name)
{
    /* Progress in packs is kept under the second. */
    return text_same(name, OWN_NAME) || text_same(name, "packs");
}

/* Takes the root over. */
static void add_folders(struct shelf *shelf, char *root, enum pack_origin origin)
{
    struct path_list names = {0};
    shelf->is_out_of_memory |= !folder_list_folders(root, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (origin == ORIGIN_SHIPPED || !(is_kept_word(name) || shelf_find(shelf, name)))
            add(shelf,
                (struct shelved_pack){strdup(name), path_format("%s/%s", root, name), origin});
    }
    path_list_free(&names);
    free(root);
}

static void add_own(struct shelf *shelf)
{
    char *root = own_levels_folder();
    struct path_list files = {0};
    if (path_is_folder(root) && !path_list_gather(&files, root, PACK_INI))
        shelf->is_out_of_memory |= errno == ENOMEM;
    for (size_t i = 0; root && i < files.count; i++) {
        char *folder = files.items[i];
        if (strcmp(path_file_name(folder), PACK_INI) != 0)
            continue;
        *strrchr(folder, '/') = '\0';
        add(shelf, (struct shelved_pack){path_format(OWN_NAME "%s", folder + strlen(root)),
                                         strdup(folder), ORIGIN_OWN});
    }
    path_list_free(&files);
    free(root);
}

struct shelf shelf_read(void)
{
    struct shelf shelf = {0};
    add_folders(&shelf, catalogue_folder(), ORIGIN_SHIPPED);
    add_own(&shelf);
    add_folders(&shelf, installed_packs_folder(), ORIGIN_INSTALLED);
    return shelf;
}

void shelf_free(struct shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->items[i].name);
        free(shelf->items[i].folder);
    }
    free(shelf->items);
    *shelf = (struct shelf){0};
}

const struct shelved_pack *shelf_find(const struct shelf *shelf, const char *name)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (text_same(shelf->items[i].name, name))
            return &shelf->items[i];
    return NULL;
}

const struct shelved_pack *shelf_find_folder(const struct shelf *shelf, const char *folder)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (path_is_same_file(shelf->items[i].folder, folder))
            return &shelf->items[i];
    return NULL;
}

/* One of the player's own may lie within another. */
const struct shelved_pack *shelf_owner_of(const struct shelf *shelf, const char *level_name)
{
    const struct shelved_pack *owner = NULL;
    for (size_t i = 0; i < shelf->count; i++) {
        size_t length = strlen(shelf->items[i].name);
        if (strncmp(level_name, shelf->items[i].name, length) == 0 && level_name[length] == '/' &&
            (!owner || length > strlen(owner->name)))
            owner = &shelf->items[i];
    }
    return owner;
}

bool shelf_name_is_reserved(const char *name)
{
    struct shelf shipped = {0};
    add_folders(&shipped, catalogue_folder(), ORIGIN_SHIPPED);
    bool reserved = is_kept_word(name) || shelf_find(&shipped, name) || shipped.is_out_of_memory;
    shelf_free(&shipped);
    return reserved;
}

char *shelf_installed_folder(const char *name)
{
    struct shelf shelf = shelf_read();
    const struct shelved_pack *pack = shelf_find(&shelf, name);
    char *folder = pack && pack->origin == ORIGIN_INSTALLED ? strdup(pack->folder) : NULL;
    shelf_free(&shelf);
    return folder;
}
