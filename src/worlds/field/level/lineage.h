/* What a triceratops or an egg brings into a run: its family and its condition. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_LINEAGE_H
#define WEASELS_WORLDS_FIELD_LEVEL_LINEAGE_H

#include "worlds/field/level/traits.h"

/* The name and the variant index the level's variants. An unknown ancestor has NO_VARIANT. */
struct kin {
    int32_t name, variant;
    struct traits traits;
};

/* Its form of a trait. Its variant is known. */
static inline int32_t kin_trait(const struct variants *variants, struct kin kin, enum trait trait)
{
    return traits_get(kin.traits, trait, &variants->items[kin.variant]);
}

enum kin_place {
    KIN_SELF,
    KIN_PARENT_1,
    KIN_PARENT_2,
    KIN_GRANDPARENT_1, /* this and the next are the first parent's */
    KIN_GRANDPARENT_2,
    KIN_GRANDPARENT_3,
    KIN_GRANDPARENT_4,
    LINEAGE_SIZE,
};

struct lineage {
    struct kin kin[LINEAGE_SIZE];
};

/* Of an animal with no known parents, and no name yet. */
struct lineage lineage_of_founder(int32_t variant);

/* Of their young, with no name yet. */
struct lineage lineage_of_child(int32_t variant, const struct lineage *one,
                                const struct lineage *other);

/* What stays with an animal from one run to the next. Durations are in tics. */
struct condition {
    int32_t lunches;
    int32_t hunger;  /* since its last lunch */
    int32_t neglect; /* since its last petting or, if it is not tended, lunch */
    int32_t youth;   /* until it is full grown */
    int32_t hearts;
    int32_t heart_in; /* until petting can win another */
};

enum { MOST_HEARTS = 5 };

#endif
