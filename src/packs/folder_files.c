/* The files of a pack that is a folder. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/must.h"
#include "packs/pack_files.h"
#include "text/paths.h"

/* A folder that is being listed, and those that it was reached from. */
struct visit {
    const char *path; /* within the pack, with its last slash; "" for the top */
    struct stat status;
    bool leaves;
    const struct visit *outer;
};

struct walk {
    struct pack_files *files;
    char *real_root;
    size_t seen;
};

static bool is_outside(const struct walk *walk, const char *place)
{
    char *real = realpath(place, NULL);
    size_t length = strlen(walk->real_root);
    bool inside = real && strncmp(real, walk->real_root, length) == 0 &&
                  (real[length] == '/' || !real[length] || length == 1);
    free(real);
    return !inside;
}

static bool is_loop(const struct visit *visit)
{
    for (const struct visit *outer = visit->outer; outer; outer = outer->outer)
        if (outer->status.st_dev == visit->status.st_dev &&
            outer->status.st_ino == visit->status.st_ino)
            return true;
    return false;
}

static bool list_folder(struct walk *walk, const struct visit *visit);

static void list_entry(struct walk *walk, const struct visit *folder, const char *name)
{
    char *path = must(path_format("%s%s", folder->path, name));
    char *place = pack_files_place(walk->files, path);
    struct visit visit = {.outer = folder};
    bool linked = lstat(place, &visit.status) == 0 && S_ISLNK(visit.status.st_mode);
    if (linked && stat(place, &visit.status) == 0)
        visit.leaves = is_outside(walk, place);
    if (S_ISREG(visit.status.st_mode) || (S_ISDIR(visit.status.st_mode) && visit.leaves)) {
        pack_files_add(walk->files, (struct pack_file){.path = path, .leaves = visit.leaves});
        path = NULL;
    } else if (S_ISDIR(visit.status.st_mode) && name[0] != '.' && !is_loop(&visit)) {
        char *within = must(path_format("%s/", path));
        visit.path = within;
        list_folder(walk, &visit);
        free(within);
    }
    free(place);
    free(path);
}

/* On false, errno says why. A folder within that cannot be read hides only its own files. */
static bool list_folder(struct walk *walk, const struct visit *visit)
{
    char *place = pack_files_place(walk->files, visit->path);
    DIR *folder = opendir(place);
    free(place);
    if (!folder)
        return false;
    for (const struct dirent *entry; walk->seen <= MOST_PACK_FILES && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            walk->seen++;
            list_entry(walk, visit, entry->d_name);
        }
    }
    closedir(folder);
    return true;
}

bool folder_files_list(struct pack_files *files, struct problems *problems)
{
    struct walk walk = {files, realpath(files->root, NULL), 0};
    struct visit top = {.path = ""};
    bool listed = walk.real_root && stat(files->root, &top.status) == 0 && list_folder(&walk, &top);
    if (!listed)
        problems_add(problems, files->root, 0, "cannot be read: %s", strerror(errno));
    else if (walk.seen > MOST_PACK_FILES)
        problems_add(problems, files->root, 0, "the folder holds too many files: the limit is %d",
                     MOST_PACK_FILES);
    free(walk.real_root);
    return listed && walk.seen <= MOST_PACK_FILES;
}
