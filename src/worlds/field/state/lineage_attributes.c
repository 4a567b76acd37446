#include "worlds/field/state/lineage_attributes.h"

#include "worlds/field/state/field.h"

struct lineage lineage_of_founder(int32_t variant)
{
    struct lineage lineage;
    for (size_t i = 0; i < LINEAGE_SIZE; i++)
        lineage.kin[i] = (struct kin){-1, i == 0 ? variant : NO_VARIANT};
    return lineage;
}

const char *variant_name(const struct sim *sim, int32_t variant)
{
    return variant < 0 ? "none" : field_of(sim)->level->variants.items[variant].name;
}

const char *pet_name(const struct sim *sim, int32_t name)
{
    return name < 0 ? "none" : field_of(sim)->level->variants.pet_names[name];
}
