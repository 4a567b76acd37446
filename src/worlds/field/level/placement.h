/* An actor or object as a level or a scene puts it in a field. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_PLACEMENT_H
#define WEASELS_WORLDS_FIELD_LEVEL_PLACEMENT_H

#include "base/geometry.h"
#include "worlds/field/level/kinds.h"
#include "worlds/field/level/lineage.h"

enum { GIVEN_NAME_SIZE = VARIANT_NAME_SIZE, UNNAMED = 0 };

struct placement {
    enum field_kind kind;
    struct point at;
    int32_t dir;
    bool anchored;
    enum fruit_kind fruit;      /* of a tree or a fruit */
    struct lineage lineage;     /* of a triceratops or an egg */
    struct condition condition; /* of a triceratops */
    int32_t age;                /* of an egg */
    bool sad, young; /* a triceratops begins so, however long the level makes that last */
    int32_t line;    /* in the level's file, or 0 */
    int32_t name;    /* indexes the level's names, or is UNNAMED */

    /* Only a saved home has the rest. */
    bool stabled;
    int32_t bound_to; /* the animal that it is paired with or given to, counted from 1; or 0 */
    int32_t picked;   /* how many fruit a tree lacks */
    int32_t ripe_in;  /* tics until it has the next; 0 for the usual */
};

#endif
