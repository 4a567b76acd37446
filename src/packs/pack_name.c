#include "packs/pack_name.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/must.h"
#include "lookup/shelf.h"
#include "packs/pack_paths.h"
#include "text/paths.h"

struct numbering {
    int32_t number, repeat;
};

static char *format_name(const char *path, struct numbering numbering)
{
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    if (numbering.repeat == 1)
        return must(path_format("%.*s:%" PRId32, length, path, numbering.number));
    return must(
        path_format("%.*s:%" PRId32 ".%" PRId32, length, path, numbering.number, numbering.repeat));
}

char *pack_name_of(const struct pack *pack, size_t index)
{
    const struct pack_level *level = &pack->levels[index];
    return format_name(pack->path, (struct numbering){level->number, level->repeat});
}

char *pack_absolute_name_of(const struct pack *pack, size_t index)
{
    const struct pack_level *level = &pack->levels[index];
    return format_name(pack->absolute_path, (struct numbering){level->number, level->repeat});
}

static bool take_number(const char **text, int32_t *number)
{
    enum { MOST_DIGITS = 9 };
    size_t length = strspn(*text, "0123456789");
    if (length == 0 || length > MOST_DIGITS)
        return false;
    *number = (int32_t)strtol(*text, NULL, 10);
    *text += length;
    return true;
}

static bool read_numbering(const char *text, struct numbering *numbering)
{
    numbering->repeat = 1;
    if (!take_number(&text, &numbering->number))
        return false;
    if (*text != '.')
        return !*text;
    text++;
    return take_number(&text, &numbering->repeat) && !*text;
}

static char *split(const char *name, struct numbering *numbering)
{
    const char *colon = strrchr(name, ':');
    if (!colon || !read_numbering(colon + 1, numbering) || access(name, F_OK) == 0)
        return NULL;
    char *path = must(strndup(name, (size_t)(colon - name)));
    if (pack_is_at(path))
        return path;
    char *installed = shelf_installed_folder(path);
    free(path);
    return installed;
}

bool pack_name_is_one(const char *name)
{
    struct numbering numbering;
    char *path = split(name, &numbering);
    bool is_one = path != NULL;
    free(path);
    return is_one;
}

char *pack_name_absolute(const char *name)
{
    struct numbering numbering;
    char *path = split(name, &numbering);
    char *real = path ? realpath(path, NULL) : NULL;
    char *absolute = real ? format_name(real, numbering) : NULL;
    free(real);
    free(path);
    return absolute;
}

static bool find(const struct pack *pack, struct numbering numbering, size_t *index)
{
    for (*index = 0; *index < pack->count; ++*index) {
        const struct pack_level *level = &pack->levels[*index];
        if (level->number == numbering.number && level->repeat == numbering.repeat)
            return true;
    }
    return false;
}

struct pack *pack_name_open(const char *name, size_t *index, struct problems *problems)
{
    struct problems ignored = {0};
    problems = problems ? problems : &ignored;
    struct numbering numbering;
    char *path = split(name, &numbering);
    struct pack *pack = path ? pack_open(path, problems) : NULL;
    if (pack && !find(pack, numbering, index)) {
        problems_add(problems, path, 0,
                     "it has no level %s: its first is %" PRId32 ", and its last %" PRId32,
                     strrchr(name, ':') + 1, pack->levels[0].number,
                     pack->levels[pack->count - 1].number);
        pack_free(pack);
        pack = NULL;
    }
    free(path);
    problems_clear(&ignored);
    return pack;
}

char *pack_lasting_name(const struct pack *pack, size_t index)
{
    uint64_t hash = hash_text(HASH_START, pack_identity(pack));
    const char *path =
        pack->script.title ? pack->script.maps[index].path : pack->levels[index].path;
    char *folder = must(path_beside(path, ""));
    char *name =
        must(path_format("packs/%016" PRIx64 "/%s", hash_text(hash, folder), path_file_name(path)));
    free(folder);
    return name;
}
