#include "text/whole_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
