/* Opening runs from files, and saving them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/run.h"
#include "formats/recording.h"
#include "formats/solution.h"
#include "lookup/catalogue_files.h"
#include "lookup/editions.h"
#include "lookup/fence.h"
#include "lookup/pack_form.h"

struct opening {
    const char *path;   /* of the level */
    const char *name;   /* by which the catalogue found it, or NULL */
    const char *replay; /* or NULL */
    bool wants_solution;
};

/* With nothing loaded. NULL if memory runs out. */
static struct wz_run *run_new(void)
{
    struct wz_run *run = malloc(sizeof *run);
    struct run_source *source = malloc(sizeof *source);
    if (!run || !source) {
        free(run);
        free(source);
        return NULL;
    }
    *source = (struct run_source){.users = 1};
    *run = (struct wz_run){.source = source};
    return run;
}

/* One that holds from any folder, where there is one. */
static char *name_for_replays(const struct opening *opening)
{
    if (opening->name)
        return strdup(opening->name);
    char *absolute = realpath(opening->path, NULL);
    return absolute || errno == ENOMEM ? absolute : strdup(opening->path);
}

/* False with no problem if memory runs out. */
static bool load(struct wz_run *run, const struct opening *opening, struct problems *problems)
{
    struct level *level = run->source->level = fence_load_level(opening->path, problems);
    run->source->level_name = name_for_replays(opening);
    if (!level || !run->source->level_name)
        return false;
    struct replay *replay = NULL;
    if (opening->wants_solution)
        replay = solution_load(level, opening->path, problems);
    else if (opening->replay)
        replay = replay_or_solution_load(opening->replay, level->world, problems);
    char *path = strdup(opening->path);
    if (path && (replay || !(opening->wants_solution || opening->replay))) {
        edition_choose(&run->source->level, &path, replay);
        run->timeline = timeline_new(run->source->level, replay_inputs(replay), HISTORY_BUDGET);
    }
    free(path);
    replay_free(replay);
    return run->timeline != NULL;
}

static struct wz_run *open_file(const struct opening *opening, struct wz_error *error)
{
    struct problems problems = {0};
    struct wz_run *run = run_new();
    if (!run || !load(run, opening, &problems)) {
        api_fail(error, "%s", problems_first(&problems));
        wz_run_close(run);
        run = NULL;
    }
    problems_clear(&problems);
    return run;
}

static void report_no_level(const char *name, struct wz_error *error)
{
    char *folder = catalogue_folder();
    if (folder)
        api_fail(error, "%s: there is no such file, and no level of that name in %s", name, folder);
    else
        api_fail(error, "out of memory");
    free(folder);
}

static struct wz_run *open_named(const char *name, struct opening opening, struct wz_error *error)
{
    struct wz_run *run = NULL;
    char *path = catalogue_find_file(name);
    if (!path) {
        api_fail(error, "out of memory");
    } else if (access(path, F_OK) != 0 && errno == ENOENT) {
        report_no_level(name, error);
    } else if (pack_is_at(path)) {
        api_fail(error, "%s is a folder or a pack; name one level's own file", name);
    } else {
        opening.path = path;
        opening.name = strcmp(path, name) == 0 ? NULL : name;
        run = open_file(&opening, error);
    }
    free(path);
    return run;
}

struct wz_run *wz_run_open(const char *level, const char *replay, struct wz_error *error)
{
    return open_file(&(struct opening){.path = level, .replay = replay}, error);
}

struct wz_run *wz_run_open_named(const char *name, const char *replay, struct wz_error *error)
{
    return open_named(name, (struct opening){.replay = replay}, error);
}

struct wz_run *wz_run_open_solution(const char *name, struct wz_error *error)
{
    return open_named(name, (struct opening){.wants_solution = true}, error);
}

bool wz_run_save(const struct wz_run *run, const char *path, struct wz_error *error)
{
    if (catalogue_path_is_for_levels(path))
        return api_fail(error, "%s names a level or a pack; a replay's name ends in .replay", path);
    struct recording recording = {.sim = timeline_sim(run->timeline),
                                  .level_name = run->source->level_name};
    if (!recording_save(&recording, path))
        return api_fail(error, "%s cannot be written: %s", path, strerror(errno));
    return true;
}
