/* The breeds of triceratops, their recipes and their names, as a .variants file gives them. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_VARIANTS_H
#define WEASELS_WORLDS_FIELD_LEVEL_VARIANTS_H

#include "worlds/field/level/model.h"

enum { MOST_VARIANTS = 32, MOST_PET_NAMES = 256, VARIANT_NAME_SIZE = 16 };
enum { PET_NAME_ROOM = 2048, PET_NAME_SIZE = 25 }; /* with those that a player gives */
enum { NO_VARIANT = -1, NO_PET_NAME = -1 };

enum fruit_kind { FRUIT_APPLE, FRUIT_BERRY, FRUIT_PLUM, FRUIT_PEAR, FRUIT_MELON, FRUIT_KIND_COUNT };

enum pattern {
    PATTERN_PLAIN,
    PATTERN_SPOTS,
    PATTERN_STRIPES,
    PATTERN_SADDLE,
    PATTERN_SOCKS,
    PATTERN_PATCHES,
    PATTERN_RIDGE,
    PATTERN_SPECKLES,
    PATTERN_RINGS,
    PATTERN_SASH,
    PATTERN_CHECKS,
    PATTERN_COUNT,
};

/* The parts that a variant colours. */
enum coat { COAT_HIDE, COAT_BELLY, COAT_FRILL, COAT_MARKS, COAT_COUNT };

extern const char *const fruit_names[];
extern const char *const pattern_names[];

enum { MOST_RECIPES = 8 };

/* A pair of variants, in either order, whose young are of another. */
struct recipe {
    int32_t parents[2];
};

struct variant {
    char name[VARIANT_NAME_SIZE];
    enum fruit_kind fruit;
    enum pattern pattern;
    uint8_t colours[COAT_COUNT]; /* of the xterm palette */
    struct recipe recipes[MOST_RECIPES];
    int32_t recipe_count;
    struct model *model; /* its own mesh, or NULL */
};

struct variants {
    struct variant items[MOST_VARIANTS];
    int32_t count;
    char pet_names[PET_NAME_ROOM][PET_NAME_SIZE];
    int32_t pet_name_count;
};

/* Frees their meshes. */
void variants_free(struct variants *variants);

/* 0 for a wild one, and otherwise one more than the later parent of its first recipe. */
int32_t variants_generation(const struct variants *variants, int32_t variant);

/* A bit for the variant, and for each of its ancestors by any recipe. */
uint32_t variants_ancestry(const struct variants *variants, int32_t variant);

/* The name that is spelt just so, which is added if need be. NO_PET_NAME if there is no room. */
int32_t variants_add_pet_name(struct variants *variants, const char *name);

bool variant_comes_of(const struct variant *variant, int32_t one, int32_t other);

/* These give NO_VARIANT or NO_PET_NAME if there is none. */
int32_t variants_find(const struct variants *variants, const char *name);
int32_t variants_find_pet_name(const struct variants *variants, const char *name);
int32_t variants_recipe(const struct variants *variants, int32_t one, int32_t other);

#endif
