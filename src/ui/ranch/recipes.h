/* The variants that the player has ever hatched, kept by name in recipes.ini. */
#ifndef WEASELS_UI_RANCH_RECIPES_H
#define WEASELS_UI_RANCH_RECIPES_H

#include "profile/store.h"
#include "worlds/field/level/variants.h"

/* A bit for each of these variants that has been found or needs no recipe. */
uint32_t recipes_known(struct store *store, const struct variants *variants);

/* Enters the variants whose bits are set, and keeps whatever else the file names. */
void recipes_add(struct store *store, const struct variants *variants, uint32_t found);

#endif
