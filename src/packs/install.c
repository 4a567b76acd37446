#include "packs/install.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "lookup/folders.h"
#include "lookup/shelf.h"
#include "packs/installed_name.h"
#include "packs/pack.h"
#include "packs/pack_paths.h"
#include "packs/pack_vetting.h"
#include "packs/staging.h"
#include "packs/unpacking.h"
#include "text/words.h"

void installed_pack_free(struct installed_pack *pack)
{
    free(pack->name);
    free(pack->title);
    free(pack->author);
    free(pack->identity);
    *pack = (struct installed_pack){0};
}

/* One that cannot be opened is the same as no other. */
static struct installed_pack describe(const char *parent, const char *name)
{
    struct problems ignored = {0};
    char *folder = must(path_format("%s/%s", parent, name));
    struct pack_folder *arranged =
        folder_has_pack_ini(folder) ? must(pack_folder_open(folder, &ignored)) : NULL;
    struct pack *cc2 = arranged ? NULL : pack_open(folder, &ignored);
    const char *title = cc2 ? cc2->title : name;
    struct installed_pack pack = {
        .name = must(strdup(name)),
        .title = must(strdup(arranged ? arranged->title : title)),
        .author = must(strdup(arranged ? arranged->author : "")),
    };
    for (size_t i = 0; cc2 && i < cc2->count; i++)
        pack.level_count += cc2->levels[i].presence == PACK_PRESENT;
    if (arranged) {
        pack.identity = must(path_format("%s\n%s", pack.title, pack.author));
        pack.level_count = arranged->count;
    } else {
        pack.identity = must(strdup(cc2 ? pack_identity(cc2) : ""));
    }
    pack_free(cc2);
    pack_folder_free(arranged);
    problems_clear(&ignored);
    free(folder);
    return pack;
}

static void list_installed(const char *packs, struct path_list *names)
{
    struct path_list all = {0};
    folder_list_folders(packs, &all);
    for (size_t i = 0; i < all.count; i++)
        if (strcmp(all.items[i], MADE_HERE) != 0)
            must_succeed(path_list_add(names, strdup(all.items[i])));
    path_list_free(&all);
}

static bool open_staging(struct staging *staging, const char *about, struct problems *problems)
{
    char *packs = installed_packs_folder();
    if (!packs)
        problems_add(problems, about, 0, "there is no place for packs: set HOME or XDG_DATA_HOME");
    bool opened = packs && staging_open(staging, packs, STAGING_ALONE, problems);
    free(packs);
    return opened;
}

struct installation {
    const char *zip_path;
    const char *name; /* as asked for, or NULL */
    struct staging staging;
    struct installed_pack *pack;
    struct problems *problems;
};

static char *usual_name(const struct installation *installation, const char *unpacked)
{
    if (folder_has_pack_ini(unpacked))
        return installed_name_from(installation->pack->title);
    char *stem = pack_path_title(installation->zip_path);
    char *name = installed_name_from(stem);
    free(stem);
    return name;
}

/* Settles the pack's name, and says what putting it there would do. */
static enum install_result find_place(const struct installation *installation, const char *unpacked)
{
    struct installed_pack *pack = installation->pack;
    free(pack->name);
    pack->name =
        installation->name ? must(strdup(installation->name)) : usual_name(installation, unpacked);
    struct path_list names = {0};
    list_installed(installation->staging.parent, &names);
    struct installed_pack earlier = {0}, rival = {0};
    for (size_t i = 0; i < names.count; i++) {
        struct installed_pack other = describe(installation->staging.parent, names.items[i]);
        bool same_name = text_same(other.name, pack->name);
        struct installed_pack *kept = same_name ? &rival : NULL;
        if (strcmp(other.identity, pack->identity) == 0 &&
            (same_name || (!installation->name && !earlier.name)))
            kept = &earlier;
        installed_pack_free(kept ? kept : &other);
        if (kept)
            *kept = other;
    }
    enum install_result result = INSTALL_ADDED;
    if (earlier.name) {
        free(pack->name);
        pack->name = must(strdup(earlier.name));
        result = INSTALL_REPLACED;
    } else if (rival.name) {
        problems_add(installation->problems, installation->zip_path, 0,
                     "another pack, '%s'%s%s, is installed as %s; give this one a name with "
                     "--name, or first run 'weasels uninstall %s'",
                     rival.title, *rival.author ? " by " : "", rival.author, rival.name,
                     rival.name);
        result = INSTALL_REFUSED;
    }
    installed_pack_free(&earlier);
    installed_pack_free(&rival);
    path_list_free(&names);
    return result;
}

static enum install_result install_files(const struct installation *installation,
                                         const struct pack_files *files)
{
    const struct staging *staging = &installation->staging;
    struct problems *problems = installation->problems;
    char *unpacked = must(path_format("%s/new", staging->folder));
    enum install_result result = INSTALL_REFUSED;
    if (unpacking_write(files, unpacked, problems) && pack_vet(files, unpacked, problems)) {
        *installation->pack = describe(staging->folder, path_file_name(unpacked));
        result = find_place(installation, unpacked);
    }
    if (result != INSTALL_REFUSED &&
        !staging_put_in_place(staging, unpacked, installation->pack->name)) {
        problems_add(problems, files->root, 0, "cannot be installed: %s", strerror(errno));
        result = INSTALL_REFUSED;
    }
    unpacking_name_zip(problems, unpacked, files->root);
    free(unpacked);
    return result;
}

static bool may_be_called(const char *name, const char *zip_path, struct problems *problems)
{
    char *plain = installed_name_from(name);
    bool may = strcmp(plain, name) == 0;
    if (shelf_name_is_reserved(name))
        problems_add(problems, zip_path, 0, "the name '%s' is the game's own; try --name %s", name,
                     plain);
    else if (!may)
        problems_add(problems, zip_path, 0,
                     "a name is up to %d bytes of small letters, digits and dashes; try --name %s",
                     LONGEST_PACK_NAME, plain);
    free(plain);
    return may;
}

enum install_result pack_install(const char *zip_path, const char *name,
                                 struct installed_pack *pack, struct problems *problems)
{
    struct installation installation = {zip_path, name, .pack = pack, .problems = problems};
    struct pack_files files = {0};
    enum install_result result = INSTALL_REFUSED;
    if ((!name || may_be_called(name, zip_path, problems)) &&
        unpacking_open(&files, zip_path, problems) &&
        open_staging(&installation.staging, zip_path, problems))
        result = install_files(&installation, &files);
    pack_files_close(&files);
    staging_close(&installation.staging);
    return result;
}

/* What is asked for is only compared with what is there, and so can lead nowhere else. */
static bool find_installed(const char *packs, const char *wanted, struct installed_pack *pack,
                           struct problems *problems)
{
    struct path_list names = {0};
    list_installed(packs, &names);
    size_t found = 0, titled = 0;
    char choices[COMPLAINT_SIZE] = "";
    for (size_t i = 0; i < names.count && !pack->name; i++) {
        struct installed_pack other = describe(packs, names.items[i]);
        text_append(choices, sizeof choices, "%s%s", i ? ", " : "; these are: ", other.name);
        if (text_same(other.title, wanted)) {
            found = i;
            titled++;
        }
        if (text_same(other.name, wanted))
            *pack = other;
        else
            installed_pack_free(&other);
    }
    if (!pack->name && titled == 1)
        *pack = describe(packs, names.items[found]);
    else if (!pack->name && shelf_name_is_reserved(wanted))
        problems_add(problems, wanted, 0, "that is the game's own, and no installed pack");
    else if (!pack->name)
        problems_add(problems, wanted, 0, "no pack of that name is installed%s", choices);
    path_list_free(&names);
    return pack->name != NULL;
}

bool pack_uninstall(const char *name, struct installed_pack *pack, struct problems *problems)
{
    struct staging staging = {0};
    bool found = open_staging(&staging, name, problems) &&
                 find_installed(staging.parent, name, pack, problems);
    bool removed = found && staging_take_away(&staging, pack->name);
    if (found && !removed)
        problems_add(problems, name, 0, "cannot be removed: %s", strerror(errno));
    staging_close(&staging);
    return removed;
}
