/* Makes a plan that is a little different from a studied one. */
#ifndef WEASELS_SOLVE_FIELD_VARIATION_H
#define WEASELS_SOLVE_FIELD_VARIATION_H

#include "solve/field/proposals.h"

/* `other` is another good plan, whose moves may be borrowed. */
void vary(const struct proposer *proposer, const struct move_plan *other, struct move_plan *plan);

#endif
