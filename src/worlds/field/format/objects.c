/* A field's [objects]: KIND = X Y [left|right] [fixed], and what a ranch's kinds add. */
#include <inttypes.h>

#include "base/array.h"
#include "worlds/field/format/sections.h"

/* KIND_COUNT, and a problem, if a level cannot place such a thing. */
static enum field_kind read_kind(const struct entry *entry)
{
    const char *names[KIND_COUNT + 1] = {0};
    enum field_kind kinds[KIND_COUNT];
    size_t count = 0;
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (field_type(kind)->placed_as == PLACED_NEVER)
            continue;
        names[count] = field_types[kind]->name;
        kinds[count++] = kind;
    }
    int32_t index = entry_key(entry, names);
    return index < 0 ? KIND_COUNT : kinds[index];
}

static void read_manner(struct words *words, struct placement *placement)
{
    for (;;) {
        if (words_accept(words, "left"))
            placement->dir = LEFT;
        else if (words_accept(words, "right"))
            placement->dir = RIGHT;
        else if (words_accept(words, "fixed"))
            placement->anchored = true;
        else
            return;
    }
}

static void read_placement(struct words *words, const struct field_level *level,
                           struct placement *placement)
{
    placement->at.x = words_number(words, "X", 0, level->level.width - 1);
    placement->at.y = words_number(words, "Y", 0, level->level.height - 1);
    read_manner(words, placement);
    enum placed_as placed_as = field_type(placement->kind)->placed_as;
    if (placed_as == PLACED_WITH_VARIANT)
        placement->lineage = lineage_of_founder(words_variant(words, &level->variants));
    if (placed_as == PLACED_WITH_FRUIT)
        placement->fruit = (enum fruit_kind)words_choice(words, "the fruit", fruit_names);
    read_manner(words, placement);
    if (words_remain(words))
        words_fail(words, "expected left, right or fixed, not '%.40s'", words_word(words, "it"));
}

static bool is_within_limit(struct field_reading *reading, const struct entry *entry,
                            enum family family)
{
    int32_t most = family == FAMILY_ACTOR ? MOST_ACTORS : MOST_OBJECTS;
    if (++reading->placed[family] == most + 1)
        entry_fail(entry, "too many %ss: the limit is %" PRId32 ",000", family_names[family],
                   most / 1000);
    return reading->placed[family] <= most;
}

void field_read_object(void *context, const struct entry *entry)
{
    struct field_reading *reading = context;
    enum field_kind kind = read_kind(entry);
    if (kind == KIND_COUNT || !is_within_limit(reading, entry, field_types[kind]->family))
        return;
    struct field_level *level = reading->level;
    struct placement placement = {.kind = kind, .dir = RIGHT, .line = entry->line};
    struct words words;
    words_start(&words, entry->value);
    read_placement(&words, level, &placement);
    if (!words_finish(&words, entry))
        return;

    struct placement *placements = array_reserve(level->placements, &reading->placement_capacity,
                                                 level->placement_count + 1, sizeof placement);
    if (!placements) {
        entry_fail(entry, "out of memory");
        return;
    }
    level->placements = placements;
    placements[level->placement_count++] = placement;
}
