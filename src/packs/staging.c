#include "packs/staging.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "base/must.h"
#include "lookup/folders.h"
#include "lookup/shelf.h"
#include "text/paths.h"

/* In a staging folder, this holds the version that is being replaced, under its own name. */
#define REPLACED "replaced"
#define REMOVED "removed"

enum { OPEN_FOLDERS = 16, MOST_TRIES = 3 };

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

static void hold_signals(sigset_t *before)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        /* One that is ignored would wait too, and pass for an interruption. */
        struct sigaction action;
        if (sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&held, ending_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held, before);
}

bool staging_is_interrupted(void)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        if (sigismember(&waiting, ending_signals[i]))
            return true;
    return false;
}

static bool make_folder(struct staging *staging, enum staging_kind kind)
{
    char *folder = must(path_format("%s/" STAGING_PREFIX "XXXXXX", staging->parent));
    bool made = folders_make(folder, &staging->folders_made);
    if (made && kind == STAGING_ALONE) {
        if (staging->lock >= 0)
            close(staging->lock);
        staging->lock = open(staging->parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        /* A file system without locks still has atomic renames. */
        if (staging->lock >= 0)
            flock(staging->lock, LOCK_EX);
    }
    staging->folder = made ? mkdtemp(folder) : NULL;
    if (!staging->folder)
        free(folder);
    return staging->folder != NULL;
}

static bool move(const char *from_folder, const char *from, const char *to_folder, const char *to)
{
    char *source = must(path_format("%s/%s", from_folder, from));
    char *target = must(path_format("%s/%s", to_folder, to));
    bool moved = folders_make(target, NULL) && rename(source, target) == 0;
    free(source);
    free(target);
    return moved;
}

/* A rename does not go over a pack that is there, so this never undoes a finished upgrade. */
static void restore_replaced(const char *staging_folder, const char *packs)
{
    char *folder = must(path_format("%s/" REPLACED, staging_folder));
    struct path_list names = {0};
    folder_list_folders(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        move(folder, names.items[i], packs, names.items[i]);
    path_list_free(&names);
    free(folder);
}

/* What a kill or a power cut has left. Holding the lock shows that nobody is at work in it. */
static void clear_abandoned(const struct staging *staging)
{
    DIR *packs = opendir(staging->parent);
    for (const struct dirent *entry; packs && (entry = readdir(packs));) {
        char *path = must(path_format("%s/%s", staging->parent, entry->d_name));
        if (strncmp(entry->d_name, STAGING_PREFIX, strlen(STAGING_PREFIX)) == 0 &&
            strcmp(path, staging->folder) != 0) {
            restore_replaced(path, staging->parent);
            tree_remove(path);
        }
        free(path);
    }
    if (packs)
        closedir(packs);
}

bool staging_open(struct staging *staging, const char *parent, enum staging_kind kind,
                  struct problems *problems)
{
    *staging = (struct staging){must(strdup(parent)), .lock = -1};
    hold_signals(&staging->signals_before);
    /* Another that has failed meanwhile takes away the parent that it made. */
    bool made = false;
    for (int32_t tries = 0; !made && tries < MOST_TRIES; tries++)
        made = make_folder(staging, kind);
    if (!made)
        problems_add(problems, parent, 0, "cannot be written in: %s", strerror(errno));
    else if (kind == STAGING_ALONE)
        clear_abandoned(staging);
    return made;
}

static bool exchange(const char *one, const char *other)
{
#ifdef RENAME_EXCHANGE
    return renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) == 0;
#else
    (void)one, (void)other;
    return false;
#endif
}

/* Not every file system can exchange two folders. Then the old one waits where it will be found. */
bool staging_put_in_place(const struct staging *staging, const char *unpacked, const char *name)
{
    if (!tree_flush_to_disk(unpacked))
        return false;
    char *target = must(path_format("%s/%s", staging->parent, name));
    char *aside = must(path_format("%s/" REPLACED, staging->folder));
    bool replaces = path_is_folder(target);
    bool placed = replaces && exchange(unpacked, target);
    if (!placed && (!replaces || move(staging->parent, name, aside, name)))
        placed = rename(unpacked, target) == 0;
    int cause = errno;
    if (!placed)
        restore_replaced(staging->folder, staging->parent);
    free(aside);
    free(target);
    errno = cause;
    return placed;
}

bool staging_take_away(const struct staging *staging, const char *name)
{
    char *removed = must(path_format("%s/" REMOVED, staging->folder));
    bool moved = move(staging->parent, name, removed, name);
    free(removed);
    return moved;
}

void staging_put_back(const struct staging *staging, const char *name)
{
    char *removed = must(path_format("%s/" REMOVED, staging->folder));
    move(removed, name, staging->parent, name);
    free(removed);
}

void staging_close(struct staging *staging)
{
    if (!staging->parent)
        return;
    if (staging->folder)
        tree_remove(staging->folder);
    char *slash = staging->parent;
    for (int32_t i = 0; i < staging->folders_made && slash && rmdir(staging->parent) == 0; i++) {
        slash = strrchr(staging->parent, '/');
        for (; slash && slash > staging->parent && *slash == '/'; slash--)
            *slash = '\0';
    }
    if (staging->lock >= 0)
        close(staging->lock);
    free(staging->folder);
    free(staging->parent);
    staging->folder = staging->parent = NULL;
    sigprocmask(SIG_SETMASK, &staging->signals_before, NULL);
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

bool tree_remove(const char *path)
{
    return nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

static int flush_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)walk;
    if (staging_is_interrupted()) {
        errno = EINTR;
        return -1;
    }
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return -1;
    /* Not every file system can flush a folder. */
    int cause = fsync(file) == 0 || type != FTW_F ? 0 : errno;
    close(file);
    errno = cause;
    return cause;
}

bool tree_flush_to_disk(const char *path)
{
    return nftw(path, flush_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}
