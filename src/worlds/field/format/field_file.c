#include "worlds/field/format/field_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "worlds/field/terrain/landscape.h"
#include "text/paths.h"
#include "worlds/field/format/variants_file.h"
#include "formats/worlds.h"

enum { USUAL_INTERVAL = 43, WATER_DEPTH = 6, MOST_TUNING_KEYS = 128, BIG_NUMBER = 1000000 };

enum field_section { LEVEL, SCENERY, OBJECTS, TOOLS, TUNING, SCENES };
static const char *const sections[] = {"level",  "scenery", "objects", "tools",
                                       "tuning", "scenes",  NULL};

enum level_key {
    KEY_SIZE = COMMON_LEVEL_KEY_COUNT,
    KEY_VARIANTS,
    KEY_WATER,
    KEY_GOAL,
    KEY_WEASELS,
    KEY_INTERVAL,
    KEY_SKILLS,
    KEY_SEED,
    KEY_THEME,
    KEY_STARVE,
};
static const char *const level_keys[] = {
    COMMON_LEVEL_KEYS, "size",   "variants", "water", "goal",   "weasels",
    "interval",        "skills", "seed",     "theme", "starve", NULL};

/* Without a sound size the level is read at the largest, so that its other faults show. */
static void read_size(const struct document *document, struct level *level)
{
    level->width = WIDEST_FIELD;
    level->height = TALLEST_FIELD;
    const struct entry *entry = document_find(document, "level", "size");
    if (!entry) {
        entry_fail(document_find(document, "level", NULL),
                   "[level] has no size; add one such as 'size = 320 168'");
        return;
    }
    char text[WORD_SIZE];
    snprintf(text, sizeof text, "%s", entry->value);
    char *times = strpbrk(text, "xX");
    if (times)
        *times = ' ';
    struct words words;
    words_start(&words, text);
    int32_t width = words_number(&words, "the width", 1, WIDEST_FIELD);
    int32_t height = words_number(&words, "the height", 1, TALLEST_FIELD);
    if (words_finish(&words, entry)) {
        level->width = width;
        level->height = height;
    }
}

static void read_variants(const struct document *document, struct variants *variants)
{
    const struct entry *entry = document_find(document, "level", "variants");
    if (!entry) {
        variants_load_builtin(variants, document->problems);
        return;
    }
    struct words words;
    words_start(&words, entry->value);
    char *path = path_beside(document->path, words_file_name(&words, "the file"));
    if (words_finish(&words, entry) &&
        (!path || !variants_load(variants, path, document->problems)))
        entry_fail(entry, "the variants in '%s' cannot be used", entry->value);
    free(path);
}

static struct goal read_goal(struct words *words, const struct variants *variants)
{
    static const char *const kinds[] = {"none", "kill", "survive", "breed", NULL};
    struct goal goal = {.kind = (enum goal_kind)words_choice(words, "the goal", kinds)};
    if (goal.kind == GOAL_KILL)
        goal.kills = words_number(words, "the number to kill", 0, BIG_NUMBER);
    if (goal.kind == GOAL_BREED)
        goal.variant = words_variant(words, variants);
    return goal;
}

static uint32_t read_skills(struct words *words)
{
    static const char *const names[] = {"block", "build", "dig", "excavate", "none", "all", NULL};
    static const uint32_t sets[] = {SKILL_BLOCK,    SKILL_BUILD, SKILL_DIG,
                                    SKILL_EXCAVATE, 0,           ALL_SKILLS};
    uint32_t skills = 0;
    do
        skills |= sets[words_choice(words, "a skill", names)];
    while (words_remain(words));
    return skills;
}

static void read_level_key(struct field_level *level, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    switch (entry_key(entry, level_keys)) {
    case KEY_WATER:
        level->water = words_number(&words, "the row", 0, 4 * TALLEST_FIELD);
        break;
    case KEY_GOAL:
        level->goal = read_goal(&words, &level->variants);
        break;
    case KEY_WEASELS:
        level->weasels = words_number(&words, "the number (10,000 actors at most)", 0, MOST_ACTORS);
        break;
    case KEY_INTERVAL:
        level->interval = words_number(&words, "the number of tics", 1, BIG_NUMBER);
        break;
    case KEY_SKILLS:
        level->skills = read_skills(&words);
        break;
    case KEY_SEED:
        level->seed = (uint32_t)words_number(&words, "the seed", 0, INT32_MAX);
        break;
    case KEY_THEME:
        level->theme = words_choice(&words, "the theme", theme_names);
        break;
    case KEY_STARVE:
        level->starve = words_number(&words, "the number of seconds", 0, BIG_NUMBER);
        break;
    default:
        return;
    }
    words_finish(&words, entry);
}

static void read_tool(struct field_level *level, const struct entry *entry)
{
    int32_t tool = entry_key(entry, tool_names);
    if (tool < 0)
        return;
    struct words words;
    words_start(&words, entry->value);
    level->stock[tool] = words_number(&words, "the stock", 0, BIG_NUMBER);
    words_finish(&words, entry);
}

static void read_tuning(struct field_level *level, const struct entry *entry)
{
    const char *names[MOST_TUNING_KEYS] = {0};
    for (size_t i = 0; tuning_keys[i].name; i++)
        names[i] = tuning_keys[i].name;
    int32_t index = entry_key(entry, names);
    if (index < 0)
        return;
    const struct tuning_key *key = &tuning_keys[index];
    struct words words;
    words_start(&words, entry->value);
    tuning_set(&level->tuning, key,
               words_decimal(&words, "the value", key->scale, key->low, key->high));
    words_finish(&words, entry);
}

static void read_entry(struct field_reading *reading, const struct entry *entry)
{
    switch (entry_section(entry, sections)) {
    case LEVEL:
        read_level_key(reading->level, entry);
        break;
    case SCENERY:
        field_read_scenery(reading, entry);
        break;
    case OBJECTS:
        field_read_object(reading, entry);
        break;
    case TOOLS:
        read_tool(reading->level, entry);
        break;
    case TUNING:
        read_tuning(reading->level, entry);
        break;
    case SCENES:
        field_read_scene_trigger(reading, entry);
        break;
    default:
        break;
    }
}

static void warn(const struct document *document, const char *key, const char *cause)
{
    if (document->problems->warnings)
        problems_add(document->problems->warnings, document->path,
                     document_find(document, "level", key)->line, "warning: %s", cause);
}

/* Slips that no single line shows. The level can be played in spite of them. */
static void look_over(const struct field_level *level, const struct document *document)
{
    if (level->weasels > 0 && field_level_count(level, KIND_ENTRANCE) == 0)
        warn(document, "weasels",
              "these weasels have no way in; add 'entrance = X Y' to [objects]");
    if (level->goal.kind == GOAL_SURVIVE && level->level.seconds == 0)
        warn(document, "goal",
              "'survive' is won when time is up; add 'time = SECONDS' to [level]");
}

void field_file_read(const struct document *document, struct level *level)
{
    struct field_level *field = (struct field_level *)level;
    read_size(document, level);
    read_variants(document, &field->variants);
    field->water = max32(0, level->height - WATER_DEPTH);
    field->interval = USUAL_INTERVAL;
    field->skills = ALL_SKILLS;
    field->seed = 1;
    field->stock[TOOL_SHOTGUN] = STOCK_UNLIMITED;
    field->catch_scene = field->hatch_scene = NO_SCENE;
    tuning_reset(&field->tuning);
    if (!landscape_begin(field)) {
        problems_add(document->problems, document->path, 0, "out of memory");
        return;
    }

    struct field_reading reading = {.level = field};
    for (size_t i = 0; i < document->count; i++)
        read_entry(&reading, &document->entries[i]);
    path_list_free(&reading.scene_files);
    if (!document_is_sound(document))
        return;
    look_over(field, document);
    field_add_creature_scenes(&reading, document);
    landscape_finish(field);
    level->sandbox = field->goal.kind == GOAL_NONE;
}
