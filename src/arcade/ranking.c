#include "arcade/ranking.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/proof.h"
#include "arcade/records/publications.h"
#include "base/hash.h"
#include "base/microseconds.h"
#include "base/must.h"
#include "formats/recording.h"
#include "lookup/shelf.h"
#include "profile/catalogue.h"
#include "profile/store.h"

/* PLAYER-TIME-PROCESS-MICROSECONDS.replay: the last two only keep it apart from others. */
char *ranking_post(const struct arcade *arcade, int64_t player, const char *name,
                   const struct sim *run)
{
    char *path = arcade_path(arcade, "pending/%" PRId64 "-%" PRId64 "-%ld-%" PRId64 ".replay",
                             player, (int64_t)time(NULL), (long)getpid(), microseconds_now());
    if (store_make_folders(path) &&
        recording_save(&(struct recording){run, name, .quick = true}, path))
        return path;
    int cause = errno;
    free(path);
    errno = cause;
    return NULL;
}

static int64_t poster_of(const char *path)
{
    return strtoll(path_file_name(path), NULL, 10);
}

static time_t time_posted(const char *path)
{
    const char *dash = strchr(path_file_name(path), '-');
    return dash ? (time_t)strtoll(dash + 1, NULL, 10) : 0;
}

static const char *enter(const struct arcade *arcade, const char *path, const struct proof *proof)
{
    const char *name = proof->replay->level_name;
    char *lasting_name = catalogue_lasting_name(name);
    struct proved_win win = {.player = poster_of(path),
                             .name = name,
                             .lasting_name = lasting_name,
                             .is_published = publication_number_of(name) != NOT_PUBLISHED,
                             .run = proof->run,
                             .won_at = time_posted(path),
                             .replay = proof->text};
    const char *fault = scoreboards_enter(arcade->database, &win);
    free(lasting_name);
    return fault;
}

/* Its commands can be read as a world's own only once that is known. */
static struct level *load_level_of(const char *path)
{
    struct problems ignored = {0};
    struct proof proof;
    struct level *level = NULL;
    if (proof_load(&proof, path, NULL) && arcade_shares_level(proof.replay->level_name))
        level = catalogue_load(proof.replay->level_name, &ignored);
    proof_close(&proof);
    problems_clear(&ignored);
    return level;
}

/* Only a player's latest is kept, and only if it is small, since no quota counts it. */
static void set_aside(const struct arcade *arcade, const char *path)
{
    struct stat status;
    char *aside = arcade_path(arcade, "pending/%" PRId64 ".refused", poster_of(path));
    if (stat(path, &status) != 0 || status.st_size > LARGEST_PROOF_MIB << 20 ||
        rename(path, aside) != 0)
        unlink(path);
    free(aside);
}

/* Takes the level over. */
static enum ruling judge(const struct arcade *arcade, const char *path, struct level *level)
{
    struct proof proof = {0};
    enum ruling ruling = RULING_REFUSED;
    if (level && proof_load(&proof, path, level->world) && !proof.replay->is_helped &&
        proof_holds(&proof, level))
        ruling = enter(arcade, path, &proof) ? RULING_LATER : RULING_ENTERED;
    proof_close(&proof);
    level_free(level);

    /* Another visit may have come upon the file, and been quicker. */
    if (ruling == RULING_REFUSED && !path_stamp(path))
        return RULING_ENTERED;
    if (ruling == RULING_ENTERED)
        unlink(path);
    else if (ruling == RULING_REFUSED)
        set_aside(arcade, path);
    return ruling;
}

enum ruling ranking_judge(const struct arcade *arcade, const char *path)
{
    return judge(arcade, path, load_level_of(path));
}

/* A level that does not load may only be in the middle of an upgrade. */
static bool waits_for_database(const struct arcade *arcade, const char *path)
{
    enum { PATIENCE_SECONDS = 24 * 60 * 60 };
    struct level *level = load_level_of(path);
    return (level || time(NULL) > time_posted(path) + PATIENCE_SECONDS) &&
           judge(arcade, path, level) == RULING_LATER;
}

bool ranking_judge_all(const struct arcade *arcade)
{
    char *folder = arcade_path(arcade, "pending");
    struct path_list paths = {0};
    path_list_gather(&paths, folder, ".replay");
    bool is_clear = true;
    for (size_t i = 0; is_clear && i < paths.count; i++)
        is_clear = !waits_for_database(arcade, paths.items[i]);
    path_list_free(&paths);
    free(folder);
    return is_clear;
}

const char *ranking_of_level(const struct arcade *arcade, const char *name,
                             const struct level *level, struct scoreboard *board)
{
    char *lasting_name = catalogue_lasting_name(name);
    const char *fault = scoreboard_load(board, arcade->database, lasting_name, level);
    free(lasting_name);
    return fault;
}

/* Of the files of every level that earns points. */
static uint64_t stamp_levels(void)
{
    uint64_t stamp = HASH_START;
    struct shelf shelf = shelf_read();
    struct path_list files = {0};
    for (size_t i = 0; i < shelf.count; i++)
        if (shelf.items[i].origin != ORIGIN_OWN && strcmp(shelf.items[i].name, MADE_HERE) != 0)
            path_list_gather(&files, shelf.items[i].folder, "");
    for (size_t i = 0; i < files.count; i++)
        stamp += path_stamp(files.items[i]);
    path_list_free(&files);
    shelf_free(&shelf);
    return stamp;
}

const char *ranking_overall(const struct arcade *arcade, struct scoreboard *board)
{
    scoreboards_review(arcade->database, stamp_levels());
    return scoreboard_load_overall(board, arcade->database);
}
