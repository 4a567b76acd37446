/* A field's [objects]: KIND = X Y [left|right] [fixed], what a ranch's kinds add, and a name. */
#include <inttypes.h>

#include "base/array.h"
#include "worlds/field/format/sections.h"

/* KIND_COUNT, and a problem, if a level cannot place such a thing. */
static enum field_kind read_kind(const struct entry *entry)
{
    const char *names[KIND_COUNT + 1];
    enum field_kind kinds[KIND_COUNT];
    list_placed_kinds(names, kinds);
    int32_t index = entry_key(entry, names);
    return index < 0 ? KIND_COUNT : kinds[index];
}

static void read_placement(struct words *words, const struct field_level *level,
                           struct placement *placement, char name[GIVEN_NAME_SIZE])
{
    placement->at.x = words_number(words, "X", 0, level->level.width - 1);
    placement->at.y = words_number(words, "Y", 0, level->level.height - 1);
    words_placement(words, &level->variants, placement);
    words_optional_name(words, "named", name);
    if (words_remain(words) && *name)
        words_fail(words, "a name is one word, and ends the line; '%.40s' follows it",
                   words_word(words, "it"));
    else if (words_remain(words))
        words_fail(words, "expected left, right or fixed, or else 'named NAME', not '%.40s'",
                   words_word(words, "it"));
    else if (field_level_find_name(level, name) != UNNAMED)
        words_fail(words, "something else is already named '%s'", name);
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
    struct placement placement = {.kind = kind, .line = entry->line};
    struct words words;
    words_start(&words, entry->value);
    char name[GIVEN_NAME_SIZE] = "";
    read_placement(&words, level, &placement, name);
    if (!words_finish(&words, entry) ||
        (*name && !field_give_name(reading, entry, name, &placement)))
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
