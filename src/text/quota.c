#include "text/quota.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KIB = 1024, BLOCK_KIB = 4 };

static int64_t kib_of(const struct stat *status)
{
    int64_t block = (int64_t)BLOCK_KIB * KIB;
    return S_ISDIR(status->st_mode) ? BLOCK_KIB : (status->st_size + block - 1) / block * BLOCK_KIB;
}

static int64_t file_kib(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 ? kib_of(&status) : 0;
}

static int64_t contents_kib(int parent, const char *name)
{
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (!folder) {
        if (descriptor >= 0)
            close(descriptor);
        return 0;
    }
    int64_t total = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
            fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        total += kib_of(&status);
        if (S_ISDIR(status.st_mode))
            total += contents_kib(descriptor, entry->d_name);
    }
    closedir(folder);
    return total;
}

int64_t folder_kib(const char *folder)
{
    return contents_kib(AT_FDCWD, folder);
}

/* `quota` is the start of a line. */
static bool is_exceeded(const char *quota, const char *path)
{
    char *rest;
    int64_t most = strtoll(quota, &rest, 10);
    rest += strspn(rest, " ");
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s/", (int)strcspn(rest, "\n"), rest);
    return most > 0 && strncmp(path, folder, strlen(folder)) == 0 &&
           folder_kib(folder) - file_kib(path) > most;
}

bool quota_admits(const char *path, const char *draft_path)
{
    const char *quota = getenv(QUOTAS_VARIABLE);
    if (!quota || file_kib(draft_path) <= file_kib(path))
        return true;
    for (; *quota; quota += strspn(quota, "\n")) {
        if (is_exceeded(quota, path)) {
            errno = EDQUOT;
            return false;
        }
        quota += strcspn(quota, "\n");
    }
    return true;
}
