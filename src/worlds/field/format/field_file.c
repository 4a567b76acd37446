#include "worlds/field/format/field_file.h"

#include "base/table.h"
#include "worlds/field/field_world.h"
#include "worlds/field/format/level_keys.h"
#include "worlds/field/format/sections.h"
#include "worlds/field/format/warnings.h"

static void read_stock(void *reading, const struct entry *entry)
{
    struct field_level *level = ((struct field_reading *)reading)->level;
    int32_t tool = entry_key(entry, tool_names);
    if (tool < 0)
        return;
    struct words words;
    words_start(&words, entry->value);
    level->stock[tool] = words_number(&words, "the stock", 0, LARGEST_FIGURE);
    words_finish(&words, entry);
}

static void read_handling(void *reading, const struct entry *entry)
{
    struct field_level *level = ((struct field_reading *)reading)->level;
    int32_t handling = entry_key(entry, handling_names);
    if (handling < 0)
        return;
    struct words words;
    words_start(&words, entry->value);
    level->handlings[handling] = words_number(&words, "the number of times", 0, LARGEST_FIGURE);
    words_finish(&words, entry);
}

static void read_tuning(void *reading, const struct entry *entry)
{
    struct field_level *level = ((struct field_reading *)reading)->level;
    int32_t index = entry_key(entry, ROW_NAMES(tuning_keys));
    if (index < 0)
        return;
    const struct tuning_key *key = &tuning_keys[index];
    struct words words;
    words_start(&words, entry->value);
    tuning_set(&level->tuning, key,
               words_decimal(&words, "the value", key->scale, key->low, key->high));
    words_finish(&words, entry);
}

static const struct level_section sections[] = {
    {"scenery", .read = field_read_scenery, .cosmetic_key = "prop"},
    {"objects", .read = field_read_object},
    {"tools", .read = read_stock},
    {"hand", .read = read_handling},
    {"home", .read = field_read_home},
    {"shop", .read = field_read_price},
    {"tuning", .read = read_tuning},
    {"scenes", .read = field_read_scene_trigger},
    {0},
};

static void read_text(const struct document *document, struct level *level)
{
    struct field_level *field = (struct field_level *)level;
    field_level_keys_reset(field);
    field->stock[TOOL_SHOTGUN] = STOCK_UNLIMITED;
    for (enum handling handling = 0; handling < HANDLING_COUNT; handling++)
        field->handlings[handling] = STOCK_UNLIMITED;
    field->catch_scene = field->hatch_scene = NO_SCENE;
    tuning_reset(&field->tuning);
    if (!landscape_begin(&field->landscape, level->width, level->height)) {
        problems_add(document->problems, document->path, 0, "out of memory");
        return;
    }

    field->stock_pet_names = field->variants.pet_name_count;
    struct field_reading reading = {.level = field};
    level_read_entries(&field_reader, document, level, &reading);
    path_list_free(&reading.scene_files);
    if (document_is_sound(document))
        field_finish_ranch(field, document);
    if (!document_is_sound(document))
        return;
    field_bind_scene_names(&reading);
    field_add_creature_scenes(&reading, document);
    landscape_finish(&field->landscape);
    level->sandbox = field->goal.kind == GOAL_NONE;
    if (document_is_sound(document))
        field_warn_of_slips(field, document);
}

const struct level_reader field_reader = {
    .world = &field_world,
    .level_size = sizeof(struct field_level),
    .keys = field_level_keys,
    .sections = sections,
    .read_text = read_text,
};
