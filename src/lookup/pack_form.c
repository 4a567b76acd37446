#include "lookup/pack_form.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "lookup/pack_folder.h"

static bool begins_as_zip(const char *path)
{
    char start[4];
    FILE *file = fopen(path, "rb");
    bool zipped = file && fread(start, sizeof start, 1, file) == 1 &&
                  memcmp(start, "PK\3\4", sizeof start) == 0;
    if (file)
        fclose(file);
    return zipped;
}

bool folder_has_pack_ini(const char *folder)
{
    char path[PATH_MAX] = "";
    text_append(path, sizeof path, "%s/" PACK_INI, folder);
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

enum pack_form pack_form_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return PACK_FORM_NONE;
    if (S_ISDIR(status.st_mode))
        return folder_has_pack_ini(path) ? PACK_FORM_INI : PACK_FORM_FOLDER;
    if (!S_ISREG(status.st_mode))
        return PACK_FORM_NONE;
    if (strcmp(path_file_name(path), PACK_INI) == 0)
        return PACK_FORM_INI;
    if (text_ends_with(path, ".zip") || begins_as_zip(path))
        return PACK_FORM_ZIP;
    return text_ends_with(path, ".c2g") ? PACK_FORM_SCRIPT : PACK_FORM_NONE;
}

bool pack_is_at(const char *path)
{
    return pack_form_of(path) != PACK_FORM_NONE;
}
