#include "profile/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/must.h"
#include "text/paths.h"

enum { NANOSECONDS = 1000000000 };

bool run_claim(struct run_slot *slot, const char *path)
{
    char *lock_path = must(path_with_ending(path, ".lock"));
    int lock = open(lock_path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    int cause = lock < 0 || flock(lock, LOCK_EX | LOCK_NB) != 0 ? errno : 0;
    free(lock_path);
    if (lock >= 0 && cause != EWOULDBLOCK) {
        *slot = (struct run_slot){must(strdup(path)), lock};
        return true;
    }
    if (lock >= 0)
        close(lock);
    errno = cause;
    return false;
}

void run_release(struct run_slot *slot)
{
    if (slot->path)
        close(slot->lock);
    free(slot->path);
    slot->path = NULL;
}

void run_discard(struct run_slot *slot)
{
    if (slot->path)
        unlink(slot->path);
    run_release(slot);
}

static bool claim_free_slot(struct run_slot *slot, struct store *store)
{
    bool possible = true;
    for (int32_t number = 1; possible && !slot->path; number++) {
        char name[32];
        snprintf(name, sizeof name, "runs/%d.replay", number);
        char *path = store_path(store, STORE_DATA, name);
        possible =
            path && store_make_folders(path) && (run_claim(slot, path) || errno == EWOULDBLOCK);
        if (!possible)
            notices_add_unsaved(store->notices, path);
        else if (access(path, F_OK) == 0)
            run_release(slot);
        free(path);
    }
    return possible;
}

bool run_save(struct run_slot *slot, struct store *store, const struct recording *recording)
{
    if (!claim_free_slot(slot, store))
        return false;
    if (recording_save(recording, slot->path))
        return true;
    notices_add_unsaved(store->notices, slot->path);
    return false;
}

static bool is_newer(const char *path)
{
    struct problems problems = {0};
    struct document *document = document_load(path, USUAL_FILE_MIB, &problems);
    bool newer = store_is_newer(document, "replay", FILE_FORMAT);
    document_free(document);
    problems_clear(&problems);
    return newer;
}

static struct replay *load_run(struct store *store, const char *path)
{
    struct problems problems = {0};
    struct replay *replay = replay_load(path, NULL, &problems);
    if (replay && !replay->level_name) {
        problems_add(&problems, path, 1, "a saved run must name its level");
        replay_free(replay);
        replay = NULL;
    }
    if (!replay && !is_newer(path))
        store_set_aside(store, path, problems_first(&problems));
    problems_clear(&problems);
    return replay;
}

/* 0 if the file has gone. */
static int64_t time_saved(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (int64_t)status.st_mtim.tv_sec * NANOSECONDS + status.st_mtim.tv_nsec;
}

static void add_run(struct saved_runs *runs, struct store *store, const char *path)
{
    struct run_slot slot = {0};
    /* In a read-only folder no lock can be made, and nobody is saving either. */
    if (!run_claim(&slot, path) && errno == EWOULDBLOCK)
        return;
    int64_t saved_at = time_saved(path);
    struct replay *replay = saved_at != 0 ? load_run(store, path) : NULL;
    run_release(&slot);
    if (!replay)
        return;
    runs->items =
        must(array_reserve(runs->items, &runs->capacity, runs->count + 1, sizeof *runs->items));
    size_t place = runs->count++;
    for (; place > 0 && runs->items[place - 1].saved_at < saved_at; place--)
        runs->items[place] = runs->items[place - 1];
    runs->items[place] = (struct saved_run){replay, saved_at};
}

struct saved_runs runs_list(struct store *store)
{
    struct saved_runs runs = {0};
    struct path_list paths = {0};
    char *folder = store_path(store, STORE_DATA, "runs/");
    if (folder && access(folder, R_OK) == 0)
        path_list_gather(&paths, folder, ".replay");
    for (size_t i = 0; i < paths.count; i++)
        add_run(&runs, store, paths.items[i]);
    path_list_free(&paths);
    free(folder);
    return runs;
}

void runs_free(struct saved_runs *runs)
{
    for (size_t i = 0; i < runs->count; i++)
        replay_free(runs->items[i].replay);
    free(runs->items);
    *runs = (struct saved_runs){0};
}

const struct saved_run *runs_find(const struct saved_runs *runs, const char *level_name)
{
    for (size_t i = 0; i < runs->count; i++)
        if (strcmp(runs->items[i].replay->level_name, level_name) == 0)
            return &runs->items[i];
    return NULL;
}

void run_forget(const struct saved_run *run)
{
    struct run_slot slot = {0};
    if (run_claim(&slot, run->replay->path) && time_saved(run->replay->path) == run->saved_at)
        run_discard(&slot);
    run_release(&slot);
}

void runs_supersede(const struct saved_runs *runs, const char *level_name, enum supersede which)
{
    for (size_t i = 0; i < runs->count; i++) {
        const struct replay *replay = runs->items[i].replay;
        bool spared = which == SUPERSEDE_IDLE && replay->input_count > 0;
        if (!spared && strcmp(replay->level_name, level_name) == 0)
            run_forget(&runs->items[i]);
    }
}
