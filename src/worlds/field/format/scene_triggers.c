/* A field's [scenes]: which scenes it has, and what starts them. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/assets.h"
#include "base/table.h"
#include "text/file_scope.h"
#include "worlds/common/level_reader.h"
#include "worlds/field/format/png_file.h"
#include "worlds/field/format/scene_file.h"
#include "worlds/field/format/sections.h"

static const struct asset *find_builtin(const char *name)
{
    for (const struct asset *asset = rule_assets; asset->name; asset++)
        if (text_ends_with(asset->name, ".scene") && text_same(path_file_name(asset->name), name))
            return asset;
    return NULL;
}

static struct document *open_builtin(const struct asset *asset, struct problems *problems)
{
    return document_parse(asset->name, asset->bytes, asset->size, problems);
}

/* An author's own art does not bear on play, so it counts as no sprite at all. */
static bool note_source(struct level *level, const struct document *scene)
{
    struct document rules = {.entries = calloc(scene->count + 1, sizeof *scene->entries)};
    if (!rules.entries)
        return false;
    for (size_t i = 0; i < scene->count; i++) {
        struct entry entry = scene->entries[i];
        if (entry.key && entry_subsection(&entry, "animation")) {
            if (strcmp(entry.key, "size") == 0)
                continue;
            struct words words;
            words_start(&words, entry.value);
            if (strcmp(entry.key, "sprite") == 0 && words_png_name(&words, (char[WORD_SIZE]){0}))
                entry.value = "none";
        }
        rules.entries[rules.count++] = entry;
    }
    level_note_source(level, &rules);
    free(rules.entries);
    return true;
}

static struct document *open_file(struct level *level, const struct entry *entry, const char *path)
{
    struct document *document = entry_load_document(entry, path);
    if (document && !note_source(level, document))
        entry_fail(entry, "out of memory");
    return document;
}

/* Beside the level, then among the built-in scenes; with its ending or without. */
static struct document *open_scene(struct level *level, const struct entry *entry, const char *name)
{
    char file[WORD_SIZE + sizeof ".scene"];
    snprintf(file, sizeof file, "%s%s", name, text_ends_with(name, ".scene") ? "" : ".scene");
    char *path = entry_path(entry, file);
    if (path && !entry_finds_file(entry, path)) {
        free(path);
        path = entry_path(entry, name);
    }
    if (!path)
        return NULL;
    struct document *document = NULL;
    if (entry_finds_file(entry, path))
        document = open_file(level, entry, path);
    else if (find_builtin(file))
        document = open_builtin(find_builtin(file), entry->document->problems);
    else
        entry_fail(entry, "there is no scene '%s' beside the level, or built in", name);
    free(path);
    return document;
}

/* Frees the document, and gives the scene's index. */
static int32_t add_scene(struct field_reading *reading, struct document *document)
{
    if (!document)
        return NO_SCENE;
    struct field_level *level = reading->level;
    struct scene *scenes = array_reserve(level->scenes, &reading->scene_capacity,
                                         (size_t)level->scene_count + 1, sizeof *scenes);
    int32_t index = NO_SCENE;
    if (scenes) {
        level->scenes = scenes;
        index = level->scene_count++;
        scene_read_for(document, &level->variants, &level->gallery, &scenes[index]);
    } else {
        problems_add(document->problems, document->path, 0, "out of memory");
    }
    document_free(document);
    return index;
}

/* A file is read once, however many lines name it. */
static int32_t scene_named(struct field_reading *reading, const struct entry *entry,
                           const char *name)
{
    struct path_list *files = &reading->scene_files;
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->items[i], name) == 0)
            return (int32_t)i;
    if (files->count == MOST_SCENE_FILES) {
        entry_fail(entry, "too many scenes: the limit is %d files", MOST_SCENE_FILES);
        return NO_SCENE;
    }
    int32_t scene = add_scene(reading, open_scene(&reading->level->level, entry, name));
    if (scene == NO_SCENE)
        return NO_SCENE;
    reading->scene_entries[files->count] = entry;
    if (!path_list_add(files, strdup(name)))
        entry_fail(entry, "out of memory");
    return scene;
}

/* One line of [scenes]. */
struct trigger {
    const struct entry *entry;
    int32_t scene;
    struct box area;
};

static void add_to_cue(struct scene_cue *cue, const struct trigger *trigger)
{
    const struct entry *entry = trigger->entry;
    if (cue->count == MOST_CUED_SCENES)
        entry_fail(entry, "too many '%s' scenes: the limit is %d", entry->key, MOST_CUED_SCENES);
    else
        cue->scenes[cue->count++] = trigger->scene;
}

static void add_start(struct field_level *level, const struct trigger *trigger)
{
    add_to_cue(&level->on_start, trigger);
}

static void add_win(struct field_level *level, const struct trigger *trigger)
{
    add_to_cue(&level->on_win, trigger);
}

static void add_area(struct field_level *level, const struct trigger *trigger)
{
    level->areas[level->area_count++] = (struct scene_area){trigger->area, trigger->scene, false};
}

static void add_repeating_area(struct field_level *level, const struct trigger *trigger)
{
    if (level->repeating_area_count == MOST_REPEATING_AREAS) {
        entry_fail(trigger->entry, "too many repeating areas: the limit is %d",
                   MOST_REPEATING_AREAS);
        return;
    }
    level->repeating_area_count++;
    level->areas[level->area_count++] = (struct scene_area){trigger->area, trigger->scene, true};
}

static void set_catch(struct field_level *level, const struct trigger *trigger)
{
    level->catch_scene = trigger->scene;
}

static void set_hatch(struct field_level *level, const struct trigger *trigger)
{
    level->hatch_scene = trigger->scene;
}

static const struct trigger_key {
    const char *name;
    void (*add)(struct field_level *level, const struct trigger *trigger);
    bool has_area;
} keys[] = {
    {"start", .add = add_start},
    {"won", .add = add_win},
    {"area", .add = add_area, .has_area = true},
    {"repeat-area", .add = add_repeating_area, .has_area = true},
    {"catch", .add = set_catch},
    {"hatch", .add = set_hatch},
};

void field_read_scene_trigger(void *context, const struct entry *entry)
{
    struct field_reading *reading = context;
    int32_t index = entry_key(entry, ROW_NAMES(keys));
    if (index < 0)
        return;
    const struct trigger_key *key = &keys[index];
    struct trigger trigger = {.entry = entry};
    struct words words;
    words_start(&words, entry->value);
    if (key->has_area)
        trigger.area = words_box(&words);
    char name[WORD_SIZE];
    memcpy(name, words_file_name(&words, "the scene's file"), sizeof name);
    if (key->has_area && reading->level->area_count == MOST_SCENE_AREAS)
        words_fail(&words, "too many areas: the limit is %d", MOST_SCENE_AREAS);
    if (!words_finish(&words, entry))
        return;
    trigger.scene = scene_named(reading, entry, name);
    key->add(reading->level, &trigger);
}

void field_add_creature_scenes(struct field_reading *reading, const struct document *document)
{
    struct field_level *level = reading->level;
    if (level->catch_scene == NO_SCENE && field_level_may_have(level, KIND_CAT))
        level->catch_scene =
            add_scene(reading, open_builtin(find_builtin("catch.scene"), document->problems));
    if (level->hatch_scene == NO_SCENE &&
        (field_level_may_have(level, KIND_TRICERATOPS) || field_level_may_have(level, KIND_EGG)))
        level->hatch_scene =
            add_scene(reading, open_builtin(find_builtin("hatch.scene"), document->problems));
}
