/* Any bytes as a pack to install. It must be refused and leave nothing, or else load and come out
 * again. Checksums would stop most changes to a zip, so what is not one is zipped first: each form
 * feed begins a file, whose first line is its name. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#include "base/must.h"
#include "lookup/pack_folder.h"
#include "lookup/pack_form.h"
#include "packs/install.h"
#include "profile/catalogue.h"
#include "sim/level.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void write_zip(const char *path, const char *text, size_t size)
{
    zip_t *zip = must(zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL));
    for (const char *end = text + size; text < end;) {
        const char *next = memchr(text, '\f', (size_t)(end - text));
        next = next ? next : end;
        const char *body = memchr(text, '\n', (size_t)(next - text));
        char *name = must(strndup(text, (size_t)((body ? body : next) - text)));
        body = body ? body + 1 : next;
        zip_source_t *source = must(zip_source_buffer(zip, body, (size_t)(next - body), 0));
        if (zip_file_add(zip, name, source, 0) < 0)
            zip_source_free(source);
        free(name);
        text = next + (next < end);
    }
    if (zip_close(zip) != 0)
        zip_discard(zip);
}

static void load_all(const char *folder, struct problems *problems)
{
    struct pack_folder *pack = must(pack_folder_open(folder, problems));
    for (size_t i = 0; i < pack->count; i++) {
        char *path = must(pack_folder_file(pack, pack->levels[i].file));
        level_free(catalogue_load(path, problems));
        free(path);
    }
    pack_folder_free(pack);
}

static void install_and_remove(const char *zip, const char *data)
{
    struct problems problems = {0};
    struct installed_pack pack = {0}, removed = {0};
    bool refused = pack_install(zip, NULL, &pack, &problems) == INSTALL_REFUSED;
    if (refused != (problems.count > 0))
        abort();
    if (!refused) {
        char *folder = must(path_format("%s/weasels/packs/%s", data, pack.name));
        if (folder_has_pack_ini(folder))
            load_all(folder, &problems);
        if (!pack_uninstall(pack.name, &removed, &problems) || problems.count > 0)
            abort();
        for (int i = 0; i < 3; i++) {
            *strrchr(folder, '/') = '\0';
            rmdir(folder);
        }
        free(folder);
    }
    installed_pack_free(&pack);
    installed_pack_free(&removed);
    problems_clear(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char name[] = "fuzz-XXXXXX";
    char *home = must(realpath(must(mkdtemp(name)), NULL));
    char *zip = must(path_format("%s/p.zip", home));
    char *data = must(path_format("%s/data", home));
    setenv("XDG_DATA_HOME", data, 1);
    if (size >= 2 && memcmp(bytes, "PK", 2) == 0)
        file_replace(zip, bytes, size);
    else
        write_zip(zip, (const char *)bytes, size);
    install_and_remove(zip, data);
    unlink(zip);
    if (rmdir(home) != 0)
        abort();
    free(data);
    free(zip);
    free(home);
    return 0;
}
