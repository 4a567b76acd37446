/* A scene's [animation] sections. */
#include <stdlib.h>

#include "base/array.h"
#include "base/table.h"
#include "text/file_scope.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/png_file.h"
#include "worlds/field/format/scene_sections.h"
#include "worlds/field/level/field_level.h"

enum { LONGEST_FRAME_TIME = 600 * MICROSECONDS };

struct animation_reading {
    struct animation *animation;
    size_t capacity;                      /* of its sequence */
    const struct entry *entry;            /* that is being read */
    const struct entry *sprite, *size;    /* or NULL */
    const struct entry *highest_sequence; /* with the highest image */
    int32_t highest_image;
    char file[WORD_SIZE];  /* empty unless the sprite is a PNG */
    int32_t width, height; /* 0 until there is a sound size */
};

static void read_sprite(struct animation_reading *reading, struct words *value)
{
    reading->sprite = reading->entry;
    reading->animation->sprite = NO_SPRITE;
    if (words_png_name(value, reading->file))
        return;
    reading->file[0] = '\0';
    if (!words_accept(value, "none"))
        reading->animation->sprite = words_built_in_art(value, "the sprite", scene_sprite_names);
}

static void read_size(struct animation_reading *reading, struct words *value)
{
    reading->size = reading->entry;
    reading->width = words_number(value, "the width", 1, WIDEST_FIELD);
    reading->height = words_number(value, "the height", 1, TALLEST_FIELD);
    if (words_failed(value))
        reading->width = reading->height = 0;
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
            reading->highest_sequence = reading->entry;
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
    {"sprite", read_sprite},     {"size", read_size},     {"frame-time", read_frame_time},
    {"sequence", read_sequence}, {"offset", read_offset},
};

static void load_strip(const struct animation_reading *reading, struct gallery *gallery)
{
    if (!reading->size)
        entry_fail(reading->sprite,
                   "'%s' needs the size of one image; add a line such as 'size = 16 24'",
                   reading->file);
    if (reading->width == 0) {
        /* A name that is out of scope is refused whatever else is wrong. */
        free(entry_path(reading->sprite, reading->file));
        return;
    }
    const struct artwork *strip = reading->animation->artwork =
        gallery_read(gallery, reading->sprite, reading->file, reading->width, reading->height);
    if (strip && reading->highest_image >= strip->images)
        entry_fail(reading->highest_sequence,
                   "'%s' has no image %d; at %d by %d its images are 0 to %d", reading->file,
                   reading->highest_image, reading->width, reading->height, strip->images - 1);
}

static void check_built_in(const struct animation_reading *reading)
{
    int32_t sprite = reading->animation->sprite;
    if (reading->size)
        entry_fail(reading->size, "only a sprite from a PNG file takes a size");
    if (sprite != NO_SPRITE && reading->highest_image >= scene_sprite_images[sprite])
        DOCUMENT_WARN(reading->sprite->document, reading->highest_sequence->line,
                      "'%s' has no image %d; its images are 0 to %d, and then go round again",
                      scene_sprite_names[sprite], reading->highest_image,
                      scene_sprite_images[sprite] - 1);
}

void scene_read_animation(struct animation *animation, struct gallery *gallery,
                          const struct entry *heading)
{
    struct animation_reading reading = {.animation = animation};
    animation->frame_time = MICROSECONDS / 10;
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));) {
        int32_t key = entry_key(entry, ROW_NAMES(animation_keys));
        if (key < 0)
            continue;
        struct words words;
        words_start(&words, entry->value);
        reading.entry = entry;
        animation_keys[key].read(&reading, &words);
        words_finish(&words, entry);
    }
    if (!reading.sprite)
        entry_fail(heading, "this animation has no sprite; add one such as 'sprite = sparkle'");
    else if (*reading.file)
        load_strip(&reading, gallery);
    else
        check_built_in(&reading);
    if (animation->length == 0)
        entry_fail(heading, "this animation has no sequence; add one such as 'sequence = 0 1 2'");
}
