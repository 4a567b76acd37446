/* Looks up a field's triceratops, for whatever shows them. */
#ifndef WEASELS_VIEW_RANCH_ANIMALS_H
#define WEASELS_VIEW_RANCH_ANIMALS_H

#include "worlds/field/state/field.h"

/* NULL if that slot of the field's actors holds anything else. */
static inline const struct triceratops *animal_in_slot(const struct field *field, int32_t slot)
{
    const union actor_slot *actor = &field->actors[slot];
    return actor->entity.kind == KIND_TRICERATOPS && !actor->entity.removed ? &actor->triceratops
                                                                            : NULL;
}

static inline const struct variant *animal_variant(const struct field *field,
                                                   const struct triceratops *triceratops)
{
    return &field->level->variants.items[triceratops_variant(triceratops)];
}

static inline const char *animal_name(const struct field *field,
                                      const struct triceratops *triceratops)
{
    return field->level->variants.pet_names[triceratops->lineage.kin[KIN_SELF].name];
}

#endif
