#include "ui/menus/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "profile/catalogue.h"
#include "text/words.h"
#include "ui/ranch/ranch_ui.h"

struct shelf shelf_open(const char *prefix)
{
    struct path_list names = {0};
    catalogue_list(&names);
    struct shelf shelf = {must_allocate(names.count, sizeof *shelf.levels), 0};
    for (size_t i = 0; i < names.count; i++)
        if (strncmp(names.items[i], prefix, strlen(prefix)) == 0 &&
            strcmp(names.items[i], HOME_RANCH_LEVEL) != 0)
            shelf.levels[shelf.count++].name = must(strdup(names.items[i]));
    path_list_free(&names);
    return shelf;
}

void shelf_close(struct shelf *shelf)
{
    for (int32_t i = 0; i < shelf->count; i++) {
        free(shelf->levels[i].name);
        free(shelf->levels[i].title);
    }
    free(shelf->levels);
    *shelf = (struct shelf){0};
}

static const char *value_of(const struct document *document, const char *key)
{
    const struct entry *entry = document ? document_find(document, "level", key) : NULL;
    return entry ? entry->value : "";
}

static struct shelf_level look_up(const char *name)
{
    struct problems problems = {0};
    char *path = must(catalogue_find(name));
    struct document *document = document_load(path, USUAL_FILE_MIB, &problems);
    const char *title = value_of(document, "title");
    struct words par;
    words_start(&par, value_of(document, "par"));
    struct shelf_level level = {.title = must(strdup(*title ? title : path_file_name(name))),
                                .par = words_number(&par, "par", 0, INT32_MAX),
                                .broken = problems.count > 0};
    document_free(document);
    problems_clear(&problems);
    free(path);
    return level;
}

struct shelf_level *shelf_look(const struct shelf *shelf, int32_t index)
{
    struct shelf_level *level = &shelf->levels[index];
    if (!level->title) {
        char *name = level->name;
        *level = look_up(name);
        level->name = name;
    }
    return level;
}

int32_t shelf_count_won(const struct shelf *shelf, const struct progress *progress)
{
    int32_t won = 0;
    for (int32_t i = 0; i < shelf->count; i++)
        won += progress_best(progress, shelf->levels[i].name) != NULL;
    return won;
}

char *level_title_of(const char *name)
{
    return look_up(name).title;
}
