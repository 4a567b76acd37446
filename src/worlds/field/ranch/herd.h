/* The herd as a whole. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_HERD_H
#define WEASELS_WORLDS_FIELD_RANCH_HERD_H

#include "worlds/field/state/field.h"

/* A bit for the variant of each living animal. */
uint32_t herd_variants(const struct field *field);

int32_t herd_count_variant(const struct field *field, int32_t variant);
int32_t herd_count_stabled(const struct field *field);

#endif
