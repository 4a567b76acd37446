#include "lookup/fence.h"

#include <stdlib.h>
#include <string.h>

#include "formats/level_file.h"
#include "lookup/catalogue_files.h"
#include "lookup/folders.h"
#include "lookup/pack_folder.h"
#include "lookup/pack_form.h"

/* What follows the root in a path that has no links, or NULL. Takes the root over. */
static char *after_root(char *root, char *real_path)
{
    char real_root[PATH_MAX];
    size_t length = root && realpath(root, real_root) ? strlen(real_root) : 0;
    free(root);
    bool under = length > 0 && strncmp(real_path, real_root, length) == 0 &&
                 (real_path[length] == '/' || !real_path[length]);
    return under ? real_path + length : NULL;
}

bool fence_find(struct fence *fence, const char *path)
{
    char parent[PATH_MAX] = "";
    text_append(parent, sizeof parent, "%.*s.", (int)(path_file_name(path) - path), path);
    if (!realpath(parent, fence->folder))
        return false;
    char *installed = after_root(installed_packs_folder(), fence->folder);
    if (installed && *installed) {
        installed[1 + strcspn(installed + 1, "/")] = '\0';
        return true;
    }
    for (int32_t depth = 0; depth <= DEEPEST_IN_PACK && *fence->folder; depth++) {
        if (folder_has_pack_ini(fence->folder))
            return !after_root(catalogue_folder(), fence->folder);
        *strrchr(fence->folder, '/') = '\0';
    }
    return false;
}

bool fence_admits(const char *folder, const char *path, struct problems *problems)
{
    struct fence fence;
    if (!folder && !fence_find(&fence, path))
        return true;
    bool within = path_stays_within(folder ? folder : fence.folder, path, path_file_name(path));
    if (!within)
        problems_add(problems, path, 0, "it " OUT_OF_SCOPE);
    return within;
}

struct level *fence_load_within(const struct file_scope *scope, const char *path,
                                struct problems *problems)
{
    char *replay = path_with_ending(path, ".replay");
    if (!replay)
        problems_add(problems, path, 0, "out of memory");
    bool admitted = replay && fence_admits(scope->folder, path, problems) &&
                    fence_admits(scope->folder, replay, problems);
    free(replay);
    return admitted ? level_load_within(scope, path, problems) : NULL;
}

struct level *fence_load_level(const char *path, struct problems *problems)
{
    struct fence fence;
    char real[PATH_MAX];
    if (!fence_find(&fence, path)) {
        /* A link from elsewhere may still lead into a pack. */
        if (!realpath(path, real) || !fence_find(&fence, real))
            return level_load(path, problems);
        path = real;
    }
    int64_t effort = 0;
    return fence_load_within(&(struct file_scope){fence.folder, .effort = &effort}, path, problems);
}
