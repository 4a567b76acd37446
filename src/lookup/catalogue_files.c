#include "lookup/catalogue_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "lookup/folders.h"
#include "lookup/pack_folder.h"
#include "lookup/pack_form.h"
#include "lookup/program_path.h"
#include "lookup/receipt.h"
#include "lookup/shelf.h"

static const char own_prefix[] = OWN_NAME "/";
static const char ending[] = ".level";

/* It stays in a name, since `weasels convert` leaves files that differ only in their endings. */
static const char cc2_ending[] = ".c2m";

bool catalogue_name_is_own(const char *name)
{
    return strncmp(name, own_prefix, strlen(own_prefix)) == 0;
}

static bool is_file(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

char *catalogue_folder(void)
{
    const char *chosen = getenv("WEASELS_LEVELS");
    if (chosen && chosen[0])
        return strdup(chosen);

    /* A build tree; then an installation, wherever it has been moved to. */
    static const char *const nearby[] = {"uninstalled-levels", "../share/weasels/levels"};
    char *program = program_path();
    char *found = NULL;
    for (size_t i = 0; program && !found && i < COUNT_OF(nearby); i++) {
        char *folder = path_beside(program, nearby[i]);
        found = path_is_folder(folder) ? realpath(folder, NULL) : NULL;
        free(folder);
    }
    free(program);
    return found ? found : strdup(LEVELS_DIR);
}

/* Start it zeroed. */
struct listing {
    struct path_list paths, names;
    bool is_out_of_memory; /* and so the two may not match */
};

/* Lists a folder's levels that have the ending `kind`, and beside each its name. */
static bool gather(struct listing *listing, char *(*find_folder)(void), const char *prefix,
                   const char *kind)
{
    errno = 0;
    char *folder = find_folder();
    size_t first = listing->paths.count;
    bool fine = path_is_folder(folder) && path_list_gather(&listing->paths, folder, kind);
    for (size_t i = first; fine && i < listing->paths.count; i++) {
        const char *name = listing->paths.items[i] + strlen(folder);
        name += strspn(name, "/");
        int length = (int)(strlen(name) - strlen(text_ends_with(name, ending) ? ending : ""));
        fine = path_list_add(&listing->names, path_format("%s%.*s", prefix, length, name));
    }
    if (!fine && errno == ENOMEM)
        listing->is_out_of_memory = true;
    free(folder);
    return fine;
}

/* Takes both over. */
static void add(struct listing *listing, char *path, char *name)
{
    listing->is_out_of_memory |= !path_list_add(&listing->paths, path);
    listing->is_out_of_memory |= !path_list_add(&listing->names, name);
}

static void add_pack(struct listing *listing, const struct shelved_pack *shelved)
{
    struct problems ignored = {0};
    struct pack_folder *pack = pack_folder_open(shelved->folder, &ignored);
    listing->is_out_of_memory |= !pack;
    for (size_t i = 0; pack && i < pack->count; i++)
        add(listing, pack_folder_file(pack, pack->levels[i].file),
            path_format("%s/%s", shelved->name, pack->levels[i].name));
    pack_folder_free(pack);
    problems_clear(&ignored);
}

/* A pack's levels go together and in its order, where the first of them was found. */
static void arrange(struct listing *listing, const struct listing *found, const struct shelf *shelf)
{
    bool *added = calloc(shelf->count + 1, sizeof *added);
    listing->is_out_of_memory |= !added || found->is_out_of_memory || shelf->is_out_of_memory;
    for (size_t i = 0; !listing->is_out_of_memory && i < found->names.count; i++) {
        const struct shelved_pack *owner = shelf_owner_of(shelf, found->names.items[i]);
        if (!owner || owner->origin == ORIGIN_INSTALLED) {
            add(listing, strdup(found->paths.items[i]), strdup(found->names.items[i]));
        } else if (!added[owner - shelf->items]) {
            added[owner - shelf->items] = true;
            add_pack(listing, owner);
        }
    }
    free(added);
}

static bool gather_all(struct listing *listing)
{
    struct listing found = {0};
    bool shipped = gather(&found, catalogue_folder, "", ending);
    gather(&found, own_levels_folder, own_prefix, ending);
    gather(&found, own_levels_folder, own_prefix, cc2_ending);
    struct shelf shelf = shelf_read();
    arrange(listing, &found, &shelf);
    for (size_t i = 0; i < shelf.count; i++)
        if (shelf.items[i].origin == ORIGIN_INSTALLED && folder_has_pack_ini(shelf.items[i].folder))
            add_pack(listing, &shelf.items[i]);
    shelf_free(&shelf);
    path_list_free(&found.paths);
    path_list_free(&found.names);
    return shipped;
}

bool catalogue_list(struct path_list *names)
{
    struct listing listing = {.names = *names};
    bool listed = gather_all(&listing);
    path_list_free(&listing.paths);
    *names = listing.names;
    return listed;
}

/* Takes the folder over. */
static char *file_in(char *folder, const char *name)
{
    char *path = folder ? path_format("%s/%s%s", folder, name, ending) : NULL;
    if (path && text_ends_with(name, cc2_ending) && !is_file(path))
        path[strlen(path) - strlen(ending)] = '\0';
    free(folder);
    return path;
}

static char *file_named(const char *name)
{
    if (catalogue_name_is_own(name))
        return file_in(own_levels_folder(), name + strlen(own_prefix));
    char *path = file_in(catalogue_folder(), name);
    if (!path || is_file(path))
        return path;
    free(path);
    char *pack = strndup(name, strcspn(name, "/"));
    if (!pack || !strchr(name, '/'))
        path = receipt_find_level(name);
    else
        path = shelf_name_is_reserved(pack) ? NULL : file_in(installed_packs_folder(), name);
    free(pack);
    return path;
}

/* Names ignore letter case, which takes a look at every one. */
static char *search(const char *name, const char *otherwise)
{
    struct listing listing = {0};
    gather_all(&listing);
    size_t i = 0;
    while (i < listing.names.count && !text_same(listing.names.items[i], name))
        i++;
    char *found = NULL;
    if (!listing.is_out_of_memory)
        found = strdup(i < listing.names.count ? listing.paths.items[i] : otherwise);
    path_list_free(&listing.paths);
    path_list_free(&listing.names);
    return found;
}

char *catalogue_find_file(const char *name_or_path)
{
    if (is_file(name_or_path))
        return strdup(name_or_path);
    char *name = text_ends_with(name_or_path, ending) ? path_with_ending(name_or_path, "")
                                                      : strdup(name_or_path);
    char *path = name ? file_named(name) : NULL;
    if (name && !is_file(path)) {
        free(path);
        path = search(name, name_or_path);
    }
    free(name);
    return path;
}

char *catalogue_bare_name(const char *path)
{
    const char *file = path_file_name(path);
    return text_ends_with(file, cc2_ending) ? strdup(file) : path_with_ending(file, "");
}

bool catalogue_file_holds_levels(const char *path)
{
    return is_file(path) && (text_ends_with(path, ending) || text_ends_with(path, cc2_ending) ||
                             pack_is_at(path) || level_is_in_file(path));
}

bool catalogue_path_is_for_levels(const char *path)
{
    return text_ends_with(path, ending) || own_form_named_by(path) ||
           catalogue_file_holds_levels(path);
}
