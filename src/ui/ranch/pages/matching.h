/* Pairing from the herd list. At home it also does all that the two need before they can court. */
#ifndef WEASELS_UI_RANCH_PAGES_MATCHING_H
#define WEASELS_UI_RANCH_PAGES_MATCHING_H

#include "ui/ranch/pages/desk.h"

/* Marks the chosen animal, or pairs it with the marked one. Chosen twice, it is unpaired. */
void matching_choose(struct desk *desk);

/* How many more of its fruit would have to be ripe to fill it, and the marked one if they eat the
 * same. 0 unless a mate is being chosen at home. */
int32_t matching_shortfall(const struct desk *desk, const struct triceratops *animal);

/* The one of that variant that is nearest to being able to breed, or NULL. */
const struct triceratops *matching_best(const struct field *field, int32_t variant);

#endif
