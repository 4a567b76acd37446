/* Shows a lineage as attributes, for triceratops and eggs alike. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_LINEAGE_ATTRIBUTES_H
#define WEASELS_WORLDS_FIELD_RANCH_LINEAGE_ATTRIBUTES_H

#include "sim/attribute.h"
#include "worlds/field/level/lineage.h"

const char *variant_name(const struct sim *sim, int32_t variant);
const char *pet_name(const struct sim *sim, int32_t name);

#define KIN_ATTRIBUTES(label, start, n)                                                            \
    {label, (start) + offsetof(struct lineage, kin[n].name), FORM_NAME, .name_of = pet_name,       \
     BLANK_AT(NO_PET_NAME)},                                                                       \
        {label "_traits", (start) + offsetof(struct lineage, kin[n].traits), FORM_NUMBER,          \
         BLANK_AT(0)},                                                                             \
    {                                                                                              \
        label "_variant", (start) + offsetof(struct lineage, kin[n].variant), FORM_NAME,           \
            .name_of = variant_name, BLANK_AT(NO_VARIANT)                                          \
    }

#define ANCESTOR_ATTRIBUTES(type, member)                                                          \
    KIN_ATTRIBUTES("parent_1", offsetof(type, member), KIN_PARENT_1),                              \
        KIN_ATTRIBUTES("parent_2", offsetof(type, member), KIN_PARENT_2),                          \
        KIN_ATTRIBUTES("grand_1", offsetof(type, member), KIN_GRANDPARENT_1),                      \
        KIN_ATTRIBUTES("grand_2", offsetof(type, member), KIN_GRANDPARENT_2),                      \
        KIN_ATTRIBUTES("grand_3", offsetof(type, member), KIN_GRANDPARENT_3),                      \
        KIN_ATTRIBUTES("grand_4", offsetof(type, member), KIN_GRANDPARENT_4)

#endif
