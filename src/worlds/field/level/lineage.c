#include "worlds/field/level/lineage.h"

struct lineage lineage_of_founder(int32_t variant)
{
    struct lineage lineage;
    for (enum kin_place place = 0; place < LINEAGE_SIZE; place++)
        lineage.kin[place] = (struct kin){.name = NO_PET_NAME, .variant = NO_VARIANT};
    lineage.kin[KIN_SELF].variant = variant;
    return lineage;
}

struct lineage lineage_of_child(int32_t variant, const struct lineage *one,
                                const struct lineage *other)
{
    return (struct lineage){{
        [KIN_SELF] = {.name = NO_PET_NAME, .variant = variant},
        [KIN_PARENT_1] = one->kin[KIN_SELF],
        [KIN_PARENT_2] = other->kin[KIN_SELF],
        [KIN_GRANDPARENT_1] = one->kin[KIN_PARENT_1],
        [KIN_GRANDPARENT_2] = one->kin[KIN_PARENT_2],
        [KIN_GRANDPARENT_3] = other->kin[KIN_PARENT_1],
        [KIN_GRANDPARENT_4] = other->kin[KIN_PARENT_2],
    }};
}
