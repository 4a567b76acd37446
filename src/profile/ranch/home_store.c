#include "profile/ranch/home_store.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "profile/ranch/migration.h"
#include "profile/ranch/ranch_file.h"
#include "profile/ranch/recipes.h"

struct home_store {
    struct store *store;
    struct field_level *level;
    time_t began;   /* the moment at which the level's own start stands */
    int32_t visit;  /* this copy's */
    bool has_saved; /* and so has told the others that it is here */
    int32_t latest_visit;
    int32_t set_back;
    struct ranch_file file; /* during a load or a save */
};

static void read_all(void *context, const struct document *document)
{
    struct home_store *home_store = context;
    home_store->file = ranch_file_read(document, home_store->level);
}

static void read_visit(void *context, const struct document *document)
{
    struct home_store *home_store = context;
    home_store->latest_visit = ranch_file_visit(document);
    if (!home_store->has_saved)
        home_store->visit = home_store->latest_visit + 1;
}

bool home_store_is_taken(const struct home_store *home_store)
{
    return home_store->has_saved && home_store->latest_visit > home_store->visit;
}

static bool yields(void *home_store)
{
    return home_store_is_taken(home_store);
}

static void write_all(void *context, FILE *out)
{
    struct home_store *home_store = context;
    home_store->file.visit = home_store->visit;
    ranch_file_write(&home_store->file, &home_store->level->variants, out);
}

static const struct stored_file for_loading = {STORE_DATA, "ranch.ini", "ranch", read_all,
                                               .format = RANCH_FORMAT};
static const struct stored_file for_saving = {STORE_DATA, "ranch.ini",  "ranch", read_visit,
                                              write_all,  RANCH_FORMAT, yields};

static time_t moment_of(const struct home_store *home_store, const struct field *field)
{
    return home_store->began + field->home->age - home_store->level->home.homestead.age;
}

static int32_t within_a_year(time_t seconds)
{
    return seconds > YEAR ? YEAR : (int32_t)(seconds > 0 ? seconds : 0);
}

int32_t home_store_lag(const struct home_store *home_store, const struct field *field, time_t now)
{
    return within_a_year(now - moment_of(home_store, field));
}

int32_t home_store_set_back(const struct home_store *home_store)
{
    return home_store->set_back;
}

bool home_store_save(struct home_store *home_store, const struct field *field, time_t now)
{
    /* A field that has been run fast is ahead of the calendar, and does not have to wait for it. */
    home_store->file = (struct ranch_file){.left = now - home_store_lag(home_store, field, now)};
    must_succeed(keepsake_take(&home_store->file.keepsake, field));
    bool saved = store_save(home_store->store, &for_saving, home_store);
    home_store->has_saved |= saved;
    keepsake_free(&home_store->file.keepsake);
    return saved;
}

/* Of the recipes, those that the player has hatched in any level. */
static uint32_t hatched_elsewhere(struct store *store, const struct variants *variants)
{
    uint32_t known = recipes_known(store, variants);
    for (int32_t variant = 0; variant < variants->count; variant++)
        if (variants->items[variant].recipe_count == 0)
            known &= ~(UINT32_C(1) << variant);
    return known;
}

static bool restore(struct home_store *home_store)
{
    struct field_level *level = home_store->level;
    struct keepsake *keepsake = &home_store->file.keepsake;
    if (home_store->file.format == 1 && keepsake->count == 0)
        return true;
    if (home_store->file.format == 1) {
        struct sim *fresh = must(sim_start(&level->level));
        migrate_herd(keepsake, field_of(fresh),
                     hatched_elsewhere(home_store->store, &level->variants));
        sim_free(fresh);
    }
    return keepsake_restore(keepsake, level);
}

bool home_store_reload(struct home_store *home_store, time_t now)
{
    home_store->file = (struct ranch_file){0};
    bool is_saved = store_load(home_store->store, &for_loading, home_store);
    bool fits = !is_saved || restore(home_store);
    time_t left = is_saved ? home_store->file.left : 0;
    keepsake_free(&home_store->file.keepsake);
    if (!fits) {
        notices_add(home_store->store->notices,
                    "The herd in ranch.ini is too large for the home ranch.");
        return false;
    }

    /* With the clock set back, no time has passed. */
    home_store->set_back = within_a_year(left - now);
    home_store->began = left == 0 || left > now ? now : left;
    if (home_store->began < now - YEAR)
        home_store->began = now - YEAR;
    home_store->has_saved = false;
    struct sim *start = must(sim_start(&home_store->level->level));
    home_store_save(home_store, field_of(start), now);
    sim_free(start);
    return true;
}

struct home_store *home_store_open(struct store *store, struct field_level *level, time_t now)
{
    struct home_store *home_store = must_allocate(1, sizeof *home_store);
    *home_store = (struct home_store){.store = store, .level = level, .visit = 1};
    if (home_store_reload(home_store, now))
        return home_store;
    free(home_store);
    return NULL;
}

bool home_store_peek(struct store *store, struct field_level *level, time_t now, int32_t *lag)
{
    struct home_store peek = {.store = store, .level = level};
    struct problems problems = {0};
    char *path = store_path(store, for_loading.place, for_loading.name);
    struct document *document = path ? document_load(path, USUAL_FILE_MIB, &problems) : NULL;
    if (document && document_check_format_up_to(document, for_loading.section, RANCH_FORMAT))
        read_all(&peek, document);
    bool is_sound = document && problems.count == 0 && restore(&peek);
    *lag = peek.file.left == 0 ? 0 : within_a_year(now - peek.file.left);
    keepsake_free(&peek.file.keepsake);
    document_free(document);
    problems_clear(&problems);
    free(path);
    return is_sound;
}

static struct timespec changed_at(const struct store *store, const char *name)
{
    char *path = store_path(store, STORE_DATA, name);
    struct stat status;
    bool exists = path && stat(path, &status) == 0;
    free(path);
    return exists ? status.st_mtim : (struct timespec){0};
}

static bool is_later(struct timespec one, struct timespec other)
{
    return one.tv_sec != other.tv_sec ? one.tv_sec > other.tv_sec : one.tv_nsec > other.tv_nsec;
}

bool home_store_exists(const struct store *store)
{
    char *path = store_path(store, for_loading.place, for_loading.name);
    bool exists = path && access(path, F_OK) == 0;
    free(path);
    return exists;
}

bool home_store_was_played_last(const struct store *store)
{
    struct timespec visited = changed_at(store, for_loading.name);
    return is_later(visited, changed_at(store, "progress.ini")) &&
           is_later(visited, changed_at(store, "runs"));
}

void home_store_free(struct home_store *home_store)
{
    free(home_store);
}
