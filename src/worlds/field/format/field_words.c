#include "worlds/field/format/field_words.h"

#include <string.h>

#include "text/file_scope.h"
#include "worlds/field/state/field_type.h"

struct point words_point(struct words *words)
{
    struct point point;
    point.x = words_number(words, "X", -FARTHEST_SHAPE, FARTHEST_SHAPE);
    point.y = words_number(words, "Y", -FARTHEST_SHAPE, FARTHEST_SHAPE);
    return point;
}

struct box words_box(struct words *words)
{
    struct point corner = words_point(words);
    int32_t width = words_number(words, "the width", 1, FARTHEST_SHAPE);
    int32_t height = words_number(words, "the height", 1, FARTHEST_SHAPE);
    return (struct box){corner.x, corner.y, width, height};
}

int32_t words_variant(struct words *words, const struct variants *variants)
{
    if (variants->count == 0) {
        words_word(words, "the variant");
        return 0;
    }
    const char *names[MOST_VARIANTS + 1] = {0};
    for (int32_t i = 0; i < variants->count; i++)
        names[i] = variants->items[i].name;
    return words_choice(words, "the variant", names);
}

int32_t words_facing(struct words *words, const char *what)
{
    return facing_of_choice(words_choice(words, what, facing_names));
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

bool words_trait(struct words *words, struct traits *traits)
{
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int32_t form = words_optional(words, trait_types[trait].forms);
        if (form < 0)
            continue;
        if (traits_has(*traits, trait))
            words_fail(words, "it can have only one %s",
                       trait == TRAIT_HORNS ? "kind of horns" : trait_types[trait].name);
        traits_set(traits, trait, form);
        return true;
    }
    return false;
}

/* Its traits and, once it has hatched, its condition. */
static void read_nature(struct words *words, struct placement *placement)
{
    enum { MOST_LUNCHES = 100 };
    bool has_hatched = placement->kind == KIND_TRICERATOPS;
    for (;;) {
        if (has_hatched && words_accept(words, "fed"))
            placement->condition.lunches = words_number(words, "its lunches", 0, MOST_LUNCHES);
        else if (has_hatched && words_accept(words, "sad"))
            placement->sad = true;
        else if (has_hatched && words_accept(words, "young"))
            placement->young = true;
        else if (!words_trait(words, &placement->lineage.kin[KIN_SELF].traits))
            return;
    }
}

void words_placement(struct words *words, const struct variants *variants,
                     struct placement *placement)
{
    placement->dir = RIGHT;
    read_manner(words, placement);
    enum placed_as placed_as = field_type(placement->kind)->placed_as;
    if (placed_as == PLACED_WITH_VARIANT) {
        placement->lineage = lineage_of_founder(words_variant(words, variants));
        read_manner(words, placement);
        read_nature(words, placement);
    }
    if (placed_as == PLACED_WITH_FRUIT)
        placement->fruit = (enum fruit_kind)words_choice(words, "the fruit", fruit_names);
    read_manner(words, placement);
}

char *entry_file_path(const struct entry *entry, char name[WORD_SIZE])
{
    struct words words;
    words_start(&words, entry->value);
    memcpy(name, words_file_name(&words, "the file"), WORD_SIZE);
    return words_finish(&words, entry) ? entry_path(entry, name) : NULL;
}

void words_optional_name(struct words *words, const char *keyword, char name[GIVEN_NAME_SIZE])
{
    if (!words_accept(words, keyword))
        return;
    const char *word = words_word(words, "the name");
    if (strlen(word) >= GIVEN_NAME_SIZE)
        words_fail(words, "the name '%.40s' is too long: the limit is %d bytes", word,
                   GIVEN_NAME_SIZE - 1);
    else if (*word == '"' || *word == '\'')
        words_fail(words, "a name is one word, without quotes");
    else if (text_same(word, "none") || text_same(word, "?"))
        words_fail(words, "'%s' cannot be a name, since it stands for having no name", word);
    else
        memcpy(name, word, strlen(word) + 1);
}

size_t list_placed_kinds(const char *names[KIND_COUNT + 1], enum field_kind kinds[KIND_COUNT])
{
    size_t count = 0;
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++) {
        if (field_type(kind)->placed_as == PLACED_NEVER)
            continue;
        names[count] = field_types[kind]->name;
        kinds[count++] = kind;
    }
    names[count] = NULL;
    return count;
}
