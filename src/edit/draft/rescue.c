#include "edit/draft/rescue.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/must.h"
#include "edit/draft/disk.h"
#include "text/escape.h"
#include "text/file_scope.h"

/* So many editors may be open on one level. Escaping trebles a text, and there are two of each. */
enum { MOST_SLOTS = 8, RESCUE_MIB = 6 * REPLAY_MIB };

/* NULL without a home. The level need not exist, but its folder must. */
static char *slot_path(const struct store *store, const char *level_path, int32_t number)
{
    char *folder = must(path_beside(level_path, "."));
    char *whole = realpath(folder, NULL);
    uint64_t hash =
        hash_text(hash_text(HASH_START, whole ? whole : folder), path_file_name(level_path));
    char name[64];
    snprintf(name, sizeof name, "drafts/%016" PRIx64 "-%d.draft", hash, number);
    free(whole);
    free(folder);
    return store_path(store, STORE_DATA, name);
}

bool rescue_is_waiting(const struct store *store, const char *level_path)
{
    bool is_waiting = false;
    for (int32_t number = 1; number <= MOST_SLOTS && !is_waiting; number++) {
        char *path = slot_path(store, level_path, number);
        is_waiting = path && path_stamp(path);
        free(path);
    }
    return is_waiting;
}

/* Takes the first slot that no other editor holds, among those with work or those without. */
static void claim(struct run_slot *slot, const struct store *store, const struct draft *draft,
                  bool with_work)
{
    for (int32_t number = 1; number <= MOST_SLOTS && !slot->path; number++) {
        char *path = slot_path(store, draft->files[DRAFT_LEVEL].path, number);
        if (path && (path_stamp(path) != 0) == with_work && store_make_folders(path))
            run_claim(slot, path);
        free(path);
    }
}

/* Each file is named from the level's folder, which may be spelt otherwise next time. */
static const char *name_of(const struct draft *draft, size_t index)
{
    const char *path = draft->files[index].path;
    const char *name = path_past_folder_of(draft->files[DRAFT_LEVEL].path, path);
    return name ? name : path;
}

/* To be freed. NULL, and a problem, if it is not there. */
static char *value_under(const struct entry *heading, const char *key)
{
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));)
        if (text_same(entry->key, key))
            return must(text_unescape(entry->value));
    entry_fail(heading, "this file has no %s", key);
    return NULL;
}

static void restore_file(struct draft *draft, const struct entry *heading)
{
    char *name = value_under(heading, "name");
    char *base = value_under(heading, "base");
    char *text = value_under(heading, "text");
    const char *level = draft->files[DRAFT_LEVEL].path;
    bool is_sound = name && base && text;
    if (is_sound && draft->fence && !path_stays_within(draft->fence, level, name))
        is_sound = entry_fail(heading, "'%.60s' " OUT_OF_SCOPE, name);
    char *path = is_sound ? must(path_beside(level, name)) : NULL;
    size_t index;
    if (path && draft_open_file(draft, path, &index, heading->document->problems)) {
        struct draft_file *file = &draft->files[index];
        char *merged = file->stamp ? text_merge(base, text, file->saved) : NULL;
        file->clashes = file->stamp && !merged;
        if (file->clashes)
            must_set_text(&file->saved, base);
        draft_set_text(draft, index, merged ? merged : text);
        free(merged);
    }
    free(path);
    free(name);
    free(base);
    free(text);
}

/* A file that it cannot take whole is set aside, or left alone if it is a later release's. */
static void restore(struct run_slot *slot, struct store *store, struct draft *draft)
{
    struct problems problems = {0};
    struct document *document = document_load(slot->path, RESCUE_MIB, &problems);
    if (store_is_newer(document, "draft", FILE_FORMAT)) {
        notices_add_too_new(store->notices, slot->path);
        run_release(slot);
    } else {
        for (size_t i = 0; document && i < document->count; i++)
            if (!document->entries[i].key && text_same(document->entries[i].section, "file"))
                restore_file(draft, &document->entries[i]);
        if (!document || !document_check_format(document, "draft") || problems.count > 0)
            store_set_aside(store, slot->path, problems_first(&problems));
    }
    document_free(document);
    problems_clear(&problems);
}

bool rescue_open(struct run_slot *slot, struct store *store, struct draft *draft)
{
    claim(slot, store, draft, true);
    if (slot->path)
        restore(slot, store, draft);
    return draft_settle(draft, "bring back the unsaved work", (struct point){-1, -1});
}

static void write_value(FILE *stream, const char *key, const char *value)
{
    char *escaped = must(text_escape(value, false));
    fprintf(stream, "%s = %s\n", key, escaped);
    free(escaped);
}

static bool write_draft(void *context, FILE *stream)
{
    const struct draft *draft = context;
    fprintf(stream, "[draft]\nformat = %d\n", FILE_FORMAT);
    for (size_t i = 0; i < draft->file_count; i++) {
        const struct draft_file *file = &draft->files[i];
        if (!draft_file_is_unsaved(draft, i))
            continue;
        fputs("\n[file]\n", stream);
        write_value(stream, "name", name_of(draft, i));
        write_value(stream, "base", file->saved);
        write_value(stream, "text", file->settled);
    }
    return true;
}

void rescue_keep(struct run_slot *slot, struct store *store, struct draft *draft)
{
    if (!draft_is_unsaved(draft)) {
        run_discard(slot);
        return;
    }
    claim(slot, store, draft, false);
    if (!slot->path || !file_replace_with(slot->path, write_draft, draft))
        notices_add_unsaved(store->notices, slot->path);
}
