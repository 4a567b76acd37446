#include "support/packs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#include "base/must.h"
#include "profile/store.h"
#include "support/suite.h"
#include "text/paths.h"

static void write_chunk(FILE *out, const char *tag, const char *bytes, size_t size)
{
    fprintf(out, "%s%c%c%c%c", tag, (int)size, 0, 0, 0);
    fwrite(bytes, 1, size, out);
}

static void write_level(FILE *out, const struct sample_file *file)
{
    static const char options[] = {100, 0, 0};
    static const char map[] = {3, 1, 0x16, 1, 0x01, 0x01, 0x14};
    static const char holds_right[] = {0, 0, 0, 0, 0x08};
    static const char holds_left[] = {0, 0, 0, 0, 0x04};
    write_chunk(out, "CC2M", "7", 2);
    if (file->title)
        write_chunk(out, "TITL", file->title, strlen(file->title) + 1);
    write_chunk(out, "AUTH", "Ann", 4);
    write_chunk(out, "OPTN", options, sizeof options);
    write_chunk(out, "MAP ", map, sizeof map);
    if (file->replay != SAMPLE_HAS_NO_REPLAY)
        write_chunk(out, "REPL", file->replay == SAMPLE_WINS ? holds_right : holds_left,
                    sizeof holds_right);
    write_chunk(out, "END ", "", 0);
}

static char *contents_of(const struct sample_file *file, size_t *size)
{
    if (file->zeros) {
        *size = file->zeros;
        return must_allocate(file->zeros, 1);
    }
    char *bytes = NULL;
    FILE *out = must(open_memstream(&bytes, size));
    if (file->text)
        fputs(file->text, out);
    else
        write_level(out, file);
    fclose(out);
    return must(bytes);
}

const char *sample_zip(const char *name, const struct sample_file *files)
{
    const char *path = scratch_path(name);
    zip_t *zip = must(zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL));
    for (const struct sample_file *file = files; file->path; file++) {
        size_t size;
        char *bytes = contents_of(file, &size);
        zip_source_t *source = must(zip_source_buffer(zip, size ? bytes : NULL, size, size > 0));
        if (size == 0)
            free(bytes);
        zip_int64_t index = zip_file_add(zip, file->path, source, 0);
        ck_assert_int_ge(index, 0);
        if (file->is_link)
            zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                             (zip_uint32_t)(S_IFLNK | 0777) << 16);
    }
    ck_assert_int_eq(zip_close(zip), 0);
    return path;
}

const char *sample_folder(const char *name, const struct sample_file *files)
{
    const char *folder = scratch_path(name);
    for (const struct sample_file *file = files; file->path; file++) {
        size_t size;
        char *bytes = contents_of(file, &size);
        char *path = must(path_format("%s/%s", folder, file->path));
        ck_assert(store_make_folders(path));
        ck_assert(file->is_link ? symlink(bytes, path) == 0 : file_replace(path, bytes, size));
        free(path);
        free(bytes);
    }
    return folder;
}

const char *sample_pack(const char *name, const struct sample_file *files)
{
    return text_ends_with(name, ".zip") ? sample_zip(name, files) : sample_folder(name, files);
}
