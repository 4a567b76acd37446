/* Whether a breeding goal can still be met. The simulation ends a level only once the herd is
 * gone, so it is for the screen to say when going on is of no use. */
#ifndef WEASELS_WORLDS_FIELD_PROSPECTS_H
#define WEASELS_WORLDS_FIELD_PROSPECTS_H

#include "worlds/field/state/field.h"

enum prospect {
    PROSPECT_OPEN, /* or the goal is not to breed */
    PROSPECT_NO_PARENTS,
    PROSPECT_NO_FRUIT,
    PROSPECT_NO_TIME,
    PROSPECT_COUNT,
};

/* It errs only toward hope: every fruit is taken to be within reach. */
enum prospect breeding_prospect(const struct field *field);

#endif
