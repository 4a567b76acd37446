#include "worlds/field/format/level_keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "text/file_scope.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/variants_file.h"

enum { USUAL_INTERVAL = 43, WATER_DEPTH = 6, FURTHEST_OPENING_ZOOM = 4 };

static struct field_level *field_level(struct level *level)
{
    return (struct field_level *)level;
}

/* Without a sound size the level is read at the largest, so that its other faults show. */
static void read_size(struct level *level, const struct document *document,
                      const struct entry *entry)
{
    level->width = WIDEST_FIELD;
    level->height = TALLEST_FIELD;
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

static void read_variants(struct level *level, const struct document *document,
                          const struct entry *entry)
{
    struct variants *variants = &field_level(level)->variants;
    if (!entry) {
        variants_load_builtin(variants, document->problems);
        return;
    }
    char name[WORD_SIZE];
    char *path = entry_file_path(entry, name);
    if (path) {
        struct document *source = entry_load_document(entry, path);
        if (source && variants_read(source, variants)) {
            level_note_source(level, source);
        } else {
            variants->count = 0;
            entry_fail(entry, "the variants in '%s' cannot be used", entry->value);
        }
        document_free(source);
    }
    free(path);
}

static void read_water(struct level *level, struct words *value)
{
    field_level(level)->water = words_number(value, "the row", 0, 4 * TALLEST_FIELD);
}

static const char *const goal_names[] = {"none", "kill", "survive", "breed", NULL};
NAMES_END(goal_names, GOAL_KIND_COUNT);

static void read_goal(struct level *level, struct words *value)
{
    struct goal goal = {.kind = (enum goal_kind)words_choice(value, "the goal", goal_names)};
    if (goal.kind == GOAL_KILL)
        goal.kills = words_number(value, "the number to kill", 0, LARGEST_FIGURE);
    if (goal.kind == GOAL_BREED)
        goal.variant = words_variant(value, &field_level(level)->variants);
    field_level(level)->goal = goal;
}

static void read_weasels(struct level *level, struct words *value)
{
    field_level(level)->weasels =
        words_number(value, "the number (10,000 actors at most)", 0, MOST_ACTORS);
}

static void read_interval(struct level *level, struct words *value)
{
    field_level(level)->interval = words_number(value, "the number of tics", 1, LARGEST_FIGURE);
}

static void read_skills(struct level *level, struct words *value)
{
    const struct {
        const char *name;
        uint32_t skills;
    } sets[] = {{skill_name(SKILL_BLOCK), SKILL_BLOCK},
                {skill_name(SKILL_BUILD), SKILL_BUILD},
                {skill_name(SKILL_DIG), SKILL_DIG},
                {skill_name(SKILL_EXCAVATE), SKILL_EXCAVATE},
                {"none", 0},
                {"all", ALL_SKILLS}};
    uint32_t skills = 0;
    do
        skills |= sets[words_choice(value, "a skill", ROW_NAMES(sets))].skills;
    while (words_remain(value));
    field_level(level)->skills = skills;
}

static void read_seed(struct level *level, struct words *value)
{
    field_level(level)->seed = (uint32_t)words_number(value, "the seed", 0, INT32_MAX);
}

static void read_theme(struct level *level, struct words *value)
{
    field_level(level)->theme = words_choice(value, "the theme", theme_names);
}

static void read_zoom(struct level *level, struct words *value)
{
    field_level(level)->zoom = words_number(value, "the zoom", 1, FURTHEST_OPENING_ZOOM);
}

static void read_starve(struct level *level, struct words *value)
{
    field_level(level)->starve = words_number(value, "the number of seconds", 0, LARGEST_FIGURE);
}

static void read_refunds(struct level *level, struct words *value)
{
    field_level(level)->refunds = words_yes_or_no(value, "refunds");
}

static void read_tended(struct level *level, struct words *value)
{
    field_level(level)->tended = words_yes_or_no(value, "tended");
}

static void read_courting(struct level *level, struct words *value)
{
    enum { FREE, PAIRED };
    static const char *const names[] = {[FREE] = "free", [PAIRED] = "paired", NULL};
    field_level(level)->only_pairs_court = words_choice(value, "courting", names) == PAIRED;
}

const struct level_key field_level_keys[] = {
    {"size", .read_first = read_size},
    {"variants", .read_first = read_variants},
    {"water", .read = read_water},
    {"goal", .read = read_goal},
    {"weasels", .read = read_weasels},
    {"interval", .read = read_interval},
    {"skills", .read = read_skills},
    {"seed", .read = read_seed},
    {"theme", .read = read_theme, .cosmetic = true},
    {"zoom", .read = read_zoom, .cosmetic = true},
    {"starve", .read = read_starve},
    {"tended", .read = read_tended},
    {"courting", .read = read_courting},
    {"refunds", .read = read_refunds, .cosmetic = true}, /* like par, it bears only on the star */
    {0},
};

void field_level_keys_reset(struct field_level *level)
{
    level->water = max32(0, level->level.height - WATER_DEPTH);
    level->interval = USUAL_INTERVAL;
    level->skills = ALL_SKILLS;
    level->seed = 1;
    level->refunds = true;
}
