/* The readers of a field's sections. Each `context` is a struct field_reading. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_SECTIONS_H
#define WEASELS_WORLDS_FIELD_FORMAT_SECTIONS_H

#include "text/paths.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/state/field_type.h"

enum { MOST_SCENE_FILES = 100 };

struct field_reading {
    struct field_level *level;
    size_t placement_capacity, prop_capacity, image_capacity, scene_capacity, name_capacity;
    int32_t placed[FAMILY_COUNT];
    struct path_list scene_files; /* as named, in the order of the level's scenes */
    const struct entry *scene_entries[MOST_SCENE_FILES]; /* the first that names each */
    int64_t prop_pixels; /* that props from PNG files cover, against a limit */
    int64_t painted;     /* pixels of scenery, against a limit */
};

void field_read_scenery(void *context, const struct entry *entry);
void field_read_object(void *context, const struct entry *entry);
void field_read_scene_trigger(void *context, const struct entry *entry);

void field_read_home(void *context, const struct entry *entry);
void field_read_price(void *context, const struct entry *entry);

/* Once the whole level is read: checks that what it says of its herd and home hangs together. */
void field_finish_ranch(struct field_level *level, const struct document *document);

void field_read_image(struct field_reading *reading, const struct entry *entry);

/* Sets the placement's name, which is added to the level's if it is new. False, and a problem, if
 * it cannot be. */
bool field_give_name(struct field_reading *reading, const struct entry *entry, const char *text,
                     struct placement *placement);

/* Once the whole level is read: names what its scenes make, and finds whom they cast by name. */
void field_bind_scene_names(struct field_reading *reading);

/* Adds the built-in scenes that the level's creatures call for. */
void field_add_creature_scenes(struct field_reading *reading, const struct document *document);

/* Counts pixels against the limit, and says whether they are within it. */
bool field_may_paint(struct field_reading *reading, const struct entry *entry, int64_t pixels);

#endif
