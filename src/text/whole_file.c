#include "text/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/paths.h"

enum { CHUNK = 1 << 14 };

/* Stops one byte past `most`, so that an endless file is refused too. `*size` comes as a guess. */
static char *read_stream(FILE *file, size_t most, size_t *size)
{
    char *bytes = NULL;
    size_t wanted = *size + CHUNK;
    *size = 0;
    do {
        wanted = wanted > most ? most + 1 : wanted;
        char *grown = realloc(bytes, wanted + 1);
        if (grown) {
            bytes = grown;
            *size += fread(bytes + *size, 1, wanted - *size, file);
        }
        if (!grown || ferror(file)) {
            free(bytes);
            return NULL;
        }
        wanted *= 2;
    } while (!feof(file) && *size <= most);
    bytes[*size] = '\0';
    return bytes;
}

char *file_read(const char *path, size_t most_mib, size_t *size, struct problems *problems)
{
    size_t most = most_mib << 20;
    FILE *file = fopen(path, "rb");
    struct stat status;
    bool sized = file && fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    *size = sized ? (size_t)status.st_size : 0;
    char *bytes = file && *size <= most ? read_stream(file, most, size) : NULL;
    if (*size > most) {
        problems_add(problems, path, 1, "the file is too big: the limit is %zu MiB", most_mib);
        free(bytes);
        bytes = NULL;
    } else if (!bytes) {
        problems_add(problems, path, 0, "cannot be read: %s", strerror(errno));
    }
    if (file)
        fclose(file);
    return bytes;
}

static bool write_file(const char *path, const void *bytes, size_t size, bool durably)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   (!durably || fsync(fileno(file)) == 0);
    int cause = errno;
    bool closed = fclose(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

static bool write_and_rename(const char *path, const void *bytes, size_t size)
{
    char *draft = path_format("%s.%ld.tmp", path, (long)getpid());
    if (!draft)
        return false;
    bool replaced = write_file(draft, bytes, size, true) && rename(draft, path) == 0;
    int cause = errno;
    if (!replaced)
        unlink(draft);
    free(draft);
    errno = cause;
    return replaced;
}

bool file_replace(const char *path, const void *bytes, size_t size)
{
    /* Renaming over a device, a pipe or a link would destroy it instead of writing to it. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_file(path, bytes, size, false);
    char *target = realpath(path, NULL);
    bool replaced = write_and_rename(target ? target : path, bytes, size);
    int cause = errno;
    free(target);
    errno = cause;
    return replaced;
}
