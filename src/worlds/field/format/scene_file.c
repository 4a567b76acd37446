#include "worlds/field/format/scene_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "text/paths.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/level/art_names.h"
#include "worlds/field/state/field_type.h"

enum { LONGEST_FRAME_TIME = 600 * MICROSECONDS };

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

const char *role_name(struct role role)
{
    return role.initiator ? "initiator" : field_types[role.kind]->name;
}

/* The key is a kind of actor, or the initiator. False, and a problem, if it is neither. */
static bool read_role_key(const struct entry *entry, struct role *role)
{
    struct role roles[KIND_COUNT + 1];
    size_t count = 0;
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++)
        if (field_types[kind]->family == FAMILY_ACTOR)
            roles[count++] = (struct role){.kind = kind};
    roles[count++] = (struct role){.initiator = true};

    const char *names[COUNT_OF(roles) + 1] = {0};
    for (size_t i = 0; i < count; i++)
        names[i] = role_name(roles[i]);
    int32_t index = entry_key(entry, names);
    if (index >= 0)
        *role = roles[index];
    return index >= 0;
}

static void read_role(struct scene *scene, const struct entry *entry)
{
    struct role role;
    if (!read_role_key(entry, &role))
        return;
    struct words words;
    words_start(&words, entry->value);
    if (words_remain(&words))
        role.offset = words_point(&words);
    for (int32_t i = 0; i < scene->cast_size; i++)
        if (role.initiator && scene->cast[i].initiator)
            words_fail(&words, "a scene has only one initiator");
    if (scene->cast_size == MOST_CAST)
        words_fail(&words, "the cast is too big: the limit is %d", MOST_CAST);
    else
        scene->cast[scene->cast_size++] = role;
    words_finish(&words, entry);
}

struct animation_reading {
    struct animation *animation;
    size_t capacity; /* of its sequence */
    bool has_sprite;
    int32_t highest_image, highest_line;
    int32_t line; /* that is being read */
};

static void read_sprite(struct animation_reading *reading, struct words *value)
{
    reading->has_sprite = true;
    reading->animation->sprite = words_accept(value, "none")
                                     ? NO_SPRITE
                                     : words_choice(value, "the sprite", scene_sprite_names);
}

static void read_frame_time(struct animation_reading *reading, struct words *value)
{
    reading->animation->frame_time =
        words_decimal(value, "the number of seconds", MICROSECONDS, 1, LONGEST_FRAME_TIME);
}

/* A repeated `sequence` goes on from the last. */
static void read_sequence(struct animation_reading *reading, struct words *value)
{
    struct animation *animation = reading->animation;
    do {
        uint8_t *sequence = array_reserve(animation->sequence, &reading->capacity,
                                          (size_t)animation->length + 1, 1);
        if (!sequence) {
            words_fail(value, "out of memory");
            return;
        }
        animation->sequence = sequence;
        int32_t image = words_number(value, "an image", 0, UINT8_MAX);
        sequence[animation->length++] = (uint8_t)image;
        if (image > reading->highest_image) {
            reading->highest_image = image;
            reading->highest_line = reading->line;
        }
    } while (words_remain(value));
}

static void read_offset(struct animation_reading *reading, struct words *value)
{
    reading->animation->offset = words_point(value);
}

static const struct {
    const char *name;
    void (*read)(struct animation_reading *reading, struct words *value);
} animation_keys[] = {
    {"sprite", read_sprite},
    {"frame-time", read_frame_time},
    {"sequence", read_sequence},
    {"offset", read_offset},
};

/* Reads the entries that follow a heading, up to the next. */
static void read_animation(struct animation *animation, const struct entry *heading)
{
    struct animation_reading reading = {.animation = animation};
    animation->frame_time = MICROSECONDS / 10;
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));) {
        int32_t key = entry_key(entry, ROW_NAMES(animation_keys));
        if (key < 0)
            continue;
        struct words words;
        words_start(&words, entry->value);
        reading.line = entry->line;
        animation_keys[key].read(&reading, &words);
        words_finish(&words, entry);
    }
    if (!reading.has_sprite)
        entry_fail(heading, "this animation has no sprite; add one such as 'sprite = sparkle'");
    else if (animation->sprite != NO_SPRITE &&
             reading.highest_image >= scene_sprite_images[animation->sprite])
        DOCUMENT_WARN(heading->document, reading.highest_line,
                      "'%s' has no image %d; its images are 0 to %d, and then go round again",
                      scene_sprite_names[animation->sprite], reading.highest_image,
                      scene_sprite_images[animation->sprite] - 1);
    if (animation->length == 0)
        entry_fail(heading, "this animation has no sequence; add one such as 'sequence = 0 1 2'");
}

static void read_entry(struct scene *scene, const struct entry *entry)
{
    if (entry_subsection(entry, "animation")) {
        if (entry->key)
            return;
        if (scene->animation_count == MOST_ANIMATIONS)
            entry_fail(entry, "too many animations: the limit is %d", MOST_ANIMATIONS);
        else
            read_animation(&scene->animations[scene->animation_count++], entry);
        return;
    }
    int32_t section = entry_section(entry, sections);
    if (section == SECTION_SCENE)
        read_setting(scene, entry);
    if (section == SECTION_CAST)
        read_role(scene, entry);
}

void scene_read(const struct document *document, struct scene *scene)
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
        read_entry(scene, &document->entries[i]);
    if (scene->animation_count == 0)
        entry_fail(document_find(document, "scene", NULL),
                   "the scene has no [animation]; it needs one to count its time by");
    scene_read_actions(document, scene);
}
