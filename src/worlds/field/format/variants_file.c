#include "worlds/field/format/variants_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/table.h"
#include "text/file_scope.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/mesh_file.h"

static void take_name(struct words *words, char name[VARIANT_NAME_SIZE])
{
    const char *word = words_word(words, "the name");
    if (strlen(word) >= VARIANT_NAME_SIZE)
        words_fail(words, "the name '%.40s' is too long: the limit is %d bytes", word,
                   VARIANT_NAME_SIZE - 1);
    else
        memcpy(name, word, strlen(word) + 1);
}

/* Parents come earlier in the file, so that no variant can be its own ancestor. */
static void read_parents(struct words *words, const struct variants *earlier,
                         struct variant *variant)
{
    if (earlier->count == 0)
        words_fail(words, "the first variant can have no parents");
    int32_t one = words_variant(words, earlier);
    int32_t other = words_variant(words, earlier);
    int32_t taken = variants_recipe(earlier, one, other);
    if (taken != NO_VARIANT)
        words_fail(words, "that pair already gives %s", earlier->items[taken].name);
    if (words_failed(words) || variant_comes_of(variant, one, other))
        return;
    if (variant->recipe_count == MOST_RECIPES)
        words_fail(words, "too many recipes for one variant: the limit is %d", MOST_RECIPES);
    else
        variant->recipes[variant->recipe_count++] = (struct recipe){{one, other}};
}

static void read_fruit(struct words *words, const struct variants *earlier, struct variant *variant)
{
    (void)earlier;
    variant->fruit = (enum fruit_kind)words_choice(words, "the fruit", fruit_names);
}

static void read_colours(struct words *words, const struct variants *earlier,
                         struct variant *variant)
{
    (void)earlier;
    for (size_t part = 0; part < COAT_COUNT; part++)
        variant->colours[part] = (uint8_t)words_number(words, "a colour", 0, UINT8_MAX);
}

static void read_pattern(struct words *words, const struct variants *earlier,
                         struct variant *variant)
{
    (void)earlier;
    variant->pattern = (enum pattern)words_choice(words, "the pattern", pattern_names);
}

static const struct {
    const char *name;
    void (*read)(struct words *words, const struct variants *earlier, struct variant *variant);
    bool required;
} traits[] = {
    {"fruit", read_fruit, .required = true},
    {"colours", read_colours, .required = true},
    {"pattern", read_pattern, .required = false},
    {"parents", read_parents, .required = false},
    {"mesh", NULL, .required = false},
};

static void read_traits(const struct entry *heading, const struct variants *earlier,
                        struct variant *variant)
{
    bool given[COUNT_OF(traits)] = {false};
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));) {
        int32_t key = entry_key(entry, ROW_NAMES(traits));
        if (key < 0 || !traits[key].read)
            continue;
        given[key] = true;
        struct words words;
        words_start(&words, entry->value);
        traits[key].read(&words, earlier, variant);
        words_finish(&words, entry);
    }
    for (size_t key = 0; key < COUNT_OF(traits); key++)
        if (traits[key].required && !given[key])
            entry_fail(heading, "this variant has no '%s'; every one needs it", traits[key].name);
}

static struct model *load_mesh(const struct entry *entry)
{
    char name[WORD_SIZE];
    char *path = entry_file_path(entry, name);
    bool may_read = path && entry_may_read(entry, path);
    struct model *model = may_read ? model_load(path, entry->document->problems) : NULL;
    if (may_read && !model)
        entry_fail(entry, "the mesh in '%s' cannot be used", name);
    else if (model && !model_is_within(model, ANIMAL_REACH))
        entry_fail(entry, "the mesh in '%s' is too big: the limit is %d pixels from its feet", name,
                   ANIMAL_REACH);
    free(path);
    return model;
}

/* Only the last line counts, so a file can ask for no more reading than a mesh for each variant. */
static struct model *read_mesh(const struct entry *heading)
{
    const struct entry *last = NULL;
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));)
        if (strcmp(entry->key, "mesh") == 0)
            last = entry;
    return last ? load_mesh(last) : NULL;
}

static void read_variant(const struct entry *heading, struct variants *variants)
{
    struct variant variant = {0};
    struct words words;
    words_start(&words, entry_subsection(heading, "variant"));
    take_name(&words, variant.name);
    if (variants_find(variants, variant.name) != NO_VARIANT)
        words_fail(&words, "there is already a variant '%s'", variant.name);
    if (variants->count == MOST_VARIANTS)
        words_fail(&words, "too many variants: the limit is %d", MOST_VARIANTS);
    read_traits(heading, variants, &variant);
    if (!words_end(&words)) {
        entry_fail(heading, "%s", words.complaint);
        return;
    }
    variant.model = read_mesh(heading);
    variants->items[variants->count++] = variant;
}

static void read_pet_names(const struct entry *entry, struct variants *variants)
{
    if (entry_key(entry, (const char *const[]){"names", NULL}) < 0)
        return;
    struct words words;
    words_start(&words, entry->value);
    while (words_remain(&words)) {
        if (variants->pet_name_count == MOST_PET_NAMES)
            words_fail(&words, "too many names: the limit is %d", MOST_PET_NAMES);
        else
            take_name(&words, variants->pet_names[variants->pet_name_count++]);
    }
    words_finish(&words, entry);
}

bool variants_read(const struct document *document, struct variants *variants)
{
    enum { HEADING, NAMES };
    static const char *const sections[] = {"variants", "names", "variant NAME", NULL};
    memset(variants, 0, sizeof *variants);
    if (!document_check_format(document, "variants"))
        return false;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_subsection(entry, "variant")) {
            if (!entry->key)
                read_variant(entry, variants);
            continue;
        }
        int32_t section = entry_section(entry, sections);
        if (section == HEADING)
            entry_key(entry, (const char *const[]){"format", NULL});
        if (section == NAMES)
            read_pet_names(entry, variants);
    }
    const struct entry *heading = document_find(document, "variants", NULL);
    if (variants->count == 0)
        entry_fail(heading, "there is no [variant NAME] section");
    if (variants->pet_name_count == 0)
        entry_fail(heading, "the animals have no names; add [names] with 'names = NAME...'");
    if (!document_is_sound(document))
        variants_free(variants);
    return document_is_sound(document);
}

bool variants_load_builtin(struct variants *variants, struct problems *problems)
{
    const struct asset *asset = asset_find(rule_assets, "ranch.variants");
    struct document *document = document_parse(asset->name, asset->bytes, asset->size, problems);
    bool sound = document && variants_read(document, variants);
    document_free(document);
    return sound;
}
