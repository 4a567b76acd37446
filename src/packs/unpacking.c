#include "packs/unpacking.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "base/must.h"
#include "lookup/folders.h"
#include "lookup/pack_folder.h"
#include "packs/pack_limits.h"
#include "packs/pack_paths.h"
#include "packs/staging.h"

static bool is_plain_entry(zip_t *zip, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    mode_t mode = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X ? attributes >> 16 : 0;
    /* zip gives what it reads from its input the mode of a pipe. */
    return !(mode & S_IFMT) || S_ISREG(mode) || S_ISDIR(mode) || S_ISFIFO(mode);
}

/* libzip shows a control character as the picture that DOS had for it, so those are judged raw. */
static const char *name_to_judge(zip_t *zip, zip_uint64_t index)
{
    const char *raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    for (const char *at = raw; at && *at; at++)
        if ((uint8_t)*at < ' ')
            return raw;
    return zip_get_name(zip, index, 0);
}

/* `room` is how much of the zip no earlier entry has claimed. */
static bool entry_is_sound(const struct pack_files *files, zip_uint64_t index, uint64_t *room,
                           struct problems *problems)
{
    zip_stat_t status;
    const char *name = name_to_judge(files->zip, index);
    if (!name || zip_stat_index(files->zip, index, 0, &status) != 0) {
        problems_add(problems, files->root, 0, "the zip cannot be read: %s",
                     zip_strerror(files->zip));
    } else if (!pack_entry_name_is_sound(files->root, name, problems)) {
        return false;
    } else if (!is_plain_entry(files->zip, index)) {
        problems_add(problems, files->root, 0,
                     "'%s' is a link or a device; a pack may hold only plain files", name);
    } else if (status.comp_size > *room) {
        problems_add(problems, files->root, 0,
                     "its files overlap, or their sizes are not what the zip says");
    } else {
        *room -= status.comp_size;
        return true;
    }
    return false;
}

bool unpacking_open(struct pack_files *files, const char *zip_path, struct problems *problems)
{
    struct stat status;
    if (stat(zip_path, &status) != 0) {
        problems_add(problems, zip_path, 0, "cannot be read: %s", strerror(errno));
        return false;
    }
    uint64_t room = (uint64_t)status.st_size;
    if (room > MOST_ZIP_MIB << 20) {
        problems_add(problems, zip_path, 0, "the zip is too big: the limit is %d MiB",
                     MOST_ZIP_MIB);
        return false;
    }
    files->root = must(strdup(zip_path));
    if (!zip_files_open(files, problems))
        return false;
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(files->zip, 0);
    bool sound = pack_entry_count_is_sound(zip_path, count, problems);
    for (zip_uint64_t i = 0; sound && i < count; i++)
        sound = entry_is_sound(files, i, &room, problems);
    sound = sound && zip_files_list(files, problems);
    pack_files_sort(files);
    return sound && pack_files_are_sound(files, problems);
}

static bool is_under(const struct pack_file *file, const struct pack_file *ini)
{
    return strncmp(file->folded, ini->folded, strlen(ini->folded) - strlen(PACK_INI)) == 0;
}

/* A replay is found by its level's name, so it takes that spelling. */
static char *spelling_of(const struct pack_files *files, const struct pack_file *file)
{
    static const char *const endings[] = {".level", ".c2m", NULL};
    const struct pack_file *level = NULL;
    for (size_t i = 0; endings[i] && !level && text_ends_with(file->path, ".replay"); i++) {
        char *path = must(path_with_ending(file->path, endings[i]));
        level = pack_files_find(files, path);
        free(path);
    }
    return must(level ? path_with_ending(level->path, ".replay") : strdup(file->path));
}

static char *destination_of(const struct pack_files *files, const struct pack_file *file,
                            const struct pack_file *ini, const char *folder)
{
    char *spelling = spelling_of(files, file);
    size_t wrapping = ini ? strlen(ini->path) - strlen(PACK_INI) : 0;
    char *path = must(path_format("%s/%s", folder, file == ini ? PACK_INI : spelling + wrapping));
    free(spelling);
    return path;
}

/* Not by file_replace: nothing may be there yet, and the folder is flushed whole if it is kept. */
static bool write_new(const char *path, const char *bytes, size_t size)
{
    FILE *file = folders_make(path, NULL) ? fopen(path, "wbx") : NULL;
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

static bool unpack_file(const struct pack_files *files, const struct pack_file *file,
                        const char *path, struct problems *problems)
{
    size_t size;
    char *bytes = pack_files_read(files, file, MOST_ENTRY_MIB, &size, problems);
    bool written = bytes && write_new(path, bytes, size);
    if (bytes && !written)
        problems_add(problems, files->root, 0, "'%s' cannot be written: %s", file->path,
                     strerror(errno));
    free(bytes);
    return written;
}

bool unpacking_write(const struct pack_files *files, const char *folder, struct problems *problems)
{
    const struct pack_file *ini = pack_files_find_ini(files);
    bool fine = mkdir(folder, 0700) == 0;
    if (!fine)
        problems_add(problems, files->root, 0, "cannot be unpacked: %s", strerror(errno));
    for (size_t i = 0; fine && i < files->count; i++) {
        const struct pack_file *file = &files->items[i];
        if (staging_is_interrupted()) {
            problems_add(problems, files->root, 0, "interrupted");
            fine = false;
        } else if (pack_path_is_left_out(file->path)) {
            continue;
        } else if (!ini || is_under(file, ini)) {
            char *path = destination_of(files, file, ini, folder);
            fine = unpack_file(files, file, path, problems);
            free(path);
        } else if (text_same(path_file_name(file->path), PACK_INI)) {
            problems_add(problems, files->root, 0,
                         "it holds more than one pack, '%s' and '%s'; zip each by itself",
                         ini->path, file->path);
            fine = false;
        }
    }
    return fine;
}

void unpacking_name_zip(struct problems *problems, const char *folder, const char *zip_path)
{
    char *shown = must(strdup(folder));
    text_disarm(shown);
    for (size_t i = 0; i < problems->kept; i++) {
        char **message = &problems->messages[i];
        size_t from = 0;
        for (const char *at; (at = strstr(*message + from, shown));) {
            from = (size_t)(at - *message);
            char *named =
                must(path_format("%.*s%s%s", (int)from, *message, zip_path, at + strlen(shown)));
            from += strlen(zip_path);
            free(*message);
            *message = named;
        }
        text_disarm(*message);
    }
    free(shown);
    if (problems->warnings)
        unpacking_name_zip(problems->warnings, folder, zip_path);
}
