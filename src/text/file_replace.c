/* Writes files through a draft, NAME.PID.tmp, which then takes their place. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/paths.h"
#include "text/quota.h"
#include "text/whole_file.h"

/* A draft keeps this much of its file's name, which leaves room for the rest within NAME_MAX. */
enum { DRAFT_STEM = 200, MOST_LINKS = 40 };

struct contents {
    bool (*write)(void *context, FILE *stream);
    void *context;
};

static void free_keeping_errno(void *memory)
{
    int cause = errno;
    free(memory);
    errno = cause;
}

/* Gives `succeeded`, unless closing fails. errno is the first failure's. */
static bool close_after(int file, bool succeeded)
{
    int cause = errno;
    bool closed = close(file) == 0;
    if (!succeeded)
        errno = cause;
    return succeeded && closed;
}

/* Closes the stream, which may be NULL for one that could not be opened. */
static bool write_and_close(FILE *stream, struct contents contents)
{
    if (!stream)
        return false;
    bool written =
        contents.write(contents.context, stream) && fflush(stream) == 0 && !ferror(stream);
    int cause = errno;
    bool closed = fclose(stream) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

/* The file that a chain of symbolic links ends in, which need not exist. To be freed. */
static char *follow_links(const char *path)
{
    char *followed = strdup(path);
    for (int links = 0; followed && links < MOST_LINKS; links++) {
        char target[PATH_MAX] = "";
        if (readlink(followed, target, sizeof target - 1) < 0)
            return followed;
        char *next = path_beside(followed, target);
        free(followed);
        followed = next;
    }
    errno = followed ? ELOOP : ENOMEM;
    free_keeping_errno(followed);
    return NULL;
}

static bool is_abandoned_draft(const char *name, const char *stem)
{
    if (strncmp(name, stem, strlen(stem)) != 0)
        return false;
    const char *digits = name + strlen(stem);
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > 9 || strcmp(digits + length, ".tmp") != 0)
        return false;
    pid_t writer = (pid_t)strtol(digits, NULL, 10);
    return kill(writer, 0) != 0 && errno == ESRCH;
}

/* Those of this file that a process was killed while writing. */
static void clear_drafts(const char *path, const char *stem)
{
    char *folder_path = path_beside(path, ".");
    DIR *folder = folder_path ? opendir(folder_path) : NULL;
    free(folder_path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_abandoned_draft(entry->d_name, stem))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

/* To be freed. */
static char *prepare_draft(const char *path)
{
    char stem[DRAFT_STEM + sizeof "."];
    snprintf(stem, sizeof stem, "%.*s.", DRAFT_STEM, path_file_name(path));
    clear_drafts(path, stem);
    int folder_length = (int)(path_file_name(path) - path);
    return path_format("%.*s%s%ld.tmp", folder_length, path, stem, (long)getpid());
}

static bool fill_draft(int draft, const struct stat *old, struct contents contents)
{
    if (old) {
        /* Only root can give a file away, but its owner can often keep its group. */
        if (fchown(draft, old->st_uid, old->st_gid) != 0 &&
            fchown(draft, (uid_t)-1, old->st_gid) != 0)
            errno = 0;
        fchmod(draft, old->st_mode & 07777);
    }
    return write_and_close(fdopen(dup(draft), "wb"), contents) && fsync(draft) == 0;
}

static bool write_at(int file, const char *bytes, size_t from, size_t to)
{
    while (from < to) {
        ssize_t written = pwrite(file, bytes + from, to - from, (off_t)from);
        if (written < 0)
            return false;
        from += (size_t)written;
    }
    return true;
}

/* What goes past the old end is written first, since that is what a full disk refuses. */
static bool overwrite_bytes(int file, size_t old_size, const char *bytes, size_t size)
{
    if (!write_at(file, bytes, old_size, size)) {
        int cause = errno;
        if (ftruncate(file, (off_t)old_size) == 0)
            errno = cause;
        return false;
    }
    return write_at(file, bytes, 0, size < old_size ? size : old_size) &&
           ftruncate(file, (off_t)size) == 0 && fsync(file) == 0;
}

static bool overwrite(const char *path, const struct stat *old, struct contents contents)
{
    char *bytes = NULL;
    size_t size = 0;
    int file = write_and_close(open_memstream(&bytes, &size), contents)
                   ? open(path, O_WRONLY | O_CLOEXEC)
                   : -1;
    bool written =
        file >= 0 && close_after(file, overwrite_bytes(file, (size_t)old->st_size, bytes, size));
    free_keeping_errno(bytes);
    return written;
}

/* `old` is NULL for a new file. */
static bool replace_by_draft(const char *path, const struct stat *old, struct contents contents)
{
    char *draft_path = prepare_draft(path);
    if (!draft_path)
        return false;
    int draft =
        open(draft_path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, old ? 0600 : 0666);
    bool replaced;
    if (draft < 0) {
        replaced = old && errno == EACCES && overwrite(path, old, contents);
    } else {
        replaced = close_after(draft, fill_draft(draft, old, contents)) &&
                   quota_admits(path, draft_path) && rename(draft_path, path) == 0;
        int cause = errno;
        if (!replaced)
            unlink(draft_path);
        errno = cause;
    }
    free_keeping_errno(draft_path);
    return replaced;
}

bool file_replace_with(const char *path, bool (*write)(void *context, FILE *stream), void *context)
{
    struct contents contents = {write, context};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "wb"), contents);
    if (exists && access(path, W_OK) != 0)
        return false;
    if (exists && old.st_nlink != 1)
        return overwrite(path, &old, contents);

    char *target = follow_links(path);
    bool replaced = target && replace_by_draft(target, exists ? &old : NULL, contents);
    free_keeping_errno(target);
    return replaced;
}

struct bytes {
    const void *start;
    size_t size;
};

static bool write_bytes(void *context, FILE *stream)
{
    const struct bytes *bytes = context;
    return fwrite(bytes->start, 1, bytes->size, stream) == bytes->size;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    return file_replace_with(path, write_bytes, &(struct bytes){bytes, size});
}
