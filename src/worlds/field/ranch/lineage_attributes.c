#include "worlds/field/ranch/lineage_attributes.h"

#include "worlds/field/state/field.h"

const char *variant_name(const struct sim *sim, int32_t variant)
{
    const struct variants *variants = &field_of(sim)->level->variants;
    if (variant >= variants->count)
        return NULL;
    return variant == NO_VARIANT ? "none" : variants->items[variant].name;
}

const char *pet_name(const struct sim *sim, int32_t name)
{
    const struct variants *variants = &field_of(sim)->level->variants;
    if (name >= variants->pet_name_count)
        return NULL;
    return name == NO_PET_NAME ? "none" : variants->pet_names[name];
}
