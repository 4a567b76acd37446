#include "profile/recent_packs.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "text/escape.h"

enum { MOST_KEPT = 8 };

struct recent_update {
    struct path_list paths;
    const char *latest; /* during a save */
};

static void read_paths(void *context, const struct document *document)
{
    static const char *const sections[] = {"packs", NULL};
    static const char *const keys[] = {"opened", "format", NULL};
    struct path_list *paths = &((struct recent_update *)context)->paths;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) >= 0 && entry_key(entry, keys) == 0)
            path_list_add(paths, text_unescape(entry->value));
    }
    if (!document_is_sound(document))
        path_list_free(paths);
}

static void write_path(const char *path, FILE *out)
{
    char *escaped = must(text_escape(path, false));
    fprintf(out, "opened = %s\n", escaped);
    free(escaped);
}

static void write_paths(void *context, FILE *out)
{
    const struct recent_update *update = context;
    write_path(update->latest, out);
    for (size_t i = 0; i < update->paths.count && i < MOST_KEPT; i++)
        if (strcmp(update->paths.items[i], update->latest) != 0)
            write_path(update->paths.items[i], out);
}

static const struct stored_file packs_file = {STORE_DATA, "packs.ini", "packs", .read = read_paths,
                                              .write = write_paths};

struct path_list recent_packs_load(struct store *store)
{
    struct recent_update update = {0};
    store_load(store, &packs_file, &update);
    return update.paths;
}

void recent_packs_note(struct store *store, const char *absolute_path)
{
    struct recent_update update = {.latest = absolute_path};
    store_save(store, &packs_file, &update);
    path_list_free(&update.paths);
}
