#include "worlds/field/ranch/lineage_attributes.h"

#include "worlds/field/state/field.h"

const char *variant_name(const struct sim *sim, int32_t variant)
{
    return variant == NO_VARIANT ? "none" : field_of(sim)->level->variants.items[variant].name;
}

const char *pet_name(const struct sim *sim, int32_t name)
{
    return name == NO_PET_NAME ? "none" : field_of(sim)->level->variants.pet_names[name];
}
