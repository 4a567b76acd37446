/* Brings a save of format 1, which held only a herd and its eggs, to the present ranch. */
#ifndef WEASELS_PROFILE_RANCH_MIGRATION_H
#define WEASELS_PROFILE_RANCH_MIGRATION_H

#include "worlds/field/home/keepsake.h"

/* `fresh` is a new ranch, whose land, trees and stock the herd is given. `known` has a bit for each
 * variant that the player has hatched anywhere. */
void migrate_herd(struct keepsake *keepsake, const struct field *fresh, uint32_t known);

#endif
