#include "profile/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/must.h"
#include "lookup/folders.h"
#include "text/paths.h"
#include "text/words.h"

/* A copy that was stopped while it held the lock must not hang this one. */
enum { LOCK_TRIES = 2500, LOCK_PAUSE_NS = 2000000 };

void store_open(struct store *store, struct notices *notices)
{
    *store = (struct store){
        .folders = {[STORE_DATA] = player_data_folder(), [STORE_CONFIG] = player_config_folder()},
        .notices = notices,
    };
}

void store_close(struct store *store)
{
    for (size_t i = 0; i < STORE_PLACE_COUNT; i++)
        free(store->folders[i]);
}

char *store_path(const struct store *store, enum store_place place, const char *name)
{
    const char *folder = store->folders[place];
    return folder ? must(path_format("%s/%s", folder, name)) : NULL;
}

bool store_make_folders(const char *path)
{
    return folders_make(path, NULL);
}

bool store_set_aside(struct store *store, const char *path, const char *problem)
{
    char *aside = NULL;
    for (int32_t number = 1; !aside || access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = must(path_format("%s.damaged-%d", path, number));
    }
    bool moved = rename(path, aside) == 0;
    notices_add_damaged(store->notices, moved ? aside : NULL, problem);
    free(aside);
    return moved;
}

bool store_is_newer(const struct document *document, const char *section, int32_t format)
{
    const struct entry *entry = document ? document_find(document, section, "format") : NULL;
    if (!entry)
        return false;
    struct words words;
    words_start(&words, entry->value);
    return words_number(&words, "format", 1, INT32_MAX) > format;
}

int store_lock_folder(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int32_t tries = 0; lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK)
            break; /* a file system without locks still has atomic renames */
        if (tries == LOCK_TRIES) {
            close(lock);
            errno = EBUSY;
            return -1;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    return lock;
}

static int32_t format_of(const struct stored_file *file)
{
    return file->format ? file->format : FILE_FORMAT;
}

enum finding { FOUND_SOUND, FOUND_NOTHING, FOUND_UNTOUCHABLE };

static enum finding read_file(struct store *store, const struct stored_file *file, const char *path,
                              void *context)
{
    if (access(path, R_OK) != 0) {
        if (errno == ENOENT || errno == ENOTDIR)
            return FOUND_NOTHING;
        notices_add_unreadable(store->notices, path);
        return FOUND_UNTOUCHABLE;
    }
    struct problems problems = {0};
    struct document *document = document_load(path, USUAL_FILE_MIB, &problems);
    enum finding finding = FOUND_UNTOUCHABLE;
    if (store_is_newer(document, file->section, format_of(file))) {
        notices_add_too_new(store->notices, path);
    } else {
        if (document && document_check_format_up_to(document, file->section, format_of(file)))
            file->read(context, document);
        if (problems.count == 0)
            finding = FOUND_SOUND;
        else if (store_set_aside(store, path, problems_first(&problems)))
            finding = FOUND_NOTHING;
    }
    document_free(document);
    problems_clear(&problems);
    return finding;
}

bool store_load(struct store *store, const struct stored_file *file, void *context)
{
    char *path = store_path(store, file->place, file->name);
    if (!path)
        return false;
    int lock = store_lock_folder(store->folders[file->place]);
    bool taken = read_file(store, file, path, context) == FOUND_SOUND;
    if (lock >= 0)
        close(lock);
    free(path);
    return taken;
}

static bool write_file(struct store *store, const struct stored_file *file, const char *path,
                       void *context)
{
    char *text;
    size_t size;
    FILE *out = must(open_memstream(&text, &size));
    fprintf(out, "[%s]\nformat = %d\n", file->section, format_of(file));
    file->write(context, out);
    bool saved = fclose(out) == 0 && file_replace(path, text, size);
    if (!saved)
        notices_add_unsaved(store->notices, path);
    free(text);
    return saved;
}

bool store_save(struct store *store, const struct stored_file *file, void *context)
{
    char *path = store_path(store, file->place, file->name);
    int lock =
        path && store_make_folders(path) ? store_lock_folder(store->folders[file->place]) : -1;
    bool saved = false;
    if (lock >= 0) {
        saved = read_file(store, file, path, context) != FOUND_UNTOUCHABLE &&
                ((file->yields && file->yields(context)) || write_file(store, file, path, context));
        close(lock);
    } else {
        notices_add_unsaved(store->notices, path);
    }
    free(path);
    store->notices->save_failed |= !saved;
    return saved;
}
