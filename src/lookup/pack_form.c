#include "lookup/pack_form.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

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

enum pack_form pack_form_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return PACK_FORM_NONE;
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? PACK_FORM_FOLDER : PACK_FORM_NONE;
    if (text_ends_with(path, ".zip") || begins_as_zip(path))
        return PACK_FORM_ZIP;
    return text_ends_with(path, ".c2g") ? PACK_FORM_SCRIPT : PACK_FORM_NONE;
}

bool pack_is_at(const char *path)
{
    return pack_form_of(path) != PACK_FORM_NONE;
}
