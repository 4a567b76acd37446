#include "worlds/field/format/scene_file.h"

#include "base/table.h"
#include "text/paths.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/scene_sections.h"

enum { SECTION_SCENE, SECTION_CAST };
static const char *const sections[] = {"scene", "cast", "animation", "actions", NULL};

static void read_flip(struct scene *scene, struct words *value)
{
    scene->flip = words_yes_or_no(value, "it");
}

static void read_lock_controls(struct scene *scene, struct words *value)
{
    scene->lock_controls = words_yes_or_no(value, "it");
}

static void read_gather(struct scene *scene, struct words *value)
{
    scene->gather = words_yes_or_no(value, "it");
}

static void read_place(struct scene *scene, struct words *value)
{
    scene->place = words_point(value);
    scene->placed = true;
}

static const struct {
    const char *name;
    void (*read)(struct scene *scene, struct words *value);
} settings[] = {
    {"format", NULL},        {"flip", read_flip},   {"lock-controls", read_lock_controls},
    {"gather", read_gather}, {"place", read_place},
};

static void read_setting(struct scene *scene, const struct entry *entry)
{
    int32_t key = entry_key(entry, ROW_NAMES(settings));
    if (key < 0 || !settings[key].read)
        return;
    struct words words;
    words_start(&words, entry->value);
    settings[key].read(scene, &words);
    words_finish(&words, entry);
}

static void read_entry(struct scene *scene, struct gallery *gallery, const struct entry *entry)
{
    if (entry_subsection(entry, "animation")) {
        if (entry->key)
            return;
        if (scene->animation_count == MOST_ANIMATIONS)
            entry_fail(entry, "too many animations: the limit is %d", MOST_ANIMATIONS);
        else
            scene_read_animation(&scene->animations[scene->animation_count++], gallery, entry);
        return;
    }
    int32_t section = entry_section(entry, sections);
    if (section == SECTION_SCENE)
        read_setting(scene, entry);
    if (section == SECTION_CAST)
        scene_read_role(scene, entry);
}

void scene_read_for(const struct document *document, const struct variants *variants,
                    struct gallery *gallery, struct scene *scene)
{
    *scene = (struct scene){.name = path_with_ending(path_file_name(document->path), ""),
                            .gather = true};
    if (!scene->name) {
        problems_add(document->problems, document->path, 0, "out of memory");
        return;
    }
    text_disarm(scene->name);
    if (!document_check_format(document, "scene"))
        return;
    for (size_t i = 0; i < document->count; i++)
        read_entry(scene, gallery, &document->entries[i]);
    if (scene->animation_count == 0)
        entry_fail(document_find(document, "scene", NULL),
                   "the scene has no [animation]; it needs one to count its time by");
    scene_read_actions(document, variants, scene);
}

void scene_read(const struct document *document, struct scene *scene)
{
    struct gallery gallery = {0};
    scene_read_for(document, &(struct variants){.count = 0}, &gallery, scene);
    for (int32_t i = 0; i < scene->animation_count; i++)
        scene->animations[i].artwork = NULL;
    gallery_free(&gallery);
}
