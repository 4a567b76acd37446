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
    PROSPECT_NO_PAIRS,
    PROSPECT_FAMINE, /* one that is needed will starve before it has had its fill */
    /* Only foresight.h finds the rest. */
    PROSPECT_STRANDED,
    PROSPECT_NO_MOVES,
    PROSPECT_COUNT,
};

/* By counting alone, which is quick. It errs only toward hope: everything is taken to be within
 * reach. */
enum prospect breeding_prospect(const struct field *field);

/* An animal or egg that is bound to starve, as there is with PROSPECT_FAMINE; or NULL. */
const struct kin *breeding_starveling(const struct field *field);

/* Whether a variant is the one to be bred, or among its ancestors by some recipe. */
bool goal_descends_from(const struct field *field, int32_t variant);

#endif
