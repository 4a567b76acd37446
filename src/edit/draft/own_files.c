#include "edit/draft/own_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "edit/draft/own_levels.h"
#include "edit/draft/rescue.h"
#include "lookup/fence.h"
#include "lookup/folders.h"
#include "profile/catalogue.h"

bool own_level_list_named(const char *path, struct path_list *named, struct problems *problems)
{
    char *own = own_levels_folder();
    struct level *level =
        fence_load_within(&(struct file_scope){own, .named = named}, path, problems);
    bool loads = level != NULL;
    level_free(level);
    free(own);
    return loads;
}

static struct path_list named_by_all(void)
{
    char *own = own_levels_folder();
    struct path_list levels = {0}, named = {0};
    struct problems ignored = {0};
    path_list_gather(&levels, own, ".level");
    for (size_t i = 0; i < levels.count; i++)
        own_level_list_named(levels.items[i], &named, &ignored);
    problems_clear(&ignored);
    path_list_free(&levels);
    free(own);
    return named;
}

static void remove_unused(const struct path_list *paths)
{
    struct path_list used = named_by_all();
    for (size_t i = 0; i < paths->count; i++) {
        bool is_used = false;
        for (size_t j = 0; j < used.count; j++)
            is_used |= path_is_same_file(paths->items[i], used.items[j]);
        if (!is_used)
            unlink(paths->items[i]);
    }
    path_list_free(&used);
}

static void forget_work(struct store *store, const char *name)
{
    struct problems ignored = {0};
    struct draft *draft = draft_open_by_name(name, &ignored);
    struct run_slot slot = {0};
    if (draft)
        rescue_open(&slot, store, draft);
    run_discard(&slot);
    draft_free(draft);
    problems_clear(&ignored);

    struct saved_runs runs = runs_list(store);
    runs_supersede(&runs, name, SUPERSEDE_ALL);
    runs_free(&runs);
}

bool own_level_remove(struct store *store, const char *name)
{
    char *path = must(catalogue_find(name));
    struct path_list parts = {0};
    struct problems ignored = {0};
    own_level_list_named(path, &parts, &ignored);
    problems_clear(&ignored);
    must_succeed(path_list_add(&parts, path_with_ending(path, ".replay")));
    forget_work(store, name);
    int cause = unlink(path) == 0 ? 0 : errno;
    if (!cause) {
        remove_unused(&parts);
        *strrchr(path, '/') = '\0';
        rmdir(path); /* if it had a folder to itself */
    }
    path_list_free(&parts);
    free(path);
    errno = cause;
    return !cause;
}
