#include "worlds/field/ranch/herd.h"

uint32_t herd_variants(const struct field *field)
{
    uint32_t variants = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal)
            variants |= UINT32_C(1) << triceratops_variant(animal);
    }
    return variants;
}

int32_t herd_count_variant(const struct field *field, int32_t variant)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        count += animal && triceratops_variant(animal) == variant;
    }
    return count;
}

int32_t herd_count_stabled(const struct field *field)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        count += animal && triceratops_is_stabled(animal);
    }
    return count;
}
