#include "lookup/receipt.h"

#include <stdlib.h>
#include <string.h>

#include "lookup/fence.h"
#include "lookup/shelf.h"
#include "text/escape.h"

bool receipt_write_level(FILE *out, const char *number, const char *file)
{
    char *escaped = text_escape(file, false);
    bool written = escaped && fprintf(out, "%s = %s\n", number, escaped) > 0;
    free(escaped);
    return written;
}

bool receipt_write_origin(FILE *out, const char *origin)
{
    fprintf(out, "[receipt]\nformat = %d\n", FILE_FORMAT);
    return receipt_write_level(out, "origin", origin);
}

static char *look_up(const char *folder, const char *key)
{
    struct problems ignored = {0};
    struct fence fence;
    char *path = path_format("%s/" RECEIPT_FILE, folder);
    bool is_sound = path && fence_find(&fence, path) && fence_admits(fence.folder, path, &ignored);
    struct document *document = is_sound ? document_load(path, USUAL_FILE_MIB, &ignored) : NULL;
    const struct entry *entry = document ? document_find(document, "receipt", key) : NULL;
    char *value = entry ? text_unescape(entry->value) : NULL;
    document_free(document);
    problems_clear(&ignored);
    free(path);
    return value;
}

char *receipt_origin(const char *folder)
{
    return look_up(folder, "origin");
}

char *receipt_find_level(const char *name)
{
    const char *colon = strrchr(name, ':');
    if (!colon || colon[1] < '0' || colon[1] > '9')
        return NULL;
    char *pack = strndup(name, (size_t)(colon - name));
    char *folder = pack ? shelf_installed_folder(pack) : NULL;
    char *file = folder ? look_up(folder, colon + 1) : NULL;
    char *path = file ? path_format("%s/%s", folder, file) : NULL;
    free(file);
    free(folder);
    free(pack);
    return path;
}
