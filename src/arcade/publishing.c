#include "arcade/publishing.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/own_wins.h"
#include "arcade/records/scoreboards.h"
#include "base/must.h"
#include "edit/draft/own_files.h"
#include "edit/text/source.h"
#include "lookup/fence.h"
#include "lookup/pack_folder.h"
#include "lookup/shelf.h"
#include "packs/staging.h"
#include "profile/catalogue.h"
#include "text/escape.h"
#include "text/quota.h"

#define LEVEL_FILE "level.level"

static bool write_file(const char *folder, const char *name, const char *bytes, size_t size,
                       struct problems *problems)
{
    char *path = must(path_format("%s/%s", folder, name));
    bool is_written = store_make_folders(path) && file_replace(path, bytes, size);
    if (!is_written)
        problems_add(problems, name, 0, "cannot be written: %s", strerror(errno));
    free(path);
    return is_written;
}

static bool copy_file(const char *source, const char *folder, const char *name,
                      struct problems *problems)
{
    size_t size;
    char *bytes = file_read(source, LARGEST_PUBLISHED_MIB, &size, problems);
    bool is_copied = bytes && write_file(folder, name, bytes, size, problems);
    free(bytes);
    if (is_copied && folder_kib(folder) > (int64_t)LARGEST_PUBLISHED_MIB << 10) {
        problems_add(problems, name, 0, "a published level's files may take %d MiB in all",
                     LARGEST_PUBLISHED_MIB);
        return false;
    }
    return is_copied;
}

/* One that passed for a level or a pack would be played with no win to show for it. */
static bool may_go_along(const char *name, const char *copy, const char *folder)
{
    return name && path_stays_within(folder, copy, name) && !text_ends_with(name, ".level") &&
           !text_ends_with(name, ".c2m") && !text_ends_with(name, PACK_INI);
}

/* Gives the copy, as everybody will load it; or NULL. */
static struct level *copy_level(const char *name, const char *folder, struct problems *problems)
{
    char *source = must(catalogue_find(name));
    char *copy = must(path_format("%s/" LEVEL_FILE, folder));
    struct path_list named = {0};
    bool is_whole = own_level_list_named(source, &named, problems) &&
                    copy_file(source, folder, LEVEL_FILE, problems);
    for (size_t i = 0; is_whole && i < named.count; i++) {
        const char *part = path_past_folder_of(source, named.items[i]);
        if (!may_go_along(part, copy, folder))
            problems_add(problems, path_file_name(named.items[i]), 0,
                         "it must be in the level's own folder, and not be named like a level");
        is_whole = problems->count == 0 && copy_file(named.items[i], folder, part, problems);
    }
    struct level *level =
        is_whole ? fence_load_within(&(struct file_scope){folder, .effort = &(int64_t){0}}, copy,
                                     problems)
                 : NULL;
    path_list_free(&named);
    free(copy);
    free(source);
    return level;
}

/* The level and its win, as they were before the campaign was locked. */
struct offer {
    const char *name;
    int64_t author;
    struct level *level;
    char *solution;
};

static bool prepare(const struct offer *offer, const char *folder, struct problems *problems)
{
    struct level *copy = copy_level(offer->name, folder, problems);
    if (copy && strcmp(level_version(copy).text, level_version(offer->level).text) != 0)
        problems_add(problems, copy->title, 0, "it has just been changed");
    level_free(copy);
    return problems->count == 0 &&
           write_file(folder, "level.replay", offer->solution, strlen(offer->solution), problems);
}

static bool has_room(const struct arcade *arcade, const struct offer *offer,
                     struct problems *problems)
{
    int64_t number;
    struct publications all = {0};
    const char *fault = publication_find(arcade->database, offer->author, offer->name, &number);
    if (!fault && number != NOT_PUBLISHED)
        return true;
    fault = fault ? fault : publications_load(&all, arcade->database);
    int32_t own = 0;
    for (size_t i = 0; i < all.count; i++)
        own += all.items[i].author.id == offer->author;
    if (fault)
        problems_add(problems, MADE_HERE_TITLE, 0, "%s", fault);
    else if (all.count >= MOST_FOLDER_LEVELS)
        problems_add(problems, MADE_HERE_TITLE, 0, "it is full");
    else if (cap_is_reached(&arcade->rules, CAP_PUBLISHED, own))
        problems_add(problems, MADE_HERE_TITLE, 0, "you have as many there as a player may, %d",
                     own);
    free(all.items);
    return problems->count == 0;
}

static bool open_staging(const struct arcade *arcade, struct staging *staging,
                         struct problems *problems)
{
    char *campaign = arcade_path(arcade, "packs/" MADE_HERE);
    bool is_open = staging_open(staging, campaign, STAGING_ALONE, problems);
    free(campaign);
    return is_open;
}

/* A pack with no level would be shown as faulty. */
static void close_staging(struct staging *staging)
{
    struct path_list levels = {0};
    char *campaign = must(strdup(staging->parent));
    if (staging->folder && folder_list_folders(campaign, &levels) && levels.count == 0)
        staging_take_away(staging, PACK_INI);
    staging_close(staging);
    rmdir(campaign);
    free(campaign);
    path_list_free(&levels);
}

static struct short_text folder_name(int64_t number)
{
    struct short_text name;
    snprintf(name.text, sizeof name.text, "%" PRId64, number);
    return name;
}

static void put_in_place(const struct arcade *arcade, const struct staging *staging,
                         const char *folder, const struct offer *offer, struct problems *problems)
{
    static const char pack_ini[] = "[pack]\nformat = 1\ntitle = " MADE_HERE_TITLE
                                   "\ndescription = Levels that this arcade's players have made.\n";
    if (!write_file(staging->parent, PACK_INI, pack_ini, strlen(pack_ini), problems))
        return;
    int64_t number;
    const char *fault = publication_add(arcade->database, offer->author, offer->name, &number);
    if (!fault && !staging_put_in_place(staging, folder, folder_name(number).text))
        fault = strerror(errno);
    if (fault)
        problems_add(problems, MADE_HERE_TITLE, 0, "%s", fault);
}

static void add(const struct arcade *arcade, const struct offer *offer, struct problems *problems)
{
    struct staging staging;
    if (open_staging(arcade, &staging, problems)) {
        char *folder = must(path_format("%s/new", staging.folder));
        if (has_room(arcade, offer, problems) && prepare(offer, folder, problems))
            put_in_place(arcade, &staging, folder, offer, problems);
        free(folder);
    }
    close_staging(&staging);
}

bool publishing_add(const struct arcade *arcade, const struct store *store, int64_t author,
                    const char *name, struct problems *problems)
{
    struct offer offer = {name, author, .level = catalogue_load(name, problems)};
    offer.solution = offer.level ? own_wins_find(store, name, offer.level) : NULL;
    if (offer.solution)
        add(arcade, &offer, problems);
    else if (offer.level)
        problems_add(problems, offer.level->title, 0, "win it first, as it is now");
    free(offer.solution);
    level_free(offer.level);
    return problems->count == 0;
}

bool publishing_retitle(int64_t number, const char *title, struct problems *problems)
{
    if (!*title || !text_survives_as_value(title)) {
        problems_add(problems, "The title", 0,
                     "it must be one line of text, with no ; after a space");
        return false;
    }
    char *path = must(catalogue_find(publication_name(number).text));
    size_t size;
    char *text = file_read(path, LARGEST_PUBLISHED_MIB, &size, problems);
    if (text) {
        source_set(&text, "level", "title", title);
        if (!file_replace(path, text, strlen(text)))
            problems_add(problems, path, 0, "cannot be written: %s", strerror(errno));
    }
    free(text);
    free(path);
    return problems->count == 0;
}

/* The folder goes first: after a kill, a record with no level can be removed again. */
bool publishing_remove(const struct arcade *arcade, int64_t number, struct problems *problems)
{
    struct staging staging;
    struct short_text name = folder_name(number);
    if (open_staging(arcade, &staging, problems)) {
        bool is_gone = staging_take_away(&staging, name.text) || errno == ENOENT;
        const char *fault =
            is_gone ? publication_remove(arcade->database, number) : strerror(errno);
        if (fault) {
            problems_add(problems, MADE_HERE_TITLE, 0, "%s", fault);
            staging_put_back(&staging, name.text);
        }
    }
    close_staging(&staging);
    return problems->count == 0;
}
