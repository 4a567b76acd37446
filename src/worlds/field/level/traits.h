/* What an animal inherits besides its variant. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_TRAITS_H
#define WEASELS_WORLDS_FIELD_LEVEL_TRAITS_H

#include "worlds/field/level/variants.h"

enum trait { TRAIT_SIZE, TRAIT_HORNS, TRAIT_PATTERN, TRAIT_TEMPER, TRAIT_COUNT };

/* The first form of each is the usual one. The forms of a pattern are enum pattern's. */
enum stature { STATURE_MIDDLING, STATURE_SMALL, STATURE_LARGE, STATURE_COUNT };
enum horns { HORNS_EVEN, HORNS_SHORT, HORNS_LONG, HORNS_ODD, HORNS_COUNT };
enum temper { TEMPER_CALM, TEMPER_PLAYFUL, TEMPER_SHY, TEMPER_BOLD, TEMPER_COUNT };

extern const char *const stature_names[], *const horns_names[], *const temper_names[];

struct trait_type {
    const char *name;         /* "horns" */
    const char *const *forms; /* "long-horned"; no two traits share a word */
    int32_t form_count;
};

extern const struct trait_type trait_types[TRAIT_COUNT];

/* A byte for each trait, so that a family tree stays small. Zero is an animal that is usual in
 * every way, and has its variant's pattern. */
struct traits {
    uint32_t packed;
};

/* Its form of that trait. */
int32_t traits_get(struct traits traits, enum trait trait, const struct variant *variant);

/* Whether it has been given a form, rather than left as usual. */
bool traits_has(struct traits traits, enum trait trait);
void traits_set(struct traits *traits, enum trait trait, int32_t form);

#endif
