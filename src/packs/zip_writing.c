/* Writes a pack's files as a zip. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <zip.h>

#include "base/must.h"
#include "packs/pack_contents.h"
#include "packs/pack_limits.h"

/* A zip keeps local time, so this is the same in every zone. */
static time_t fixed_time(void)
{
    return mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});
}

static bool add_entry(zip_t *zip, const char *name, char *bytes, size_t size)
{
    /* libzip takes the bytes over only if there are any. */
    zip_source_t *source = must(zip_source_buffer(zip, size ? bytes : NULL, size, size > 0));
    if (size == 0)
        free(bytes);
    zip_int64_t added = zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8);
    if (added < 0)
        zip_source_free(source);
    return added >= 0 && zip_file_set_mtime(zip, (zip_uint64_t)added, fixed_time(), 0) == 0 &&
           zip_file_set_external_attributes(zip, (zip_uint64_t)added, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)(S_IFREG | 0644) << 16) == 0;
}

static bool fill(zip_source_t *memory, const struct pack_files *files, const char *zip_path,
                 struct problems *problems)
{
    zip_t *zip = must(zip_open_from_source(memory, ZIP_TRUNCATE, NULL));
    zip_source_keep(memory);
    bool read = true, added = true;
    for (size_t i = 0; added && i < files->count; i++) {
        size_t size;
        char *bytes = pack_files_read(files, &files->items[i], MOST_ENTRY_MIB, &size, problems);
        read = bytes != NULL;
        added = read && add_entry(zip, files->items[i].path, bytes, size);
    }
    if (added && zip_close(zip) == 0)
        return true;
    if (read)
        problems_add(problems, zip_path, 0, "cannot be made: %s", zip_strerror(zip));
    zip_discard(zip);
    return false;
}

static bool copy_out(void *context, FILE *stream)
{
    zip_source_t *memory = context;
    char chunk[BUFSIZ];
    zip_int64_t count = zip_source_open(memory);
    while (count >= 0 && (count = zip_source_read(memory, chunk, sizeof chunk)) > 0)
        fwrite(chunk, 1, (size_t)count, stream);
    zip_source_close(memory);
    if (count < 0)
        errno = EIO;
    return count == 0;
}

bool pack_contents_write(const struct pack_files *files, const char *zip_path,
                         struct problems *problems)
{
    zip_source_t *memory = must(zip_source_buffer_create(NULL, 0, false, NULL));
    bool filled = fill(memory, files, zip_path, problems);
    bool written = filled && file_replace_with(zip_path, copy_out, memory);
    if (filled && !written)
        problems_add(problems, zip_path, 0, "cannot be written: %s", strerror(errno));
    zip_source_free(memory);
    return written;
}
