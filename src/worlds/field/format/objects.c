/* A field's [objects]: KIND = X Y [left|right] [fixed], and what a ranch's kinds add. */
#include <inttypes.h>

#include "base/array.h"
#include "worlds/field/format/field_file.h"

static int32_t read_kind(const struct entry *entry)
{
    const char *names[KIND_EGG + 1] = {0};
    for (enum field_kind kind = 0; kind < KIND_EGG; kind++)
        names[kind] = field_types[kind].name;
    return entry_key(entry, names);
}

static void read_manner(struct words *words, struct placement *placement)
{
    static const char *const manners[] = {"left", "right", "fixed", NULL};
    for (int32_t manner; (manner = words_optional(words, manners)) >= 0;) {
        if (manner == 2)
            placement->anchored = true;
        else
            placement->dir = manner == 0 ? LEFT : RIGHT;
    }
}

static void read_placement(struct words *words, const struct field_level *level,
                           struct placement *placement)
{
    placement->at.x = words_number(words, "X", 0, level->level.width - 1);
    placement->at.y = words_number(words, "Y", 0, level->level.height - 1);
    read_manner(words, placement);
    if (placement->kind == KIND_TRICERATOPS)
        placement->lineage = lineage_of_founder(words_variant(words, &level->variants));
    if (placement->kind == KIND_TREE || placement->kind == KIND_FRUIT)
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

void field_read_object(struct field_reading *reading, const struct entry *entry)
{
    int32_t kind = read_kind(entry);
    if (kind < 0 || !is_within_limit(reading, entry, field_types[kind].family))
        return;
    struct field_level *level = reading->level;
    struct placement placement = {.kind = (enum field_kind)kind, .dir = RIGHT};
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
