#include "worlds/field/format/mesh_file.h"

#include <stdlib.h>

#include "base/hash.h"
#include "worlds/field/format/mesh_binary.h"
#include "worlds/field/format/mesh_text.h"

enum { LARGEST_MESH_MIB = 1 };

static bool read_either_form(struct model *model, const char *path, const char *bytes, size_t size,
                             struct problems *problems)
{
    if (mesh_is_binary(bytes, size))
        return mesh_read_binary(model, path, (const uint8_t *)bytes, size, problems);
    struct document *document = document_parse(path, bytes, size, problems);
    if (!document)
        problems_add(problems, path, 0, "not a mesh, which starts with [mesh] or " MESH_MAGIC);
    bool sound = document && mesh_read_text(model, document);
    document_free(document);
    return sound;
}

struct model *model_parse(const char *path, const char *bytes, size_t size,
                          struct problems *problems)
{
    struct model *model = calloc(1, sizeof *model);
    if (!model) {
        problems_add(problems, path, 0, "out of memory");
        return NULL;
    }
    model->identity = hash_bytes(HASH_START, (const uint8_t *)bytes, size);
    if (read_either_form(model, path, bytes, size, problems))
        return model;
    model_free(model);
    return NULL;
}

struct model *model_load(const char *path, struct problems *problems)
{
    size_t size;
    char *bytes = file_read(path, LARGEST_MESH_MIB, &size, problems);
    struct model *model = bytes ? model_parse(path, bytes, size, problems) : NULL;
    free(bytes);
    return model;
}
