#include "lookup/editions.h"

#include <stdlib.h>
#include <string.h>

#include "formats/level_file.h"
#include "formats/replay_audit.h"
#include "formats/solution.h"
#include "lookup/catalogue_files.h"
#include "lookup/shelf.h"

#define EDITIONS ".editions"

/* "CAMPAIGN/NAME.level", the end of a path once its folder is resolved. The file itself is not
 * resolved, since some systems install files as links. */
static char *place_in_campaign(const char *path)
{
    char *parent = path_beside(path, ".");
    char *folder = parent ? realpath(parent, NULL) : NULL;
    char *place =
        folder ? path_format("%s/%s", path_file_name(folder), path_file_name(path)) : NULL;
    free(folder);
    free(parent);
    return place;
}

/* Adds the file that each release would have for that place, whether it is there or not. */
static void list_editions(const char *levels, const char *place, struct path_list *files)
{
    char *folder = path_format("%s/" EDITIONS, levels);
    struct path_list releases = {0};
    folder_list_folders(folder, &releases);
    for (size_t i = 0; i < releases.count; i++)
        path_list_add(files, path_format("%s/%s/%s", folder, releases.items[i], place));
    path_list_free(&releases);
    free(folder);
}

/* None unless it is one of the game's own files: an author's copy has a history of its own. */
static struct path_list editions_of(const char *path)
{
    struct path_list files = {0};
    char *levels = catalogue_folder();
    char *place = place_in_campaign(path);
    char *shipped = levels && place ? path_format("%s/%s", levels, place) : NULL;
    if (shipped && path_is_same_file(shipped, path))
        list_editions(levels, place, &files);
    free(shipped);
    free(place);
    free(levels);
    return files;
}

/* A shipped solution has no digest, and is known by its inputs. */
static bool is_solution_of(const struct replay *replay, const struct level *level, const char *path)
{
    struct problems ignored = {0};
    struct replay *solution = solution_load(level, path, &ignored);
    problems_clear(&ignored);
    bool is_it =
        solution && inputs_parting(replay_inputs(solution), replay_inputs(replay)) == INT32_MAX;
    replay_free(solution);
    return is_it;
}

static struct level *load_if_recorded_on(const char *path, const struct replay *replay)
{
    struct problems ignored = {0};
    struct level *level = level_load(path, &ignored);
    problems_clear(&ignored);
    if (level && !replay_level_has_changed(replay, level))
        return level;
    level_free(level);
    return NULL;
}

/* The oldest recordings have no digest of their level's scenes, so those may have changed. */
static bool may_be_earlier(const struct replay *replay, const struct level *level)
{
    return !replay->level_digest || replay_level_has_changed(replay, level) ||
           (!replay->sources_digest && level->sources_digest);
}

void edition_choose(struct level **level, char **path, const struct replay *replay)
{
    if (!replay || !may_be_earlier(replay, *level))
        return;
    struct path_list files = editions_of(*path);
    struct level *earlier = NULL;
    for (size_t i = 0; i < files.count && !earlier; i++) {
        if (replay->level_digest || is_solution_of(replay, *level, files.items[i]))
            earlier = load_if_recorded_on(files.items[i], replay);
        if (earlier) {
            level_free(*level);
            free(*path);
            *level = earlier;
            *path = files.items[i];
            files.items[i] = NULL;
        }
    }
    path_list_free(&files);
}

char *edition_level_name(const char *path)
{
    struct path_list files = {0};
    char *levels = catalogue_folder();
    char *place = place_in_campaign(path);
    if (levels && place)
        list_editions(levels, place, &files);
    char *name = NULL;
    for (size_t i = 0; i < files.count && !name; i++)
        if (path_is_same_file(files.items[i], path))
            name = path_with_ending(place, "");
    path_list_free(&files);
    free(place);
    free(levels);
    return name;
}
