#include "worlds/field/level/traits.h"

#include "base/array.h"
#include "base/table.h"

const char *const stature_names[] = {"middling", "small", "large", NULL};
NAMES_END(stature_names, STATURE_COUNT);

const char *const horns_names[] = {"even-horned", "short-horned", "long-horned", "odd-horned",
                                   NULL};
NAMES_END(horns_names, HORNS_COUNT);

const char *const temper_names[] = {"calm", "playful", "shy", "bold", NULL};
NAMES_END(temper_names, TEMPER_COUNT);

TABLE_BEGIN(trait_types);
const struct trait_type trait_types[] = {
    [ROW(TRAIT_SIZE)] = {"size", stature_names, STATURE_COUNT},
    [ROW(TRAIT_HORNS)] = {"horns", horns_names, HORNS_COUNT},
    [ROW(TRAIT_PATTERN)] = {"pattern", pattern_names, PATTERN_COUNT},
    [ROW(TRAIT_TEMPER)] = {"temper", temper_names, TEMPER_COUNT},
};
TABLE_END(trait_types, TRAIT_COUNT);

/* One more than the form, or 0. */
static int32_t byte_of(struct traits traits, enum trait trait)
{
    return (uint8_t)(traits.packed >> 8 * trait);
}

bool traits_has(struct traits traits, enum trait trait)
{
    return byte_of(traits, trait) != 0;
}

int32_t traits_get(struct traits traits, enum trait trait, const struct variant *variant)
{
    if (traits_has(traits, trait))
        return byte_of(traits, trait) - 1;
    return trait == TRAIT_PATTERN ? (int32_t)variant->pattern : 0;
}

void traits_set(struct traits *traits, enum trait trait, int32_t form)
{
    traits->packed &= ~(UINT32_C(0xFF) << 8 * trait);
    traits->packed |= (uint32_t)(form + 1) << 8 * trait;
}
