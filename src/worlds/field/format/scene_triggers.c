/* A field's [scenes]: which scenes it has, and what starts them. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/assets.h"
#include "worlds/field/format/field_file.h"
#include "text/paths.h"
#include "worlds/field/format/scene_file.h"

enum { KEY_START, KEY_WON, KEY_AREA, KEY_CATCH, KEY_HATCH };
static const char *const keys[] = {"start", "won", "area", "catch", "hatch", NULL};

enum { MOST_SCENE_FILES = 100 };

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

/* Beside the level, then among the built-in scenes; with its ending or without. */
static struct document *open_scene(const struct entry *entry, const char *name)
{
    struct problems *problems = entry->document->problems;
    char *exact = path_beside(entry->document->path, name);
    char *file = path_format("%s%s", name, text_ends_with(name, ".scene") ? "" : ".scene");
    char *ended = file ? path_beside(entry->document->path, file) : NULL;
    struct document *document = NULL;
    if (!exact || !ended)
        entry_fail(entry, "out of memory");
    else if (access(ended, F_OK) == 0)
        document = document_load(ended, USUAL_FILE_MIB, problems);
    else if (access(exact, F_OK) == 0)
        document = document_load(exact, USUAL_FILE_MIB, problems);
    else if (find_builtin(file))
        document = open_builtin(find_builtin(file), problems);
    else
        entry_fail(entry, "there is no scene '%s' beside the level, or built in", name);
    free(exact);
    free(file);
    free(ended);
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
        scene_read(document, &scenes[index]);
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
    int32_t scene = add_scene(reading, open_scene(entry, name));
    if (scene != NO_SCENE && !path_list_add(files, strdup(name)))
        entry_fail(entry, "out of memory");
    return scene;
}

static void add_to_cue(struct scene_cue *cue, const struct entry *entry, int32_t scene)
{
    if (cue->count == MOST_CUED_SCENES)
        entry_fail(entry, "too many '%s' scenes: the limit is %d", entry->key, MOST_CUED_SCENES);
    else
        cue->scenes[cue->count++] = scene;
}

void field_read_scene_trigger(struct field_reading *reading, const struct entry *entry)
{
    int32_t key = entry_key(entry, keys);
    if (key < 0)
        return;
    struct field_level *level = reading->level;
    struct words words;
    words_start(&words, entry->value);
    struct box box = key == KEY_AREA ? words_box(&words) : (struct box){0};
    char name[WORD_SIZE];
    memcpy(name, words_file_name(&words, "the scene's file"), sizeof name);
    if (key == KEY_AREA && level->area_count == MOST_SCENE_AREAS)
        words_fail(&words, "too many areas: the limit is %d", MOST_SCENE_AREAS);
    if (!words_finish(&words, entry))
        return;

    int32_t scene = scene_named(reading, entry, name);
    if (key == KEY_AREA)
        level->areas[level->area_count++] = (struct scene_area){box, scene};
    else if (key == KEY_START || key == KEY_WON)
        add_to_cue(key == KEY_START ? &level->on_start : &level->on_win, entry, scene);
    else
        *(key == KEY_CATCH ? &level->catch_scene : &level->hatch_scene) = scene;
}

void field_add_creature_scenes(struct field_reading *reading, const struct document *document)
{
    struct field_level *level = reading->level;
    if (level->catch_scene == NO_SCENE && field_level_count(level, KIND_CAT) > 0)
        level->catch_scene =
            add_scene(reading, open_builtin(find_builtin("catch.scene"), document->problems));
    if (level->hatch_scene == NO_SCENE && field_level_count(level, KIND_TRICERATOPS) > 0)
        level->hatch_scene =
            add_scene(reading, open_builtin(find_builtin("hatch.scene"), document->problems));
}
