/* What put a breeding goal out of reach. */
#ifndef WEASELS_WORLDS_FIELD_INQUEST_H
#define WEASELS_WORLDS_FIELD_INQUEST_H

#include "worlds/field/prospects.h"

/* Of several in one tic, the first of these is blamed. */
enum mishap {
    MISHAP_NONE, /* the prospect is all that can be said */
    MISHAP_EGG_STOLEN,
    MISHAP_EGG_FELL,
    MISHAP_MISMATCH,    /* `who` mated with `other` */
    MISHAP_STARVED,     /* `who` did */
    MISHAP_FAMINE,      /* `who` is bound to, for want of `fruit` */
    MISHAP_FRUIT_EATEN, /* by `who`, and `other` needed it */
    MISHAP_FRUIT_ROTTED,
    MISHAP_FRUIT_FELL,
    MISHAP_CUT_OFF, /* `who` from its `fruit` */
    MISHAP_PARTED,  /* `who` from `other` */
    MISHAP_COUNT,
};

struct inquest {
    enum prospect prospect;
    enum mishap mishap;
    int32_t tic;        /* of the mishap, which may be yet to come */
    int32_t who, other; /* pet names; NO_PET_NAME for one that has not hatched */
    enum fruit_kind fruit;
};

/* For a run that breeding_foresight has found to be lost, with that prospect. It plays the run over
 * from its start, and so finds the same at any later moment. */
struct inquest inquest_hold(const struct field *field, enum prospect prospect);

#endif
