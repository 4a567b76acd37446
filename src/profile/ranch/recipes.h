/* The variants that the player has ever hatched, kept by name in recipes.ini. */
#ifndef WEASELS_PROFILE_RANCH_RECIPES_H
#define WEASELS_PROFILE_RANCH_RECIPES_H

#include "profile/store.h"
#include "worlds/field/state/field.h"

/* A bit for each of these variants that has been found or needs no recipe. */
uint32_t recipes_known(struct store *store, const struct variants *variants);

/* Enters the variants whose bits are set, and keeps whatever else the file names. */
void recipes_add(struct store *store, const struct variants *variants, uint32_t found);

/* Enters in the player's book whatever has hatched in the field. */
void recipes_note(struct store *store, const struct field *field);

#endif
