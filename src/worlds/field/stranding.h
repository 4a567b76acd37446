/* Whether the ground keeps a herd from ever laying again. */
#ifndef WEASELS_WORLDS_FIELD_STRANDING_H
#define WEASELS_WORLDS_FIELD_STRANDING_H

#include "worlds/field/state/field.h"

/* These point into the field. */
struct stranded {
    const struct kin *who;  /* NULL if none stands out */
    const struct kin *mate; /* that it cannot reach; NULL if it is its fruit that it cannot */
};

/* True only if there is no egg, and no two animals can both eat their fill and meet, whatever the
 * player does. It probes the scenery, so the field should have no observer. */
bool herd_is_stranded(const struct field *field, struct stranded *stranded);

#endif
