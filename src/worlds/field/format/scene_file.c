#include "worlds/field/format/scene_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "worlds/field/level/art_names.h"
#include "worlds/field/format/field_words.h"
#include "text/paths.h"

enum { LONGEST_FRAME_TIME = 600 * MICROSECONDS };

enum { SECTION_SCENE, SECTION_CAST };
static const char *const sections[] = {"scene", "cast", "animation", "actions", NULL};

static void read_setting(struct scene *scene, const struct entry *entry)
{
    enum { FORMAT, FLIP, LOCK_CONTROLS, GATHER, PLACE };
    static const char *const keys[] = {"format", "flip", "lock-controls", "gather", "place", NULL};
    struct words words;
    words_start(&words, entry->value);
    switch (entry_key(entry, keys)) {
    case FLIP:
        scene->flip = words_yes_or_no(&words, "it");
        break;
    case LOCK_CONTROLS:
        scene->lock_controls = words_yes_or_no(&words, "it");
        break;
    case GATHER:
        scene->gather = words_yes_or_no(&words, "it");
        break;
    case PLACE:
        scene->place = words_point(&words);
        scene->placed = true;
        break;
    default:
        return;
    }
    words_finish(&words, entry);
}

static void read_role(struct scene *scene, const struct entry *entry)
{
    int32_t name = entry_key(entry, role_names);
    if (name < 0)
        return;
    struct role role = {.initiator = name == ROLE_INITIATOR, .kind = (enum field_kind)name};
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

/* A repeated `sequence` goes on from the last. */
static void read_sequence(struct words *words, struct animation *animation, size_t *capacity)
{
    do {
        uint8_t *sequence =
            array_reserve(animation->sequence, capacity, (size_t)animation->length + 1, 1);
        if (!sequence) {
            words_fail(words, "out of memory");
            return;
        }
        animation->sequence = sequence;
        sequence[animation->length++] = (uint8_t)words_number(words, "an image", 0, UINT8_MAX);
    } while (words_remain(words));
}

/* Reads the entries that follow a heading, up to the next. */
static void read_animation(struct animation *animation, const struct entry *heading)
{
    enum { SPRITE, FRAME_TIME, SEQUENCE, OFFSET };
    static const char *const keys[] = {"sprite", "frame-time", "sequence", "offset", NULL};
    static const char *const no_sprite[] = {"none", NULL};
    const struct entry *end = heading->document->entries + heading->document->count;
    size_t capacity = 0;
    bool has_sprite = false;
    animation->frame_time = MICROSECONDS / 10;
    for (const struct entry *entry = heading + 1; entry < end && entry->key; entry++) {
        int32_t key = entry_key(entry, keys);
        struct words words;
        words_start(&words, entry->value);
        has_sprite |= key == SPRITE;
        if (key == SPRITE)
            animation->sprite = words_optional(&words, no_sprite) == 0
                                    ? NO_SPRITE
                                    : words_choice(&words, "the sprite", scene_sprite_names);
        if (key == FRAME_TIME)
            animation->frame_time =
                words_decimal(&words, "the number of seconds", MICROSECONDS, 1, LONGEST_FRAME_TIME);
        if (key == SEQUENCE)
            read_sequence(&words, animation, &capacity);
        if (key == OFFSET)
            animation->offset = words_point(&words);
        if (key >= 0)
            words_finish(&words, entry);
    }
    if (!has_sprite)
        entry_fail(heading, "this animation has no sprite; add one such as 'sprite = sparkle'");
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
