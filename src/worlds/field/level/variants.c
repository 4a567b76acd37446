#include "worlds/field/level/variants.h"

#include "base/geometry.h"
#include "base/table.h"
#include "base/text.h"
#include <string.h>

const char *const fruit_names[] = {"apple", "berry", "plum", "pear", "melon", NULL};
NAMES_END(fruit_names, FRUIT_KIND_COUNT);

const char *const pattern_names[] = {"plain", "spots",    "stripes", "saddle", "socks",  "patches",
                                     "ridge", "speckles", "rings",   "sash",   "checks", NULL};
NAMES_END(pattern_names, PATTERN_COUNT);

void variants_free(struct variants *variants)
{
    for (int32_t i = 0; i < variants->count; i++) {
        model_free(variants->items[i].model);
        variants->items[i].model = NULL;
    }
}

int32_t variants_find(const struct variants *variants, const char *name)
{
    for (int32_t i = 0; i < variants->count; i++)
        if (text_same(variants->items[i].name, name))
            return i;
    return NO_VARIANT;
}

int32_t variants_find_pet_name(const struct variants *variants, const char *name)
{
    for (int32_t i = 0; i < variants->pet_name_count; i++)
        if (text_same(variants->pet_names[i], name))
            return i;
    return NO_PET_NAME;
}

int32_t variants_add_pet_name(struct variants *variants, const char *name)
{
    for (int32_t i = 0; i < variants->pet_name_count; i++)
        if (strcmp(variants->pet_names[i], name) == 0)
            return i;
    if (variants->pet_name_count == PET_NAME_ROOM || strlen(name) >= PET_NAME_SIZE)
        return NO_PET_NAME;
    memcpy(variants->pet_names[variants->pet_name_count], name, strlen(name) + 1);
    return variants->pet_name_count++;
}

/* Parents come earlier in the list. */
int32_t variants_generation(const struct variants *variants, int32_t variant)
{
    int32_t generations[MOST_VARIANTS] = {0};
    for (int32_t i = 0; i <= variant; i++) {
        const int32_t *parents = variants->items[i].recipes[0].parents;
        if (variants->items[i].recipe_count > 0)
            generations[i] = 1 + max32(generations[parents[0]], generations[parents[1]]);
    }
    return generations[variant];
}

uint32_t variants_ancestry(const struct variants *variants, int32_t variant)
{
    uint32_t line = UINT32_C(1) << variant;
    for (uint32_t before = 0; before != line;) {
        before = line;
        for (int32_t young = 0; young < variants->count; young++) {
            const struct variant *bred = &variants->items[young];
            for (int32_t i = 0; i < bred->recipe_count && line >> young & 1; i++)
                line |= UINT32_C(1) << bred->recipes[i].parents[0] |
                        UINT32_C(1) << bred->recipes[i].parents[1];
        }
    }
    return line;
}

bool variant_comes_of(const struct variant *variant, int32_t one, int32_t other)
{
    for (int32_t i = 0; i < variant->recipe_count; i++) {
        const int32_t *parents = variant->recipes[i].parents;
        if ((parents[0] == one && parents[1] == other) ||
            (parents[0] == other && parents[1] == one))
            return true;
    }
    return false;
}

int32_t variants_recipe(const struct variants *variants, int32_t one, int32_t other)
{
    for (int32_t i = 0; i < variants->count; i++)
        if (variant_comes_of(&variants->items[i], one, other))
            return i;
    return NO_VARIANT;
}
