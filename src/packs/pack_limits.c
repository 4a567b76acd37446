#include "packs/pack_limits.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "lookup/pack_folder.h"
#include "packs/pack_paths.h"

bool pack_entry_count_is_sound(const char *place, uint64_t count, struct problems *problems)
{
    if (count > MOST_ZIP_ENTRIES)
        problems_add(problems, place, 0, "it holds too many files: the limit is %d",
                     MOST_ZIP_ENTRIES);
    return count <= MOST_ZIP_ENTRIES;
}

static bool is_plain_text(const char *text)
{
    while (*text) {
        uint32_t character = text_next(&text);
        if (character == TEXT_INVALID || character < ' ' || text_is_control(character))
            return false;
    }
    return true;
}

static bool climbs(const char *name)
{
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, "/\\");
        if (length == 2 && strncmp(name, "..", 2) == 0)
            return true;
    }
    return false;
}

bool pack_entry_name_is_sound(const char *place, const char *name, struct problems *problems)
{
    size_t before = problems->count;
    char *path = pack_path_join("", name);
    int32_t depth = 0;
    for (const char *at = path; *at; at++)
        depth += *at == '/';
    if (strlen(name) > LONGEST_ENTRY_NAME)
        problems_add(problems, place, 0, "the name '%.60s' is too long: the limit is %d bytes",
                     name, LONGEST_ENTRY_NAME);
    else if (!is_plain_text(name))
        problems_add(problems, place, 0, "the name '%s' has a control character, or is not UTF-8",
                     name);
    else if (pack_path_leaves(path) || climbs(name))
        problems_add(problems, place, 0,
                     "the name '%s' leaves the pack: none may be absolute, or have '..' in it",
                     name);
    else if (depth > DEEPEST_IN_PACK)
        problems_add(problems, place, 0, "'%s' lies too deep: the limit is %d folders", name,
                     DEEPEST_IN_PACK);
    free(path);
    return problems->count == before;
}

bool pack_files_are_sound(const struct pack_files *files, struct problems *problems)
{
    size_t before = problems->count;
    uint64_t total = 0;
    for (size_t i = 0; i < files->count && problems->count == before; i++) {
        const struct pack_file *file = &files->items[i];
        total += file->size;
        if (file->size > MOST_ENTRY_MIB << 20)
            problems_add(problems, files->root, 0, "'%s' is too big: the limit is %d MiB",
                         file->path, MOST_ENTRY_MIB);
        else if (total > MOST_CONTENTS_MIB << 20)
            problems_add(problems, files->root, 0,
                         "its files are too big: the limit is %d MiB in all", MOST_CONTENTS_MIB);
        else if (i > 0 && strcmp(file[-1].folded, file->folded) == 0)
            problems_add(problems, files->root, 0,
                         "two files have one name, letter case aside: '%s' and '%s'", file[-1].path,
                         file->path);
    }
    return problems->count == before;
}
