#include "packs/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "base/must.h"
#include "lookup/folders.h"
#include "text/paths.h"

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

bool staging_open(struct staging *staging, const char *parent, enum staging_kind kind,
                  struct problems *problems)
{
    *staging = (struct staging){must(strdup(parent)), .lock = -1};
    hold_signals(&staging->signals_before);
    /* Another that has failed meanwhile takes away the parent that it made. */
    for (int32_t tries = 0; tries < MOST_TRIES; tries++)
        if (make_folder(staging, kind))
            return true;
    problems_add(problems, parent, 0, "cannot be written in: %s", strerror(errno));
    return false;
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
