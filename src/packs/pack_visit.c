#include "packs/pack_visit.h"

#include <stdlib.h>

#include "base/must.h"
#include "lookup/pack_form.h"
#include "packs/pack_contents.h"
#include "packs/unpacking.h"

bool pack_has_ini(const char *path)
{
    enum pack_form form = pack_form_of(path);
    if (form != PACK_FORM_ZIP)
        return form == PACK_FORM_INI;
    struct problems ignored = {0};
    struct pack_files files = {0};
    bool has = pack_files_open(&files, path, true, &ignored) && pack_files_find_ini(&files);
    pack_files_close(&files);
    problems_clear(&ignored);
    return has;
}

struct pack_visit pack_visit_open(const char *path, struct problems *problems)
{
    if (pack_form_of(path) != PACK_FORM_ZIP)
        return (struct pack_visit){.pack = must(pack_folder_open(path, problems))};
    struct pack_visit visit = {.zip_path = path};
    struct pack_files files = {0};
    const char *chosen = getenv("TMPDIR");
    if (unpacking_open(&files, path, problems) &&
        staging_open(&visit.staging, chosen && *chosen ? chosen : "/tmp", STAGING_SHARED, problems))
        visit.unpacked = must(path_format("%s/pack", visit.staging.folder));
    if (visit.unpacked && unpacking_write(&files, visit.unpacked, problems))
        visit.pack = must(pack_folder_open(visit.unpacked, problems));
    pack_files_close(&files);
    return visit;
}

void pack_visit_close(struct pack_visit *visit, struct problems *problems)
{
    if (visit->unpacked)
        unpacking_name_zip(problems, visit->unpacked, visit->zip_path);
    free(visit->unpacked);
    pack_folder_free(visit->pack);
    staging_close(&visit->staging);
}

void pack_visit_check(const char *path, struct problems *problems)
{
    struct pack_visit visit = pack_visit_open(path, problems);
    struct pack_files files = {0};
    if (visit.pack)
        pack_contents_gather(visit.pack, &files, problems);
    pack_files_close(&files);
    pack_visit_close(&visit, problems);
}
