/* The files of a pack that is a zip. */
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/must.h"
#include "packs/pack_files.h"
#include "packs/pack_paths.h"

static void report_unopened(const char *path, int code, struct problems *problems)
{
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    /* A zip's directory is at its end, so one that is cut off is not known for a zip. */
    if (code == ZIP_ER_NOZIP)
        problems_add(problems, path, 0, "the zip is cut off, or is not a zip at all");
    else
        problems_add(problems, path, 0, "the zip cannot be read: %s", zip_error_strerror(&error));
    zip_error_fini(&error);
}

static void add_member(struct pack_files *files, zip_uint64_t index)
{
    zip_stat_t status;
    if (zip_stat_index(files->zip, index, 0, &status) != 0 || !status.name ||
        text_ends_with(status.name, "/") || text_ends_with(status.name, "\\"))
        return;
    const char *name = status.name + strspn(status.name, "/\\");
    pack_files_add(
        files,
        (struct pack_file){.path = pack_path_join("", name), .index = index, .size = status.size});
}

bool zip_files_open(struct pack_files *files, struct problems *problems)
{
    int code = ZIP_ER_OK;
    files->zip = zip_open(files->root, ZIP_RDONLY, &code);
    if (!files->zip)
        report_unopened(files->root, code, problems);
    return files->zip != NULL;
}

bool zip_files_list(struct pack_files *files, struct problems *problems)
{
    zip_int64_t count = zip_get_num_entries(files->zip, 0);
    if (count > MOST_PACK_FILES) {
        problems_add(problems, files->root, 0, "the zip holds too many files: the limit is %d",
                     MOST_PACK_FILES);
        return false;
    }
    for (zip_int64_t i = 0; i < count; i++)
        add_member(files, (zip_uint64_t)i);
    return true;
}

/* Asking for one byte more has the checksum tested, and shows up a size that was understated. NULL
 * if all is well. */
static const char *unpack(zip_file_t *member, char *bytes, uint64_t size)
{
    zip_int64_t count = zip_fread(member, bytes, size + 1);
    if (count >= 0 && (uint64_t)count != size)
        return "its size is not what the zip says";
    return count < 0 || zip_fread(member, bytes + size, 1) < 0 ? zip_file_strerror(member) : NULL;
}

char *zip_files_read(struct zip *zip, const struct pack_file *file, const char *place,
                     struct problems *problems)
{
    char *bytes = must_allocate((size_t)file->size + 1, 1);
    zip_file_t *member = zip_fopen_index(zip, file->index, 0);
    const char *cause = member ? unpack(member, bytes, file->size) : zip_strerror(zip);
    if (cause) {
        problems_add(problems, place, 0, "cannot be unpacked: %s", cause);
        free(bytes);
        bytes = NULL;
    }
    if (member)
        zip_fclose(member);
    return bytes;
}

void zip_files_close(struct zip *zip)
{
    zip_discard(zip);
}
